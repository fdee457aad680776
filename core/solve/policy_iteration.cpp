// Policy iteration (Sutton & Barto, section 4.3), with exact evaluation or a fixed number of sweeps.
//
//   evaluate:  V ← V^π
//   improve:   π(s) ← argmax_a Σ p(s′, r | s, a) [r + γ V(s′)]
//
// An action gives way only to a strictly better one, so ties cannot make it cycle.
#include <algorithm>
#include <utility>

#include "core/solve/greedy.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

constexpr double exact_tolerance = default_tolerance / 10000;

class PolicyIteration : public Copyable<PolicyIteration> {
 public:
  explicit PolicyIteration(const Problem& problem)
      : Copyable(problem), eval_sweeps_(problem.settings.eval_sweeps), policy_(*problem.policy) {}

  Phase begin_pass(const Values& values, const Monitor& monitor) override {
    if (phase_ == Phase::improve) {
      ++round_.number;
      round_.evaluations = 0;
    }
    if (round_.evaluations < std::max(eval_sweeps_, 1))
      begin_evaluation(monitor);
    else
      begin_improvement(values, monitor);
    return phase_;
  }

  double update(State state, const Values& values) override {
    if (phase_ == Phase::sweep) return backup(*model_, state, values, policy());
    if (phase_ == Phase::solve) return evaluated_->values[state];
    if (const ActionSet better = better_actions(state, values); !better.empty()) {
      policy_.set(state, better);
      round_.flipped.push_back(state);
    }
    return values[state];
  }

  Backup explain(State state, const Values& values) const override {
    if (phase_ != Phase::improve) return Method::explain(state, phase_ == Phase::solve ? evaluated_->values : values);
    Backup backup = recorded_backup(*model_, state, values);
    if (evaluated_) backup.best = evaluated_->greedy[state].possible;
    return backup;
  }

  bool is_settled(const Values& /*values*/, double /*tolerance*/) const override {
    return !is_exact() || (phase_ == Phase::improve && round_.flipped.empty());
  }

  const Policy* policy() const override { return &policy_; }

  const Solution* evaluation() const override { return evaluated_.get(); }

  const Round* round() const override { return &round_; }

  std::size_t bytes() const override {
    return (sizeof(Policy::Weights) + sizeof(double) + sizeof(Greedy) + sizeof(State)) * model_->size();
  }

 private:
  bool is_exact() const { return eval_sweeps_ == Settings::exact_evaluation; }

  void begin_evaluation(const Monitor& monitor) {
    if (is_exact() && (!evaluated_ || !round_.flipped.empty()))
      evaluated_ =
          std::make_shared<const Solution>(solve_with_greedy_actions(*model_, policy(), exact_tolerance, monitor));
    phase_ = is_exact() ? Phase::solve : Phase::sweep;
    ++round_.evaluations;
  }

  // At γ = 1 a policy can be stuck short of V*: when every action of a cell is worth −∞, or when a loop that pays
  // nothing only ties with a costly exit. Those cells then take the optimal policy's action.
  void begin_improvement(const Values& values, const Monitor& monitor) {
    phase_ = Phase::improve;
    round_.flipped.clear();
    round_.escaped = false;
    if (!is_exact() || model_->gamma() < 1 || escape_) return;
    const std::vector<State> states = model_->states();
    if (std::ranges::any_of(states, [&](State state) { return !better_actions(state, values).empty(); })) return;

    const Solution optimal = solve_with_greedy_actions(*model_, nullptr, exact_tolerance, monitor);
    Policy escape = optimal_policy(*model_, optimal, monitor);
    for (const State state : states) {
      const bool is_short =
          distance(values[state], optimal.values[state]) > 2 * (optimal.error_bound + evaluated_->error_bound);
      round_.escaped |= is_short;
      if (!is_short) escape.weights[state] = policy_.weights[state];
    }
    escape_ = std::make_shared<const Policy>(std::move(escape));
  }

  /// Empty where the cell keeps what it does.
  ActionSet better_actions(State state, const Values& values) const {
    if (model_->role(state) != Role::acts) return {};
    const ActionSet current = policy_.support(state, model_->actions());
    if (escape_) {
      const ActionSet way_out = escape_->support(state, model_->actions());
      return way_out == current ? ActionSet() : way_out;
    }
    if (!(values[state] < std::numeric_limits<double>::infinity())) return {};
    const ActionSet best = evaluated_ ? evaluated_->greedy[state].possible : greedy_actions(*model_, state, values);
    return best.contains(current) ? ActionSet() : best;
  }

  int eval_sweeps_;
  Phase phase_ = Phase::sweep;
  Round round_;
  Policy policy_;
  std::shared_ptr<const Solution> evaluated_;
  /// Once set, an optimal policy: there is nothing left to improve after it.
  std::shared_ptr<const Policy> escape_;
};

}  // namespace

std::unique_ptr<Method> make_policy_iteration(const Problem& problem) {
  return std::make_unique<PolicyIteration>(problem);
}

}  // namespace gridsweep
