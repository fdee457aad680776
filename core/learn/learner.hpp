// A learning method at one point of its run. It is a value: a copy goes on exactly as the original would.
//
// Every method does the same sampled backup on an entry of V or Q, and they differ only in what stands for `next`:
//
//   entry ← entry + α (r + γ next − entry)
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/learn/learn_problem.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {

/// One sampled backup with all its arithmetic. `Environment::outcome_of` tells more of the transition.
struct Update {
  Transition transition;
  /// V(s′), Q(s′, a′), the mean or the maximum of Q(s′, ·), or for Monte Carlo the return from s′ on.
  double next_value = 0;
  /// SARSA's a′.
  std::optional<Action> next_action;
  /// r + γ `next_value`
  double target = 0;
  double old_value = 0;
  /// The TD error δ: `target` − `old_value`.
  double error = 0;
  double alpha = 0;
  double new_value = 0;
};

/// In a world with no cell to start from, a learner stays at position 0.
class Learner {
 public:
  /// Each `run` of one problem has its own random numbers.
  explicit Learner(std::shared_ptr<const LearnProblem> problem, std::uint64_t run = 0);

  /// Takes `steps` transitions, but stops once `episodes()` is `last_episode`. After `Cancelled` it can go on.
  void advance(std::int64_t steps, const Monitor& monitor = {}, std::int64_t last_episode = endless);
  /// Goes on until `episodes()` is `count`.
  void run_to_episode(std::int64_t count, const Monitor& monitor = {}) { advance(endless, monitor, count); }

  const LearnProblem& problem() const { return *problem_; }
  /// Transitions taken.
  std::int64_t position() const { return position_; }
  /// Episodes that have ended or were cut off.
  std::int64_t episodes() const { return std::ssize(returns_); }
  std::int64_t episodes_cut_off() const { return cut_off_; }
  /// The discounted return of each.
  const Values& returns() const { return returns_; }

  /// The agent's cell; none between episodes.
  std::optional<State> agent() const { return agent_ == episode_end ? std::nullopt : std::optional(agent_); }
  /// The latest episode, finished or not.
  const std::vector<Transition>& trail() const { return trail_; }
  /// Monte Carlo updates only when an episode is over, and the episode's first cell last.
  const std::optional<Update>& latest_update() const { return update_; }
  /// The ε in force.
  double epsilon() const { return epsilon_; }

  /// The method's own table, or the maximum of its Q.
  double value(State state) const;
  Values values() const;
  /// Q(s, ·): the method's own table, or one step ahead on its V.
  ActionValues q(State state) const;
  /// The tied best actions: by the actor's preferences where there is one, else by `q`.
  ActionSet greedy(State state) const;
  /// The chance of each action as the agent now behaves.
  PerAction<double> chances(State state) const;
  /// The same for every cell, with the actor's chances rounded to the weights that a Policy holds.
  Policy behaviour() const;

  Learner checkpoint() const { return *this; }
  std::size_t checkpoint_bytes() const;

  static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

 private:
  struct Best {
    double value;
    ActionSet actions;
  };

  /// The place in `table_`. Where the action has no say, all actions share one.
  std::size_t slot(State state, Action action) const;
  Best best(State state) const;
  PerAction<double> actor_chances(State state) const;
  Action epsilon_greedy(State state);

  void begin_episode();
  void end_episode();
  void step();
  Transition take(Action action);
  double decayed_alpha(double updates) const;
  double learn(const Transition& transition, double next_value);
  void evaluation_step();
  void q_step();
  void actor_critic_step();
  void learn_from_returns();

  std::shared_ptr<const LearnProblem> problem_;
  const Model* model_;
  LearnMethod method_;
  bool keeps_q_;
  /// An action's place in a state's row of `table_`.
  PerAction<std::uint8_t> columns_;
  std::size_t row_length_;
  Dice dice_;

  /// V, where the method keeps it.
  Values values_;
  /// Q, or the actor's preferences θ.
  Values table_;
  /// Per entry of V or Q, where α decays: its updates so far.
  Values updates_;
  /// Monte Carlo: per State, its visits in this episode.
  std::vector<std::int64_t> visits_;

  State agent_ = episode_end;
  /// SARSA has chosen its next action already.
  std::optional<Action> next_action_;
  std::vector<Transition> trail_;
  double discount_ = 1;
  double total_ = 0;
  double epsilon_;
  /// Actor-critic: Σ δ² over the run.
  double squared_errors_ = 0;
  std::int64_t position_ = 0;
  std::int64_t cut_off_ = 0;
  Values returns_;
  std::optional<Update> update_;
};

}  // namespace gridsweep
