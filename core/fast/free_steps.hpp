// V* at γ = 1 where only terminals pay.
//
// Time then costs nothing, so sweeps settle very slowly. But most states can make sure of the best outcome there is,
// which takes no arithmetic to see, and only the rest need solving.
#pragma once

#include <optional>

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// None if some step pays for anything but reaching or leaving a terminal.
std::optional<Solution> solve_free_steps(const Model& model, const Monitor& monitor);

}  // namespace gridsweep::fast
