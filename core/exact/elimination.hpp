// Solves a policy's linear system without ever subtracting probabilities (Grassmann, Taksar and Heyman, 1985).
//
// A policy that pushes against the way out can take 10³⁰ steps to end. LU then loses every digit; this loses none.
#pragma once

#include "core/exact/chain.hpp"

namespace gridsweep::exact {

/// The same as `Chain::total`.
Reals evaluate_by_elimination(const Graph& graph, const DeterministicPolicy& policy, Reals rewards,
                              const Monitor& monitor);

}  // namespace gridsweep::exact
