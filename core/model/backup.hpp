// The Bellman backup.
//
//   Q(s, a) = Σ p(s′, r | s, a) [r + γ V(s′)]
//   V(s) = max_a Q(s, a)            for the best policy
//   V(s) = Σ_a π(a | s) Q(s, a)     for a given one
#pragma once

#include <optional>
#include <vector>

#include "core/model/model.hpp"
#include "core/model/policy.hpp"

namespace gridsweep {

using ActionValues = PerAction<double>;

/// Some hundreds of roundings: equal sums added in another order stay within it, even after many sweeps.
inline constexpr double relative_tie = 1e-13;

/// One outcome of an action, with the value that the backup read for it.
struct Term {
  Outcome outcome;
  double next_value;
};

/// Q(s, a). `record(const Term&)` sees each term as it is added.
template <class Record>
double q_value(const Step& step, Action action, const Values& values, Record&& record) {
  const double gamma = step.model().gamma();
  double sum = 0;
  step.for_each_outcome(action, [&](const Outcome& outcome) {
    const double next_value = outcome.next == episode_end ? 0 : values[outcome.next];
    sum += outcome.probability * (outcome.reward + gamma * next_value);
    record(Term{outcome, next_value});
  });
  return sum;
}

/// Q(s, ·), one step ahead on `values`.
ActionValues q_values(const Model& model, State state, const Values& values);

/// V(s) from Q(s, ·): the mean under `policy`, or the maximum where it is null.
double state_value(const Model& model, State state, const ActionValues& q, const Policy* policy);

/// The new V(s).
inline double backup(const Model& model, State state, const Values& values, const Policy* policy = nullptr) {
  return state_value(model, state, q_values(model, state, values), policy);
}

/// Every best action by `q`. Actions tie when they differ by rounding, or by no more than `margin`.
/// `scale` is the size of the numbers that `q` was summed from, where that may exceed `q` itself.
ActionSet best_actions(ActionSet actions, const ActionValues& q, double margin = 0, double scale = 0);

/// Q(s, ·), with the size of the terms that the best one was summed from.
struct Lookahead {
  ActionValues q;
  double best = 0;
  double size = 0;
};

Lookahead look_ahead(const Model& model, State state, const Values& values);

/// Every best action one step ahead on `values`.
ActionSet greedy_actions(const Model& model, State state, const Values& values);

/// A backup with all its arithmetic.
struct Backup {
  State state = 0;
  PerAction<std::vector<Term>> terms;
  ActionValues q;
  ActionSet best;
  /// π(· | s) in an expectation backup; empty in a max backup.
  std::optional<PerAction<double>> probabilities;
  double value = 0;
};

/// Does the same sums as `backup`, and keeps their terms.
Backup recorded_backup(const Model& model, State state, const Values& values, const Policy* policy = nullptr);

}  // namespace gridsweep
