// A learning method at one point of its run. It is a value: a copy goes on exactly as the original would.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/learn/agent.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {

/// In a world with no cell to start from, a learner stays at position 0.
class Learner {
 public:
  /// Each `run` of one problem has its own random numbers.
  explicit Learner(std::shared_ptr<const LearnProblem> problem, std::uint64_t run = 0);

  /// Takes `steps` transitions, but stops once `episodes()` is `last_episode`. After `Cancelled` it can go on.
  void advance(std::int64_t steps, const Monitor& monitor = {}, std::int64_t last_episode = endless);
  /// Goes on until `episodes()` is `count`.
  void run_to_episode(std::int64_t count, const Monitor& monitor = {}) { advance(endless, monitor, count); }

  const LearnProblem& problem() const { return *agent_.problem; }
  /// Transitions taken.
  std::int64_t position() const { return agent_.position; }
  /// Episodes that have ended or were cut off.
  std::int64_t episodes() const { return std::ssize(agent_.returns); }
  std::int64_t episodes_cut_off() const { return agent_.cut_off; }
  /// The discounted return of each.
  const Values& returns() const { return agent_.returns; }

  /// The agent's cell; none between episodes.
  std::optional<State> agent() const {
    return agent_.state == episode_end ? std::nullopt : std::optional(agent_.state);
  }
  /// The latest episode, finished or not.
  const std::vector<Transition>& trail() const { return agent_.trail; }
  /// Monte Carlo updates only when an episode is over, and the episode's first cell last.
  const std::optional<Update>& latest_update() const { return agent_.latest_update; }
  /// The ε in force.
  double epsilon() const { return agent_.epsilon; }

  /// The method's own table, or the maximum of its Q.
  double value(State state) const;
  Values values() const;
  /// Q(s, ·): the method's own table, or one step ahead on its V.
  ActionValues q(State state) const;
  /// The tied best actions: by the actor's preferences where there is one, else by `q`.
  ActionSet greedy(State state) const;
  /// The probability of each action as the agent now behaves.
  PerAction<double> probabilities(State state) const;
  /// The same for every cell, with the actor's probabilities rounded to the weights that a Policy holds.
  Policy behaviour() const;

  Learner checkpoint() const { return *this; }
  std::size_t checkpoint_bytes() const;

  static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

 private:
  void step();

  const LearnMethodInfo* method_;
  Agent agent_;
};

}  // namespace gridsweep
