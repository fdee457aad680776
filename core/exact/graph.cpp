#include "core/exact/graph.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace gridsweep::exact {
namespace {

void add_choice(Graph& graph, const Step& step, double gamma, ActionSet actions,
                const PerAction<double>& probabilities) {
  Choice choice{
      .from = step.state(), .action = actions.first(), .first_edge = static_cast<int>(graph.all_edges.size())};
  double reward_size = 0;
  for (const Action action : actions) {
    step.for_each_outcome(action, [&](const Outcome& outcome) {
      const double probability = probabilities[action] * outcome.probability;
      choice.reward += probability * outcome.reward;
      reward_size += probability * std::abs(outcome.reward);
      choice.exit += outcome.next == episode_end ? probability : probability * (1 - gamma);
      if (outcome.next == episode_end || outcome.next == choice.from || probability * gamma == 0) return;
      choice.out += probability * gamma;
      const auto same = std::find_if(graph.all_edges.begin() + choice.first_edge, graph.all_edges.end(),
                                     [&](const Edge& edge) { return edge.to == outcome.next; });
      if (same == graph.all_edges.end())
        graph.all_edges.push_back({outcome.next, probability * gamma});
      else
        same->probability += probability * gamma;
    });
  }
  // Rewards that cancel must give exactly 0: at γ = 1 the sign of a leftover would decide between +∞ and −∞.
  if (gamma == 1 && std::abs(choice.reward) <= 8 * std::numeric_limits<double>::epsilon() * reward_size)
    choice.reward = 0;
  choice.out += choice.exit;
  choice.edge_count = static_cast<int>(graph.all_edges.size()) - choice.first_edge;
  graph.choices.push_back(choice);
}

}  // namespace

Flags Graph::all() const {
  Flags flags(choices.size(), 1);
  return flags;
}

Flags Graph::chosen(const DeterministicPolicy& policy) const {
  Flags flags(choices.size());
  for (const ChoiceId id : policy)
    if (id != no_choice) flags[id] = 1;
  return flags;
}

Graph graph_of(const Model& model, double gamma, const std::function<ActionSet(State)>& offered) {
  PerAction<double> certain;
  certain.entries.fill(1);
  Graph graph;
  for (State state = 0; state < model.size(); ++state) {
    if (model.is_state(state)) {
      const Step step(model, state);
      for (const Action action : model.role(state) == Role::acts ? offered(state) : ActionSet(Action::up))
        add_choice(graph, step, gamma, ActionSet(action), certain);
    }
    graph.first_choice.push_back(graph.choice_count());
  }
  return graph;
}

Graph graph_of(const Model& model, const Policy& policy) {
  Graph graph;
  for (State state = 0; state < model.size(); ++state) {
    if (model.is_state(state))
      add_choice(graph, Step(model, state), model.gamma(), model.actions(),
                 policy.probabilities(state, model.actions()));
    graph.first_choice.push_back(graph.choice_count());
  }
  return graph;
}

Arrivals::Arrivals(const Graph& graph) : first_(graph.size() + 1), choices_(graph.all_edges.size()) {
  for (const Edge& edge : graph.all_edges) ++first_[edge.to];
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  for (ChoiceId id = 0; id < graph.choice_count(); ++id)
    for (const Edge& edge : graph.edges(id)) choices_[--first_[edge.to]] = id;
}

void Subgraph::lift(const Subgraph& parent) {
  for (Node& node : parent_node) node = parent.parent_node[node];
  for (ChoiceId& id : parent_choice) id = parent.parent_choice[id];
}

Subgraph subgraph(const Graph& graph, std::vector<Node> nodes, const Flags& kept) {
  Subgraph part;
  for (const Node node : nodes) {
    for (const ChoiceId id : graph.choices_of(node)) {
      if (!kept[id]) continue;
      Choice choice = graph.choices[id];
      choice.from = part.size();
      choice.first_edge = static_cast<int>(part.all_edges.size());
      for (const Edge& edge : graph.edges(id))
        part.all_edges.push_back(
            {static_cast<Node>(std::ranges::lower_bound(nodes, edge.to) - nodes.begin()), edge.probability});
      part.choices.push_back(choice);
      part.parent_choice.push_back(id);
    }
    part.first_choice.push_back(part.choice_count());
  }
  part.parent_node = std::move(nodes);
  return part;
}

}  // namespace gridsweep::exact
