// V* and the tied best actions of many worlds that differ only in their parameters.
#pragma once

#include <optional>

#include "core/exact/small_chain.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

struct Optimal {
  Solution solution;
  /// Per State, the actions that are or may be the best. Empty where the action has no say.
  std::vector<ActionSet> best;
};

/// Each solve of a small world starts from the policy of the one before. Large worlds go to `solve_fastest`.
class WarmSolver {
 public:
  /// With `only`, the other states' actions may be left undecided, which on a large world is less work.
  Optimal solve(const Model& model, const Monitor& monitor = {}, std::optional<State> only = {});

  /// Without the greedy actions.
  Solution solution_of(const Model& model, const Monitor& monitor);

 private:
  exact::WarmIteration iteration_;
  std::vector<Action> policy_;
};

}  // namespace gridsweep
