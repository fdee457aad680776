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
    if (!source_.empty()) fill_table();
    const ActionValues q = q_values(*model_, state, values);
    store(state, q);
    return state_value(*model_, state, q, nullptr);
  }

  double urgency(State state, const Values& values) const override {
    const ActionValues q = q_values(*model_, state, values);
    const ActionValues old = entry(state);
    double largest = 0;
    for (const Action action : model_->actions()) largest = std::max(largest, distance(q[action], old[action]));
    return largest;
  }

  void note_sweep(const Values& from) override {
    source_ = from;
    q_ = {};
  }

  bool is_settled(const Values& values, double tolerance) const override {
    return std::ranges::all_of(model_->states(), [&](State state) { return urgency(state, values) <= tolerance; });
  }

  std::optional<ActionValues> own_q(State state) const override { return entry(state); }

  std::size_t bytes() const override { return sizeof(double) * model_->size() * model_->actions().size(); }

 private:
  ActionValues entry(State state) const {
    if (!source_.empty()) return model_->is_state(state) ? q_values(*model_, state, source_) : ActionValues();
    ActionValues q;
    for (const Action action : model_->actions()) q[action] = q_[action][state];
    return q;
  }

  void store(State state, const ActionValues& q) {
    for (const Action action : model_->actions()) q_[action][state] = q[action];
  }

  void fill_table() {
    for (const Action action : model_->actions()) q_[action].resize(model_->size());
    for (const State state : model_->states()) store(state, entry(state));
    source_ = Values();
  }

  PerAction<Values> q_;
  /// After a whole synchronous sweep the table is one step ahead on these values, and is worked out only when asked.
  Values source_;
};

}  // namespace

std::unique_ptr<Method> make_q_iteration(const Problem& problem) {
  return std::make_unique<QIteration>(problem);
}

}  // namespace gridsweep
