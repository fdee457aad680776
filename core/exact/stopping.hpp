// Policy iteration on a graph where some nodes may stop for a prize.
//
// A choice changes only for a strictly better one. So a policy that surely ends keeps doing so, unless it has found a
// loop that gains on every round.
#pragma once

#include <limits>
#include <optional>

#include "core/exact/chain.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::exact {

/// The prize of a node that may not stop.
inline constexpr double no_prize = -std::numeric_limits<double>::infinity();

struct Optimum {
  DeterministicPolicy policy;
  Reals values;
  double error_bound = 0;
  /// If there is one, no policy is best, and the fields above are those of the last policy that ended.
  std::optional<Subgraph> gainful_loop;
};

/// Improves `policy`, which must surely end or stop, until no choice is better by more than rounding plus `margin`.
Optimum best_policy(const Graph& graph, const Reals& prizes, DeterministicPolicy policy, double margin,
                    const Monitor& monitor);

/// Whether a choice is as good as the values say that the best one is.
bool is_tight(const Graph& graph, ChoiceId id, const Reals& values, double margin);

}  // namespace gridsweep::exact
