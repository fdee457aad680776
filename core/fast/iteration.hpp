// Drives the board to a certified answer: sweeps of the moving tiles, and extrapolations where those are slow.
#pragma once

#include <optional>
#include <vector>

#include "core/fast/certificate.hpp"
#include "core/fast/fastest.hpp"

namespace gridsweep::fast {

/// None if so many sweeps have not settled it that solving exactly looks quicker.
/// At γ = 1 it needs a `cost`, and every state that is worth −∞ among the `trapped`.
std::optional<Solution> iterate(const Model& model, const Policy* policy, Accuracy accuracy,
                                std::optional<StepCost> cost, std::vector<State> trapped, const Monitor& monitor);

}  // namespace gridsweep::fast
