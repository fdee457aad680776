// How fast runs converge, as a log chart over their passes.
#pragma once

#include <span>

#include "app/figure/charts/chart.hpp"
#include "core/learn/curves.hpp"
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
  /// For a learner: its position at the start and after each episode.
  std::vector<std::int64_t> episode_ends;
  /// Its root-mean-square error, where x is the episode.
  std::vector<Point> by_episode;
};

Trace trace_of(std::shared_ptr<const Problem> problem, const History& history);

Trace trace_of(std::shared_ptr<const Problem> problem, std::span<const LearnError> episodes, std::int64_t pass_length,
               bool has_ended);

/// A learner alone goes by its episodes, and not by passes. One planner shows its error, residual and bound; several
/// race by their errors.
Chart convergence_chart(std::span<const Trace> traces, double last_pass);

}  // namespace gridsweep
