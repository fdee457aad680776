// Where the agent can get to, and where it can stay: questions that need no arithmetic, so have exact answers.
#pragma once

#include "core/exact/graph.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::exact {

struct Routes {
  /// The nodes that get there.
  Flags reached;
  /// For each of them, targets aside, a choice that may bring it nearer.
  DeterministicPolicy policy;
  /// The choices that were open to them.
  Flags usable;
};

/// Routes with a positive probability of reaching a target node or, if `exits_count`, the end of the episode.
Routes possible_routes(const Graph& graph, const Flags& allowed, const Flags& targets, bool exits_count);

/// Routes that reach a target node or the end of the episode with probability 1.
Routes sure_routes(const Graph& graph, Flags allowed, const Flags& targets, const Monitor& monitor);

/// The largest sets of nodes that the allowed choices can keep the agent in for ever while visiting all of them.
/// With one choice per node these are the closed classes of a Markov chain.
std::vector<Subgraph> end_components(const Graph& graph, Flags allowed, const Monitor& monitor);

}  // namespace gridsweep::exact
