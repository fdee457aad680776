// Runs each lane to its end, for the timeline's length and its chart.
#pragma once

#include "app/document/snapshot.hpp"
#include "app/figure/convergence_chart.hpp"

namespace gridsweep {

struct TracedRun {
  std::shared_ptr<const Problem> problem;
  std::shared_ptr<const Solution> truth;
  /// For a learner.
  std::optional<LearnSettings> learning;
  std::int64_t episodes = 0;

  friend bool operator==(const TracedRun&, const TracedRun&) = default;
};

using TraceRequest = std::vector<TracedRun>;

struct Traces {
  std::vector<Trace> lanes;
  /// For each lane that solves directly, the run of policy evaluation that would do the same.
  std::vector<std::optional<Trace>> iterated;

  bool have_ended() const;
  std::int64_t last_pass() const;
};

/// Empty until the snapshot has all its true values.
TraceRequest trace_request(const Snapshot& snapshot, const Study& study);

/// Publishes the runs so far every now and then, and lastly the whole.
void follow_runs(const TraceRequest& request, const Monitor& monitor, const std::function<void(Traces)>& publish);

}  // namespace gridsweep
