// How learning goes, episode by episode.
#pragma once

#include "core/learn/learner.hpp"
#include "core/learn/tally.hpp"

namespace gridsweep {

/// The distance of a learner's V from the true values, over the states whose true value is finite.
struct LearnError {
  std::int64_t episodes = 0;
  /// Transitions taken, each of which is one backup.
  std::int64_t position = 0;
  double root_mean_square = 0;
  double largest = 0;
};

/// `truth` holds the values of `problem().planning.true_values`.
LearnError error_of(const Learner& learner, const Values& truth);

/// Per episode, the tally of its return over `runs` runs, of which the first is that of `Learner(problem)`.
/// Uses all cores, and gives the same bits for any number of them.
std::vector<Tally> return_curve(const std::shared_ptr<const LearnProblem>& problem, std::int64_t episodes, int runs,
                                const Monitor& monitor = {});

}  // namespace gridsweep
