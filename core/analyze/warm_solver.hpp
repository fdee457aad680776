// V* and the tied best actions of many worlds that differ only in their parameters.
#pragma once

#include "core/exact/small_chain.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

struct Optimal {
  Solution solution;
  /// Per State, the tied best actions. Empty where the action has no say.
  std::vector<ActionSet> best;
};

/// Each solve of a small world starts from the policy of the one before. Large worlds go to `solve_fastest`.
class WarmSolver {
 public:
  Optimal solve(const Model& model, const Monitor& monitor = {});

 private:
  Solution solution_of(const Model& model, const Monitor& monitor);

  exact::WarmIteration iteration_;
  std::vector<Action> policy_;
};

}  // namespace gridsweep
