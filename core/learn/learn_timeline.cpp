#include "core/learn/learn_timeline.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

/// Replaying this many transitions takes a few milliseconds. A large world's copy costs more than that.
std::int64_t steps_apart(const Learner& learner) {
  return std::max<std::int64_t>(65536, learner.problem().model().size());
}

}  // namespace

LearnTimeline::LearnTimeline(std::shared_ptr<const LearnProblem> problem, std::size_t byte_cap)
    : current_(std::move(problem)), checkpoints_(current_, steps_apart(current_), byte_cap) {}

const Learner& LearnTimeline::seek(std::int64_t position, const Monitor& monitor) {
  return seek_first_of(position, Learner::endless, monitor);
}

const Learner& LearnTimeline::seek_episode(std::int64_t count, const Monitor& monitor) {
  return seek_first_of(Learner::endless, count, monitor);
}

const Learner& LearnTimeline::seek_first_of(std::int64_t position, std::int64_t episodes, const Monitor& monitor) {
  if (current_.problem().environment->starts().empty()) return current_;
  const auto is_early = [&](const Learner& learner) {
    return learner.position() <= position &&
           (learner.episodes() < episodes || (learner.episodes() == episodes && !learner.agent()));
  };
  const Learner& checkpoint = checkpoints_.latest(is_early);
  if (!is_early(current_) || current_.position() < checkpoint.position()) current_ = checkpoint;
  while (current_.position() < position && current_.episodes() < episodes) {
    current_.advance(std::min(position - current_.position(), checkpoints_.steps_to_next(current_.position())), monitor,
                     episodes);
    checkpoints_.offer(current_);
  }
  return current_;
}

}  // namespace gridsweep
