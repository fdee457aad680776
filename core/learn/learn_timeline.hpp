// Goes to any transition or episode of a learning run, bit for bit, by restoring a checkpoint and replaying from it.
#pragma once

#include "core/learn/learner.hpp"
#include "core/solve/checkpoints.hpp"

namespace gridsweep {

/// The learner that a seek returns lasts until the next call.
class LearnTimeline {
 public:
  explicit LearnTimeline(std::shared_ptr<const LearnProblem> problem, std::size_t byte_cap = history_cap);

  /// The learner after `position` transitions.
  const Learner& seek(std::int64_t position, const Monitor& monitor = {});
  /// The learner just as it has finished `count` episodes.
  const Learner& seek_episode(std::int64_t count, const Monitor& monitor = {});

  std::size_t bytes() const { return checkpoints_.bytes(); }

 private:
  const Learner& seek_first_of(std::int64_t position, std::int64_t episodes, const Monitor& monitor);

  Learner current_;
  Checkpoints<Learner> checkpoints_;
};

}  // namespace gridsweep
