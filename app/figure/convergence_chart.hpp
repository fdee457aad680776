// How fast runs converge, as a log chart over their passes.
#pragma once

#include <span>

#include "app/figure/chart.hpp"
#include "core/solve/convergence.hpp"

namespace gridsweep {

/// A `History` thinned out for drawing, so that copying it costs the same however long the run is.
struct Trace {
  std::shared_ptr<const Problem> problem;
  /// x is the pass.
  std::vector<Point> errors;
  std::vector<Point> residuals;
  /// γᵏ times the first error, where the method guarantees it.
  std::vector<Point> bound;
  std::optional<std::int64_t> optimal_from;
  Ending ending = Ending::none;
  std::int64_t last_pass = 0;
  double last_error = 0;
};

Trace trace_of(std::shared_ptr<const Problem> problem, const History& history);

/// One run shows its error, residual and bound; several race by their errors.
Chart convergence_chart(std::span<const Trace> traces, double last_pass);

}  // namespace gridsweep
