// Episodes under a fixed policy. The mean of their returns estimates V^π.
//
//   G = r₀ + γ r₁ + γ² r₂ + …        V^π(s) = E[G | s₀ = s]
#pragma once

#include <optional>
#include <vector>

#include "core/learn/environment.hpp"
#include "core/learn/tally.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

struct RolloutOptions {
  /// A cell that the agent can be in. By default each episode draws one of the world's starts.
  std::optional<State> start;
  /// See `step_limit`.
  std::int64_t max_steps = 0;
  std::uint64_t seed = 0;

  friend bool operator==(const RolloutOptions&, const RolloutOptions&) = default;
};

struct EpisodeStep {
  State state;
  Action action;
  /// It holds the reward and the next state.
  Outcome outcome;
  /// γᵗ, γᵗ r, and the sum of the terms up to this one.
  double discount;
  double term;
  double total;
};

/// One episode, step by step. It is a value, so a copy can be taken back to.
class Episode {
 public:
  /// Under the same policy, it is episode `number` of `roll_out`. With no start to take, it is over at once.
  Episode(std::shared_ptr<const Environment> environment, const RolloutOptions& options, std::int64_t number = 0);

  /// One step by an action that the world offers, or by the policy. They do nothing once the episode is over.
  void take(Action action);
  void follow(const Policy& policy);
  void finish(const Policy& policy);

  /// Where the agent is; `episode_end` once it has left a terminal cell.
  State state() const { return state_; }
  bool is_over() const { return state_ == episode_end || is_cut_off(); }
  bool is_cut_off() const { return state_ != episode_end && std::ssize(steps_) >= max_steps_; }
  const std::vector<EpisodeStep>& steps() const { return steps_; }
  double total() const { return steps_.empty() ? 0 : steps_.back().total; }

 private:
  std::shared_ptr<const Environment> environment_;
  Rng rng_;
  std::int64_t max_steps_;
  State state_;
  std::vector<EpisodeStep> steps_;
};

/// Many episodes.
struct Rollouts {
  Values returns;
  /// Their mean and its standard error.
  Tally tally;
  /// Per State, the steps taken from it.
  std::vector<std::int64_t> visits;
  std::int64_t cut_off = 0;
};

/// Adds episodes to `rollouts` until it has `episodes`, so that a display can grow. After `Cancelled` it holds the
/// episodes that were finished. With no start to take, it adds none.
void roll_out(const Environment& environment, const Policy& policy, const RolloutOptions& options,
              std::int64_t episodes, Rollouts& rollouts, const Monitor& monitor = {});

/// The transitions of episode `number`, in place of those in `trail`. With no start to take, there are none.
void sample_episode(const Environment& environment, const Policy& policy, const RolloutOptions& options,
                    std::int64_t number, std::vector<Transition>& trail, const Monitor& monitor = {});

/// The tally after each return.
std::vector<Tally> running_tallies(std::span<const double> returns);

/// Bin i counts the numbers from low + i × width up to the next bin; the last includes its upper end.
struct Histogram {
  double low = 0;
  double width = 1;
  std::vector<std::int64_t> counts;
};

/// Equal numbers give one bin.
Histogram histogram_of(std::span<const double> numbers, int bins);

}  // namespace gridsweep
