// At γ = 1, hands the exact solver only the states that quicker means could not settle.
#pragma once

#include <vector>

#include "core/fast/routes.hpp"
#include "core/model/policy.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// Finds the values of the rising `states`, none of them terminal, given finite values for all they can reach.
/// Adds their loops and their error, and their actions if `solution.policy` has room for them.
void solve_remainder(const Model& model, const Policy* policy, const std::vector<State>& states, Solution& solution,
                     const Monitor& monitor);

/// V*, given that the states with an action in `way` are worth `value`. They earn it by that action, or by one in
/// `endless` where they have one.
Solution solve_beside(const Model& model, const Routes::ActionSets& way, const Routes::ActionSets& endless,
                      double value, const Monitor& monitor);

}  // namespace gridsweep::fast
