// Values along very long passages, by passes outward from the terminals.
//
// A sweep carries value a step or two, and a passage can be 100,000 steps long. A pass in order of distance carries it
// all the way, but for the slips that lead back to cells not yet passed. So it takes those to move by as much as the
// cell itself:
//
//   V(s) += max_a (Q(s, a) − V(s)) / (1 − γ p(s′ is not yet passed | s, a))
#pragma once

#include <optional>

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// The values of the best policy that keeps nearing a terminal, and NaN in cells that have no way to one. None if the
/// passes do not quickly get within about `tolerance`. The world must be reversible.
std::optional<Values> march(const Model& model, double tolerance, const Monitor& monitor);

}  // namespace gridsweep::fast
