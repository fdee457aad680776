// The work behind the pages on rollouts and on learning.
#pragma once

#include "app/document/state/snapshot.hpp"
#include "app/figure/charts/chart.hpp"
#include "core/learn/rollout.hpp"

namespace gridsweep {

struct RolloutQuestion {
  /// Its arrows are the policy.
  Moment moment;
  ArrowMode arrows = ArrowMode::policy;
  RolloutOptions options;
  std::int64_t episodes = 2000;
  bool wants_gradient = false;
  /// Whose moment it is, so that the answer is not shown for another lane.
  std::size_t lane = 0;

  friend bool operator==(const RolloutQuestion& a, const RolloutQuestion& b) {
    return a.moment.problem == b.moment.problem && a.moment.solver == b.moment.solver &&
           a.moment.learner == b.moment.learner && a.moment.truth == b.moment.truth && a.arrows == b.arrows &&
           a.options == b.options && a.episodes == b.episodes && a.wants_gradient == b.wants_gradient &&
           a.lane == b.lane;
  }
};

struct RolloutReport {
  std::shared_ptr<const Environment> environment;
  std::shared_ptr<const Policy> policy;
  /// V^π where the episodes start.
  double exact = 0;
  Tally tally;
  std::int64_t cut_off = 0;
  Chart histogram;
  Chart running_mean;
  /// Empty unless it was wanted, and for a deterministic policy, which has no gradient.
  Chart gradient;
  /// The mean number of visits to each cell in an episode.
  Panel visits;
};

/// Throws InputError where `report_rollouts` would.
void require_memory_for_rollouts(const World& world, bool wants_gradient);
/// Publishes the policy at once, and then reports on more and more episodes.
void report_rollouts(const RolloutQuestion& question, const Monitor& monitor,
                     const std::function<void(RolloutReport)>& publish);

inline constexpr int seeds_in_a_mean = 100;

/// The return per episode of each lane that learns, averaged over seeds, with a band of two standard errors.
Chart return_chart(const Study& study, const Monitor& monitor = {});

}  // namespace gridsweep
