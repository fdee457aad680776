// The true values to the last digits, by policy iteration on sparse linear systems. It is slow on large worlds, but
// it takes any γ, and at γ = 1 it finds the cells that are worth ±∞ or have no value.
#pragma once

#include "core/model/policy.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// V^π of `policy`, or V* where it is null.
Solution solve_exactly(const Model& model, const Policy* policy, const Monitor& monitor = {});

/// Throws an InputError for so many states that an exact solve would fill an ordinary computer's memory.
void check_exact_size(std::size_t states);

}  // namespace gridsweep
