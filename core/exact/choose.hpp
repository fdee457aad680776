// From values to actions: every tied best one, and a single one to follow.
#pragma once

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// The tied best actions of one state. Where it is worth +∞, every action with a Q of +∞ counts.
ActionSet tied_actions(const Model& model, const Solution& solution, State state);

/// One action per State out of `tied`, ending the episode as soon as the ties allow. Where they allow no end, it keeps
/// to `solution.policy`, so that it earns V* also at γ = 1, where a tie can be a loop that never collects.
std::vector<Action> choose_policy(const Model& model, const Solution& solution, const std::vector<ActionSet>& tied,
                                  const Monitor& monitor = {});

/// The same, out of `tied_actions`.
std::vector<Action> choose_policy(const Model& model, const Solution& solution, const Monitor& monitor = {});

}  // namespace gridsweep
