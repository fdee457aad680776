// Seeded worlds for property tests.
#pragma once

#include "core/model/policy.hpp"

namespace gridsweep::testing {

/// A valid world of up to `longest_side` cells a side. Over many seeds it uses every feature, alone and mixed.
/// Rewards are small multiples of ½, so that exact ties and loops that pay nothing are common. γ is below 1.
World random_world(unsigned seed, int longest_side = 6);

/// Deterministic in some cells and stochastic in others.
Policy random_policy(const Model& model, unsigned seed);

}  // namespace gridsweep::testing
