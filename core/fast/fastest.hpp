// The true values by the quickest route. Unlike the stepped methods, it passes through no textbook V_k.
#pragma once

#include "core/model/policy.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// V^π of `policy`, or V* where it is null: within `tolerance`, or as near as doubles allow.
/// The bits do not depend on the number of threads.
Solution solve_fastest(const Model& model, const Policy* policy, double tolerance, const Monitor& monitor = {});

}  // namespace gridsweep
