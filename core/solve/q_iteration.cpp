// Q-value iteration.
//
//   Q_{k+1}(s, a) = Σ p(s′, r | s, a) [r + γ max_a′ Q_k(s′, a′)]
//
// The solver's values hold max_a Q(s, a), so the inner maximum is taken once per cell.
#include <algorithm>

#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

class QIteration : public Copyable<QIteration> {
 public:
  explicit QIteration(const Problem& problem) : Copyable(problem) {
    const Values start = problem.start_values();
    for (const Action action : model_->actions()) q_[action] = start;
  }

  double update(State state, const Values& values) override {
    const ActionValues q = q_values(*model_, state, values);
    for (const Action action : model_->actions()) q_[action][state] = q[action];
    return state_value(*model_, state, q, nullptr);
  }

  double urgency(State state, const Values& values) const override {
    const ActionValues q = q_values(*model_, state, values);
    double largest = 0;
    for (const Action action : model_->actions()) largest = std::max(largest, distance(q[action], q_[action][state]));
    return largest;
  }

  bool is_plain_backup() const override { return false; }

  bool is_settled(const Values& values, double tolerance) const override {
    return std::ranges::all_of(model_->states(), [&](State state) { return urgency(state, values) <= tolerance; });
  }

  std::optional<ActionValues> own_q(State state) const override {
    ActionValues q;
    for (const Action action : model_->actions()) q[action] = q_[action][state];
    return q;
  }

  std::size_t bytes() const override { return sizeof(double) * model_->size() * model_->actions().size(); }

 private:
  PerAction<Values> q_;
};

}  // namespace

std::unique_ptr<Method> make_q_iteration(const Problem& problem) {
  return std::make_unique<QIteration>(problem);
}

}  // namespace gridsweep
