// From values to actions: every tied best one, and a single one to follow.
#pragma once

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// What else bears on whether two actions tie.
struct Judgement {
  /// How much of the values a policy may lose.
  double tolerance = 1e-6;
  /// Q that are no further apart than this may have underflowed.
  double underflow = 0;
  /// Values near one of these have few digits left to tell actions apart by.
  std::vector<double> baselines;
};

/// The best actions of one state, as far as `solution.values` tell. At +∞, every action with a Q of +∞ counts.
Greedy judge_actions(const Model& model, const Solution& solution, State state, const Judgement& judgement);

/// The state's entry in `solution.greedy`, or until there is one, what the values tell.
Greedy greedy_of(const Model& model, const Solution& solution, State state);

/// One action per State out of `tied`, ending the episode as soon as the ties allow. Where they allow no end, it keeps
/// to `solution.policy`, so that it earns V* also at γ = 1, where a tie can be a loop that never collects.
std::vector<Action> choose_policy(const Model& model, const Solution& solution, const std::vector<ActionSet>& tied,
                                  const Monitor& monitor = {});

/// The same, out of the safe actions of `greedy_of`.
std::vector<Action> choose_policy(const Model& model, const Solution& solution, const Monitor& monitor = {});

}  // namespace gridsweep
