#include "core/learn/learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridsweep {
namespace {

constexpr std::int64_t steps_per_check = 1 << 16;

}  // namespace

Agent::Agent(std::shared_ptr<const LearnProblem> learned, std::uint64_t run)
    : problem(std::move(learned)),
      model(&problem->model()),
      row_length(model->actions().size()),
      rng(problem->settings.seed, run),
      epsilon(problem->settings.epsilon) {
  const LearnMethodInfo& method = info(problem->settings.method);
  for (std::uint8_t column = 0; const Action action : model->actions()) columns[action] = column++;
  if (!method.keeps_q) values.resize(model->size());
  if (!method.evaluates) table.resize(model->size() * row_length);
  if (problem->settings.alpha_decays) updates.resize(method.keeps_q ? table.size() : values.size());
  if (method.after_episode) visits.resize(model->size());
}

Learner::Learner(std::shared_ptr<const LearnProblem> problem, std::uint64_t run)
    : method_(&info(problem->settings.method)), agent_(std::move(problem), run) {}

inline void Learner::step() {
  if (agent_.state == episode_end) {
    agent_.state = problem().environment->draw_start(agent_.rng);
    agent_.trail.clear();
    agent_.discount = 1;
    agent_.total = 0;
  }
  method_->step(agent_);
  ++agent_.position;
  if (agent_.state != episode_end && std::ssize(agent_.trail) < problem().max_steps) return;

  if (std::exchange(agent_.state, episode_end) != episode_end) ++agent_.cut_off;
  agent_.next_action.reset();
  agent_.returns.push_back(agent_.total);
  if (method_->after_episode) method_->after_episode(agent_);
  const LearnSettings& settings = problem().settings;
  if (settings.epsilon_decays) agent_.epsilon = settings.epsilon / (1 + static_cast<double>(episodes()) / 100);
}

void Learner::advance(std::int64_t steps, const Monitor& monitor, std::int64_t last_episode) {
  if (problem().environment->starts().empty()) return;
  for (; steps > 0 && episodes() < last_episode; --steps) {
    if (agent_.position % steps_per_check == 0) monitor.check();
    step();
  }
}

double Learner::value(State state) const {
  return method_->keeps_q ? agent_.best(state).value : agent_.values[state];
}

Values Learner::values() const {
  Values values(agent_.model->size());
  for (State state = 0; state < agent_.model->size(); ++state) values[state] = value(state);
  return values;
}

ActionValues Learner::q(State state) const {
  if (!method_->keeps_q) return q_values(*agent_.model, state, agent_.values);
  ActionValues q;
  for (const Action action : agent_.model->actions()) q[action] = agent_.q(state, action);
  return q;
}

ActionSet Learner::greedy(State state) const {
  return agent_.table.empty() ? greedy_actions(*agent_.model, state, agent_.values) : agent_.best(state).actions;
}

PerAction<double> Learner::probabilities(State state) const {
  if (agent_.table.empty()) return problem().planning.policy->probabilities(state, agent_.model->actions());
  if (!method_->keeps_q) return agent_.softmax_policy(state);
  Policy own{std::vector<Policy::Weights>(1), agent_.epsilon};
  own.set(0, greedy(state));
  return own.probabilities(0, agent_.model->actions());
}

Policy Learner::behaviour() const {
  if (agent_.table.empty()) return *problem().planning.policy;
  Policy policy = Policy::uniform(*agent_.model, {});
  policy.epsilon = method_->keeps_q ? agent_.epsilon : 0;
  for (const State state : agent_.model->states()) {
    policy.set(state, greedy(state));
    if (method_->keeps_q) continue;
    const PerAction<double> exact = agent_.softmax_policy(state);
    const double most = std::ranges::max(exact.entries);
    for (const Action action : agent_.model->actions())
      policy.weights[state][action] = static_cast<std::uint8_t>(std::lround(255 * exact[action] / most));
  }
  return policy;
}

std::size_t Learner::checkpoint_bytes() const {
  return sizeof(Learner) + sizeof(Transition) * agent_.trail.size() + sizeof(std::int64_t) * agent_.visits.size() +
         sizeof(double) * (agent_.values.size() + agent_.table.size() + agent_.updates.size() + agent_.returns.size());
}

}  // namespace gridsweep
