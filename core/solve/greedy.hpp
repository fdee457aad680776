// The greedy actions of true values, as exact arithmetic would give them wherever doubles can decide.
//
// Values within 10⁻⁶ say nothing about the actions of a cell that is worth 10⁻²⁰. Where they leave a choice open, the
// world is solved again, measured from its baseline, until each value is right in its own leading digits.
#pragma once

#include <functional>

#include "core/exact/exact.hpp"

namespace gridsweep {

using ExactSolver = std::function<Solution(const Model&, const Policy*, const Monitor&)>;

/// Adds `greedy` to the `solution` of `policy`, or of V* where that is null, and may make its values more exact.
/// A policy chosen from these actions earns V* within `tolerance`. Previews show the actions that are certain so far.
Solution with_greedy_actions(const Model& model, const Policy* policy, Solution solution, double tolerance,
                             const Monitor& monitor = {}, const ExactSolver& solve = solve_exactly);

/// `solve_fastest`, and then the above.
Solution solve_with_greedy_actions(const Model& model, const Policy* policy, double tolerance,
                                   const Monitor& monitor = {});

}  // namespace gridsweep
