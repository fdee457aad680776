// Solving from start to finish, for callers that want the result and not the steps.
#pragma once

#include <optional>
#include <string>

#include "core/solve/convergence.hpp"

namespace gridsweep {

enum class Status : std::uint8_t { converged, stopped, diverges };

struct Answer {
  Status status = Status::converged;
  std::int64_t sweeps = 0;
  /// No finite value is further than this from the true one.
  double error_bound = 0;
  double tolerance = default_tolerance;
  /// What the reader should know, such as that the sweeps do not lead to V*. Mostly empty.
  std::string note;
  std::shared_ptr<const Problem> problem;
  /// The true values, where they were needed. Ties are read from them, since they are the more exact.
  std::shared_ptr<const Solution> truth;
  /// The run that gave the values. Without one, they are the true values.
  std::optional<Solver> solver;

  const Values& values() const { return solver ? solver->values() : truth->values; }
  ActionValues q(State state) const;
  /// Makes the true values exact enough for `greedy` and `policy`, which on a large world takes longer than they did.
  void find_greedy_actions(const Monitor& monitor = {});
  /// After a given number of sweeps, these are greedy on the values as they stand.
  Greedy greedy(State state) const;
  /// One of `greedy` per State; see `choose_policy`.
  std::vector<Action> policy(const Monitor& monitor = {}) const;
};

/// The true values by the quickest route, whatever the problem's method.
Answer answer_fastest(std::shared_ptr<const Problem> problem, double tolerance, const Monitor& monitor = {});

/// Runs the method until it is within `tolerance`. If it never would be, the answer holds the true values and says why.
Answer answer_converged(std::shared_ptr<const Problem> problem, double tolerance, const Monitor& monitor = {});

/// Runs exactly `sweeps` sweeps.
Answer answer_after(std::shared_ptr<const Problem> problem, std::int64_t sweeps, const Monitor& monitor = {});

}  // namespace gridsweep
