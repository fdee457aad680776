// Values along very long passages, by passes in order of distance from the terminals.
//
// A sweep carries value a step or two, and a passage can be 100,000 steps long. A pass inward writes each cell's
// correction in terms of that of the cells nearer a terminal,
//
//   δ(s) = shift(s) + (1 − unfollowed(s)) δ(nearer)
//
// and a pass outward fills them in. In a maze without loops this is policy iteration by Gaussian elimination.
// With many loops the inward pass overshoots, so it is left out, and further cells move as much as the cell.
#pragma once

#include <optional>

#include "core/model/policy.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// V^π, or V* where `policy` is null, and NaN in cells that have no way to a terminal. None if the passes do not
/// quickly get within about `tolerance`. The world must be reversible.
std::optional<Values> eliminate_along_tree(const Model& model, const Policy* policy, double tolerance,
                                           const Monitor& monitor);

}  // namespace gridsweep::fast
