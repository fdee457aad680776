#include "core/exact/reach.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridsweep::exact {
namespace {

constexpr int unseen = -1;

bool has_choice(const Graph& graph, const Flags& allowed, Node node) {
  return std::ranges::any_of(graph.choices_of(node), [&](ChoiceId id) { return allowed[id] != 0; });
}

/// Forbids every choice that risks a `lost` node. A node left without choices is lost too, unless it is `safe`.
/// Returns whether anything was forbidden.
bool avoid(const Graph& graph, const Arrivals& arrivals, std::vector<Node> lost, const Flags& safe, Flags& allowed) {
  bool changed = false;
  while (!lost.empty()) {
    const Node node = lost.back();
    lost.pop_back();
    for (const ChoiceId id : arrivals.at(node)) {
      if (!std::exchange(allowed[id], 0)) continue;
      changed = true;
      const Node from = graph.choices[id].from;
      if (!safe[from] && !has_choice(graph, allowed, from)) lost.push_back(from);
    }
  }
  return changed;
}

/// The fewest lucky steps from each node to a target or an exit.
std::vector<int> distances(const Graph& graph, const Arrivals& arrivals, const Flags& allowed, const Flags& targets,
                           bool exits_count) {
  std::vector<int> distance(graph.size(), unseen);
  std::vector<Node> queue;
  const auto visit = [&](Node node, int steps) {
    if (distance[node] != unseen) return;
    distance[node] = steps;
    queue.push_back(node);
  };
  for (Node node = 0; node < graph.size(); ++node)
    if (targets[node]) visit(node, 0);
  for (ChoiceId id = 0; exits_count && id < graph.choice_count(); ++id)
    if (allowed[id] && graph.choices[id].exit > 0) visit(graph.choices[id].from, 1);
  for (std::size_t done = 0; done != queue.size();) {
    const Node node = queue[done++];
    for (const ChoiceId id : arrivals.at(node))
      if (allowed[id]) visit(graph.choices[id].from, distance[node] + 1);
  }
  return distance;
}

// Of the choices that may get nearer, the one that does so best on average keeps the journey short.
Routes routes_along(const Graph& graph, Flags allowed, const std::vector<int>& distance, bool exits_count) {
  Routes routes{Flags(graph.size()), DeterministicPolicy(graph.size(), no_choice), std::move(allowed)};
  for (Node node = 0; node < graph.size(); ++node) {
    routes.reached[node] = distance[node] != unseen;
    if (distance[node] <= 0) continue;
    double best_progress = -std::numeric_limits<double>::infinity();
    for (const ChoiceId id : graph.choices_of(node)) {
      if (!routes.usable[id]) continue;
      double progress = exits_count ? graph.choices[id].exit * distance[node] : 0;
      bool may_get_nearer = progress > 0;
      for (const Edge& edge : graph.edges(id)) {
        const int gained = distance[node] - (distance[edge.to] == unseen ? graph.size() : distance[edge.to]);
        may_get_nearer |= gained > 0;
        progress += edge.probability * gained;
      }
      if (may_get_nearer && progress > best_progress) {
        best_progress = progress;
        routes.policy[node] = id;
      }
    }
  }
  return routes;
}

/// Labels each node with its strongly connected component. This is Kosaraju's method, without recursion.
std::vector<int> strong_components(const Graph& graph, const Arrivals& arrivals, const Flags& allowed) {
  std::vector<Node> finished;
  std::vector<std::size_t> tried(graph.size());
  Flags seen(graph.size());
  std::vector<Node> stack;
  for (Node root = 0; root < graph.size(); ++root) {
    if (!std::exchange(seen[root], 1)) stack.push_back(root);
    while (!stack.empty()) {
      const Node node = stack.back();
      if (tried[node] == arrivals.at(node).size()) {
        finished.push_back(node);
        stack.pop_back();
      } else if (const ChoiceId id = arrivals.at(node)[tried[node]++]; allowed[id]) {
        if (!std::exchange(seen[graph.choices[id].from], 1)) stack.push_back(graph.choices[id].from);
      }
    }
  }

  std::vector<int> component(graph.size(), unseen);
  for (const Node root : std::views::reverse(finished)) {
    stack.push_back(root);
    while (!stack.empty()) {
      const Node node = stack.back();
      stack.pop_back();
      if (component[node] != unseen) continue;
      component[node] = root;
      for (const ChoiceId id : graph.choices_of(node))
        for (const Edge& edge : graph.edges(id))
          if (allowed[id]) stack.push_back(edge.to);
    }
  }
  return component;
}

}  // namespace

Routes possible_routes(const Graph& graph, const Flags& allowed, const Flags& targets, bool exits_count) {
  return routes_along(graph, allowed, distances(graph, Arrivals(graph), allowed, targets, exits_count), exits_count);
}

Routes sure_routes(const Graph& graph, Flags allowed, const Flags& targets, const Monitor& monitor) {
  const Arrivals arrivals(graph);
  while (true) {
    monitor.check();
    const std::vector<int> distance = distances(graph, arrivals, allowed, targets, true);
    std::vector<Node> lost;
    for (Node node = 0; node < graph.size(); ++node)
      if (distance[node] == unseen) lost.push_back(node);
    if (!avoid(graph, arrivals, lost, targets, allowed)) return routes_along(graph, std::move(allowed), distance, true);
  }
}

std::vector<Subgraph> end_components(const Graph& graph, Flags allowed, const Monitor& monitor) {
  const Arrivals arrivals(graph);
  std::vector<int> component(graph.size(), 0);
  const auto leaks = [&](ChoiceId id) {
    const int home = component[graph.choices[id].from];
    return graph.choices[id].exit > 0 ||
           std::ranges::any_of(graph.edges(id), [&](const Edge& edge) { return component[edge.to] != home; });
  };
  for (bool changed = true; changed;) {
    monitor.check();
    std::vector<Node> lost;
    for (Node node = 0; node < graph.size(); ++node)
      if (!has_choice(graph, allowed, node)) lost.push_back(node);
    avoid(graph, arrivals, lost, Flags(graph.size()), allowed);
    component = strong_components(graph, arrivals, allowed);
    changed = false;
    for (ChoiceId id = 0; id < graph.choice_count(); ++id) {
      if (!allowed[id] || !leaks(id)) continue;
      allowed[id] = 0;
      changed = true;
    }
  }

  std::vector<std::vector<Node>> members(graph.size());
  for (Node node = 0; node < graph.size(); ++node)
    if (has_choice(graph, allowed, node)) members[component[node]].push_back(node);
  std::vector<Subgraph> components;
  for (std::vector<Node>& nodes : members)
    if (!nodes.empty()) components.push_back(subgraph(graph, std::move(nodes), allowed));
  return components;
}

}  // namespace gridsweep::exact
