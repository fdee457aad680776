// Draws from the dynamics p(s′, r | s, a) whose expectation the planners take.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/model/policy.hpp"
#include "core/model/rng.hpp"

namespace gridsweep {

/// One sampled step.
struct Transition {
  State state = 0;
  /// `episode_end` after a terminal cell.
  State next = 0;
  double reward = 0;
  /// Which of the action's outcomes happened, in the order of `Step::for_each_outcome` and of `Backup::terms`.
  int branch = 0;
  Action action = Action::up;

  friend bool operator==(const Transition&, const Transition&) = default;
};

/// It never changes, so threads share it.
class Environment {
 public:
  explicit Environment(std::shared_ptr<const Model> model);

  const Model& model() const { return *model_; }

  /// The cells where an episode may start: each S, or else each that is not terminal. There may be none.
  std::span<const State> starts() const { return starts_; }
  State draw_start(Rng& rng) const { return starts_[rng.below(static_cast<int>(starts_.size()))]; }
  /// The mean of `values` over the starts.
  double start_value(const Values& values) const;

  Action draw_action(const Policy& policy, State state, Rng& rng) const {
    return rng.one_of(model_->actions(), policy.probabilities(state, model_->actions()));
  }

  Transition draw(State state, Action action, Rng& rng) const {
    const double share = rng.uniform();
    if (first_.empty()) return draw_from_model(state, action, share);
    const Branch* first = &branches_[first_[state][action]];
    const Branch* branch = first;
    while (share >= branch->up_to) ++branch;
    return {state, branch->next, branch->reward, static_cast<int>(branch - first), action};
  }

  /// All about what happened: its probability, the slip, the gust, the obstacle.
  Outcome outcome_of(const Transition& transition) const;

 private:
  struct Branch {
    /// The probability of this outcome or an earlier one.
    double up_to;
    double reward;
    State next;
  };

  void compile();
  Transition draw_from_model(State state, Action action, double share) const;

  std::shared_ptr<const Model> model_;
  std::vector<State> starts_;
  /// Every outcome, worked out once. Empty for a world where that would take too much memory.
  std::vector<PerAction<int>> first_;
  std::vector<Branch> branches_;
};

/// Where an episode is cut off: at `wanted` steps, or if that is 0, once γᵗ is below 10⁻⁹, within 100 to 100,000.
std::int64_t step_limit(double gamma, std::int64_t wanted = 0);

}  // namespace gridsweep
