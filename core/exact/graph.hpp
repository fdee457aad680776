// A decision process as a sparse graph: nodes, their choices, and each choice's edges.
//
// Discounting is folded in as a probability of 1 − γ that the episode ends, so one set of algorithms serves every γ.
#pragma once

#include <functional>
#include <ranges>
#include <span>
#include <vector>

#include "core/model/policy.hpp"

namespace gridsweep::exact {

using Node = int;
using ChoiceId = int;
/// In place of a choice: the node stops, or has nothing to choose.
inline constexpr ChoiceId no_choice = -1;

/// One flag per node, or per choice.
using Flags = std::vector<std::uint8_t>;
/// One choice per node.
using DeterministicPolicy = std::vector<ChoiceId>;

struct Edge {
  Node to;
  double probability;
};

struct Choice {
  Node from = 0;
  Action action = Action::up;
  double reward = 0;
  /// The probability that the episode ends.
  double exit = 0;
  /// The probability of not staying at `from`. Staying has no edge, so that 1 − p never loses digits.
  double out = 0;
  int first_edge = 0;
  int edge_count = 0;
};

struct Graph {
  std::vector<ChoiceId> first_choice = {0};
  std::vector<Choice> choices;
  std::vector<Edge> all_edges;

  Node size() const { return static_cast<Node>(first_choice.size()) - 1; }
  ChoiceId choice_count() const { return static_cast<ChoiceId>(choices.size()); }
  auto choices_of(Node node) const { return std::views::iota(first_choice[node], first_choice[node + 1]); }
  std::span<const Edge> edges(ChoiceId id) const {
    return std::span(all_edges).subspan(choices[id].first_edge, choices[id].edge_count);
  }

  /// Every choice.
  Flags all() const;
  /// The choices that a policy makes.
  Flags chosen(const DeterministicPolicy& policy) const;
};

/// A node for each cell, with the actions that `offered` names as its choices.
Graph graph_of(const Model& model, double gamma, const std::function<ActionSet(State)>& offered);

/// A node for each cell, with one choice: to follow the policy.
Graph graph_of(const Model& model, const Policy& policy);

/// For each node, the choices with an edge to it.
class Arrivals {
 public:
  explicit Arrivals(const Graph& graph);

  std::span<const ChoiceId> at(Node node) const {
    return std::span(choices_).subspan(first_[node], first_[node + 1] - first_[node]);
  }

 private:
  std::vector<int> first_;
  std::vector<ChoiceId> choices_;
};

/// Part of a graph, numbered afresh.
struct Subgraph : Graph {
  std::vector<Node> parent_node;
  std::vector<ChoiceId> parent_choice;

  /// Renumbers the references to a parent that is itself a subgraph, so that they point at its parent.
  void lift(const Subgraph& parent);
};

/// The rising `nodes` with their `kept` choices, whose edges must stay among them.
Subgraph subgraph(const Graph& graph, std::vector<Node> nodes, const Flags& kept);

}  // namespace gridsweep::exact
