#include "core/learn/learner.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "core/learn/softmax.hpp"

namespace gridsweep {
namespace {

constexpr std::int64_t steps_per_check = 1 << 16;
constexpr double horizons_to_halve_alpha = 4;
constexpr double most_usual_errors = 5;

}  // namespace

Learner::Learner(std::shared_ptr<const LearnProblem> problem, std::uint64_t run)
    : problem_(std::move(problem)),
      model_(&problem_->model()),
      method_(problem_->settings.method),
      keeps_q_(info(method_).keeps_q),
      row_length_(model_->actions().size()),
      dice_(problem_->settings.seed, run),
      epsilon_(problem_->settings.epsilon) {
  for (std::uint8_t column = 0; const Action action : model_->actions()) columns_[action] = column++;
  if (!keeps_q_) values_.resize(model_->size());
  if (!info(method_).evaluates) table_.resize(model_->size() * row_length_);
  if (problem_->settings.alpha_decays) updates_.resize(keeps_q_ ? table_.size() : values_.size());
  if (method_ == LearnMethod::monte_carlo) visits_.resize(model_->size());
}

inline std::size_t Learner::slot(State state, Action action) const {
  return state * row_length_ + (model_->role(state) == Role::acts ? columns_[action] : 0);
}

inline Learner::Best Learner::best(State state) const {
  const double* row = &table_[state * row_length_];
  if (model_->role(state) != Role::acts) return {row[0], model_->actions()};
  Best found{row[0], {}};
  for (std::size_t column = 1; column < row_length_; ++column) found.value = std::max(found.value, row[column]);
  for (const Action action : model_->actions())
    if (row[columns_[action]] == found.value) found.actions.insert(action);
  return found;
}

inline PerAction<double> Learner::actor_chances(State state) const {
  const double* row = &table_[state * row_length_];
  return softmax(model_->actions(), [&](Action action) { return row[columns_[action]]; });
}

inline Action Learner::epsilon_greedy(State state) {
  return dice_.one_of(dice_.share() < epsilon_ ? model_->actions() : best(state).actions);
}

inline Transition Learner::take(Action action) {
  const Transition transition = problem_->environment->draw(agent_, action, dice_);
  trail_.push_back(transition);
  total_ += discount_ * transition.reward;
  // Numbers too small for full precision are very slow to multiply.
  discount_ = discount_ < 1e-200 ? 0 : discount_ * model_->gamma();
  agent_ = transition.next;
  return transition;
}

// An error in the values fades by only about α / horizon with each update. So α must last for a few horizons, and
// then fall as horizon / n: any faster, and the values stop short of the truth (Wainwright 2019, the rescaled linear
// step size).
inline double Learner::decayed_alpha(double updates) const {
  const LearnSettings& settings = problem_->settings;
  if (method_ == LearnMethod::monte_carlo) return 1 / (1 + updates);
  if (!settings.is_adaptive) {
    // Square roots round alike on all platforms.
    const double root = std::sqrt(1 + updates * 0.1);
    return settings.alpha / (root * std::sqrt(root));
  }
  const double chance_of_ending = static_cast<double>(episodes() - cut_off_) / static_cast<double>(position_ + 1);
  const double horizons = updates * (1 - model_->gamma() * (1 - chance_of_ending));
  return settings.alpha / (1 + horizons / horizons_to_halve_alpha);
}

/// The sampled backup. Returns the TD error.
inline double Learner::learn(const Transition& transition, double next_value) {
  const std::size_t index = keeps_q_ ? slot(transition.state, transition.action) : transition.state;
  double& entry = (keeps_q_ ? table_ : values_)[index];
  const double alpha = updates_.empty() ? problem_->settings.alpha : decayed_alpha(updates_[index]++);
  const double target = transition.reward + model_->gamma() * next_value;
  const double error = target - entry;
  const double old_value = std::exchange(entry, entry + alpha * error);
  update_ = {transition, next_value, next_action_, target, old_value, error, alpha, entry};
  return error;
}

inline void Learner::evaluation_step() {
  const Transition step = take(problem_->environment->draw_action(*problem_->planning.policy, agent_, dice_));
  if (method_ == LearnMethod::td)
    learn(step, step.next == episode_end ? 0 : values_[step.next]);
  else
    ++visits_[step.state];
}

void Learner::learn_from_returns() {
  double later = 0;
  for (const Transition& step : trail_ | std::views::reverse) {
    if (--visits_[step.state] == 0) learn(step, later);
    later = step.reward + model_->gamma() * later;
  }
}

inline void Learner::q_step() {
  const Transition step = take(next_action_ ? *next_action_ : epsilon_greedy(agent_));
  next_action_.reset();
  double next_value = 0;
  if (step.next != episode_end && method_ == LearnMethod::sarsa) {
    next_value = table_[slot(step.next, next_action_.emplace(epsilon_greedy(step.next)))];
  } else if (step.next != episode_end) {
    next_value = best(step.next).value;
    if (method_ == LearnMethod::expected_sarsa) {
      double shortfall = 0;
      for (const Action action : model_->actions()) shortfall += next_value - table_[slot(step.next, action)];
      next_value -= epsilon_ / static_cast<double>(row_length_) * shortfall;
    }
  }
  learn(step, next_value);
}

inline void Learner::actor_critic_step() {
  const PerAction<double> policy = actor_chances(agent_);
  const Transition step = take(dice_.one_of(model_->actions(), policy));
  // The TD error is a sample of the advantage.
  double error = learn(step, step.next == episode_end ? 0 : values_[step.next]);
  // In units of its usual size, a fall of −100 does not freeze the policy, and a rare +1 still moves it.
  if (problem_->settings.is_adaptive && problem_->settings.alpha_decays && error != 0) {
    squared_errors_ += error * error;
    const double usual_size = std::sqrt(squared_errors_ / static_cast<double>(position_ + 1));
    error = std::clamp(error / usual_size, -most_usual_errors, most_usual_errors);
  }
  const double push = problem_->settings.actor_alpha * error;
  if (model_->role(step.state) != Role::acts) return;
  double* row = &table_[step.state * row_length_];
  for (const Action action : model_->actions()) row[columns_[action]] += push * score(policy, step.action, action);
}

void Learner::begin_episode() {
  agent_ = problem_->environment->draw_start(dice_);
  trail_.clear();
  discount_ = 1;
  total_ = 0;
}

void Learner::end_episode() {
  if (agent_ != episode_end) ++cut_off_;
  agent_ = episode_end;
  next_action_.reset();
  returns_.push_back(total_);
  if (method_ == LearnMethod::monte_carlo) learn_from_returns();
  const LearnSettings& settings = problem_->settings;
  if (settings.epsilon_decays) epsilon_ = settings.epsilon / (1 + static_cast<double>(episodes()) / 100);
}

inline void Learner::step() {
  if (agent_ == episode_end) begin_episode();
  if (keeps_q_)
    q_step();
  else if (method_ == LearnMethod::actor_critic)
    actor_critic_step();
  else
    evaluation_step();
  ++position_;
  if (agent_ == episode_end || std::ssize(trail_) >= problem_->max_steps) end_episode();
}

void Learner::advance(std::int64_t steps, const Monitor& monitor, std::int64_t last_episode) {
  if (problem_->environment->starts().empty()) return;
  for (; steps > 0 && episodes() < last_episode; --steps) {
    if (position_ % steps_per_check == 0) monitor.check();
    step();
  }
}

double Learner::value(State state) const {
  return keeps_q_ ? best(state).value : values_[state];
}

Values Learner::values() const {
  Values values(model_->size());
  for (State state = 0; state < model_->size(); ++state) values[state] = value(state);
  return values;
}

ActionValues Learner::q(State state) const {
  if (!keeps_q_) return q_values(*model_, state, values_);
  ActionValues q;
  for (const Action action : model_->actions()) q[action] = table_[slot(state, action)];
  return q;
}

ActionSet Learner::greedy(State state) const {
  return table_.empty() ? greedy_actions(*model_, state, values_) : best(state).actions;
}

PerAction<double> Learner::chances(State state) const {
  if (table_.empty()) return problem_->planning.policy->chances(state, model_->actions());
  if (!keeps_q_) return actor_chances(state);
  Policy own{std::vector<Policy::Weights>(1), epsilon_};
  own.set(0, greedy(state));
  return own.chances(0, model_->actions());
}

Policy Learner::behaviour() const {
  if (table_.empty()) return *problem_->planning.policy;
  Policy policy = Policy::uniform(*model_, {});
  policy.epsilon = keeps_q_ ? epsilon_ : 0;
  for (const State state : model_->states()) {
    policy.set(state, greedy(state));
    if (keeps_q_) continue;
    const PerAction<double> exact = actor_chances(state);
    const double most = std::ranges::max(exact.entries);
    for (const Action action : model_->actions())
      policy.weights[state][action] = static_cast<std::uint8_t>(std::lround(255 * exact[action] / most));
  }
  return policy;
}

std::size_t Learner::checkpoint_bytes() const {
  return sizeof(Learner) + sizeof(Transition) * trail_.size() + sizeof(std::int64_t) * visits_.size() +
         sizeof(double) * (values_.size() + table_.size() + updates_.size() + returns_.size());
}

}  // namespace gridsweep
