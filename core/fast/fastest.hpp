// The true values by the quickest route. Unlike the stepped methods, it passes through no textbook V_k.
#pragma once

#include <optional>

#include "core/model/policy.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// V^π of `policy`, or V* where it is null: within `tolerance`, or as near as doubles allow.
/// The bits do not depend on the number of threads.
Solution solve_fastest(const Model& model, const Policy* policy, double tolerance, const Monitor& monitor = {});

struct Accuracy {
  double tolerance = 0;
  /// Whether to go on until each value, however small, is right in its own leading digits.
  bool each_cell = false;
  /// Values that are already near, if there are any.
  const Values* start = nullptr;
};

/// The part of `solve_fastest` that does without a linear solve of the whole world. None where that is not enough.
std::optional<Solution> solve_by_sweeps(const Model& model, const Policy* policy, Accuracy accuracy,
                                        const Monitor& monitor);

}  // namespace gridsweep
