// From what is asked to the panels that show it. The window does this on a worker, and the command line directly.
#pragma once

#include <functional>
#include <optional>

#include "app/document/state/study.hpp"
#include "app/figure/grid/views.hpp"
#include "core/learn/learn_timeline.hpp"
#include "core/solve/timeline.hpp"

namespace gridsweep {

/// Steps of one cell each from the start of the run. None stands for the limit.
using Position = std::optional<std::int64_t>;

/// The steps in one sweep.
std::int64_t pass_length_of(const Model& model);

struct Request {
  Study study;
  Position position;
  ViewId view = ViewId::value;
  ArrowMode arrows = ArrowMode::policy;
  std::optional<State> watched;

  friend bool operator==(const Request&, const Request&) = default;
};

struct Snapshot {
  /// One per lane.
  std::vector<Moment> moments;
  std::vector<Panel> panels;
  /// The steps in one sweep.
  std::int64_t pass_length = 1;
  /// False for a first picture that a better one will follow.
  bool is_final = true;
};

/// Keeps each lane's true values and checkpoints from one request to the next.
class SnapshotMaker {
 public:
  /// Work that takes long hands `preview` something to show meanwhile.
  Snapshot make(const Request& request, const Monitor& monitor = {}, const std::function<void(Snapshot)>& preview = {});

 private:
  struct Run {
    std::shared_ptr<const Problem> problem;
    std::shared_ptr<const Solution> truth;
    std::shared_ptr<const Solution> optimal;
    std::optional<Timeline> timeline;
    /// Policy iteration with exact evaluation: the rounds known to improve an arrow.
    std::int64_t improving_rounds = 0;
    std::shared_ptr<const LearnProblem> learning;
    std::optional<LearnTimeline> learn_timeline;
  };

  void seek(Run& run, const Lane& lane, const Request& request, Moment& moment, const Monitor& monitor) const;
  void prepare(const Request& request, const Monitor& monitor);
  static std::shared_ptr<const Values> regret_of(Run& run, const Moment& moment, ArrowMode arrows,
                                                 const Monitor& monitor);
  Snapshot assemble(const Request& request, std::vector<Moment> moments, bool is_final) const;

  std::vector<Run> runs_;
  std::int64_t pass_length_ = 1;
};

}  // namespace gridsweep
