// Value iteration and iterative policy evaluation (Sutton & Barto, sections 4.4 and 4.1).
//
//   V_{k+1}(s) = max_a        Σ p(s′, r | s, a) [r + γ V_k(s′)]
//   V_{k+1}(s) = Σ_a π(a | s) Σ p(s′, r | s, a) [r + γ V_k(s′)]
//
// Both are the Bellman backup and nothing else, without a policy and with one.
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

class ValueIteration : public Copyable<ValueIteration> {
 public:
  explicit ValueIteration(const Problem& problem) : Copyable(problem) {}

  double update(State state, const Values& values) override { return backup(*model_, state, values, policy()); }
};

}  // namespace

std::unique_ptr<Method> make_value_iteration(const Problem& problem) {
  return std::make_unique<ValueIteration>(problem);
}

}  // namespace gridsweep
