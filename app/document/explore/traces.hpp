// Runs each lane towards its end, for the timeline's length and its chart.
#pragma once

#include "app/document/state/snapshot.hpp"
#include "app/figure/charts/convergence_chart.hpp"

namespace gridsweep {

struct TracedRun {
  std::shared_ptr<const Problem> problem;
  std::shared_ptr<const Solution> truth;
  /// For a learner.
  std::optional<LearnSettings> learning;
  std::int64_t episodes = 0;

  friend bool operator==(const TracedRun&, const TracedRun&) = default;
};

struct TraceRequest {
  std::vector<TracedRun> runs;
  /// For each run, the pass after which a planner rests even if it has not ended.
  std::vector<std::int64_t> horizons;

  friend bool operator==(const TraceRequest&, const TraceRequest&) = default;
};

struct Traces {
  std::vector<Trace> lanes;
  /// For each lane that solves directly, the run of policy evaluation that would do the same.
  std::vector<std::optional<Trace>> iterated;

  bool have_ended() const;
  std::int64_t last_pass() const;
};

/// The whole of each run. Empty until the snapshot has all its true values.
TraceRequest trace_request(const Snapshot& snapshot, const Study& study);

/// Stops each planner after a few seconds of work, or after twice, four times … as much if `position` needs that.
TraceRequest trace_request_within_budget(const Snapshot& snapshot, const Study& study, Position position);

/// Keeps the runs from one request to the next, so that a further horizon costs only the passes that are new.
class TraceMaker {
 public:
  TraceMaker();
  ~TraceMaker();

  /// Publishes the runs so far every now and then, and lastly all that was asked for.
  void follow(const TraceRequest& request, const Monitor& monitor, const std::function<void(Traces)>& publish);

 private:
  class Follower;

  /// The runs that `followers_` can go on with.
  std::vector<TracedRun> resumable_;
  std::vector<Follower> followers_;
};

}  // namespace gridsweep
