// V* at γ = 1 where every step gains.
//
// A state is then worth +∞ if it has any chance of never ending, which takes no arithmetic to see.
#pragma once

#include <optional>

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// None if some step that does not reach a terminal may gain nothing. It lists no loops.
std::optional<Solution> solve_gaining_steps(const Model& model, const Monitor& monitor);

}  // namespace gridsweep::fast
