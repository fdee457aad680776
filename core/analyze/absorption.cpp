#include "core/analyze/absorption.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

#include "core/exact/chain.hpp"
#include "core/exact/reach.hpp"
#include "core/exact/small_chain.hpp"
#include "core/model/parameter.hpp"

namespace gridsweep {
namespace {

using namespace exact;

/// A tree of the likeliest paths from one node, by Dijkstra's method. Time spent staying in a cell does not count.
struct Paths {
  Paths(const Graph& graph, Node start) : parent(graph.size(), -1) {
    Values cost(graph.size(), std::numeric_limits<double>::infinity());
    cost[start] = 0;
    std::priority_queue<std::pair<double, Node>> queue;
    queue.emplace(0, start);
    while (!queue.empty()) {
      const auto [merit, node] = queue.top();
      queue.pop();
      if (-merit > cost[node]) continue;
      reached.push_back(node);
      const ChoiceId id = graph.first_choice[node];
      for (const Edge& edge : graph.edges(id)) {
        const double onward = cost[node] + std::max(0.0, std::log(graph.choices[id].out / edge.probability));
        if (onward >= cost[edge.to]) continue;
        cost[edge.to] = onward;
        parent[edge.to] = node;
        queue.emplace(-onward, edge.to);
      }
    }
  }

  std::vector<State> to(Node end) const {
    std::vector<State> path;
    for (Node node = end; node >= 0; node = parent[node]) path.push_back(node);
    std::ranges::reverse(path);
    return path;
  }

  std::vector<Node> parent;
  /// The likeliest first.
  std::vector<Node> reached;
};

/// Expected totals from one node, by whichever solver suits the world's size.
class Totals {
 public:
  Totals(const Model& model, const Graph& graph, const DeterministicPolicy& chosen, const Monitor& monitor)
      : size_(graph.size()) {
    if (!is_small(model) || !small_.factorise(graph, chosen)) large_.emplace(graph, chosen, monitor);
  }

  double from(Node start, const auto& reward_of) const {
    Values rewards(size_);
    for (Node node = 0; node < size_; ++node) rewards[node] = reward_of(node) ? 1 : 0;
    if (large_) return static_cast<double>(large_->evaluate({rewards.begin(), rewards.end()})[start]);
    small_.evaluate(rewards);
    return rewards[start];
  }

 private:
  Node size_;
  SmallChain small_;
  std::optional<Chain> large_;
};

}  // namespace

Absorption absorption_of(const Model& model, const std::vector<ActionSet>& actions, State start,
                         const Monitor& monitor) {
  Policy policy = Policy::uniform(model, {});
  for (State state = 0; state < model.size(); ++state) policy.set(state, actions[state]);
  const Graph graph = graph_of(Model(Parameter{Parameter::Field::gamma}.with(model.world(), 1)), policy);
  const Paths paths(graph, start);
  const Flags can_end = possible_routes(graph, graph.all(), Flags(graph.size()), true).reached;
  DeterministicPolicy chosen(graph.size(), no_choice);
  for (const Node node : paths.reached)
    if (can_end[node]) chosen[node] = graph.first_choice[node];
  const Totals totals(model, graph, chosen, monitor);

  Absorption absorption{.ends_at = std::vector<double>(model.world().kinds.size())};
  absorption.endless = totals.from(start, [&](Node node) { return !can_end[node]; });
  absorption.steps = absorption.endless > 0
                         ? std::numeric_limits<double>::infinity()
                         : totals.from(start, [&](Node node) { return model.role(node) != Role::terminal; });
  double likeliest = absorption.endless;
  for (const Node end : paths.reached) {
    const KindId kind = model.map()[end];
    if (model.role(end) != Role::terminal || absorption.ends_at[kind] > 0) continue;
    monitor.check();
    absorption.ends_at[kind] = totals.from(start, [&](Node node) { return model.map()[node] == kind; });
    if (absorption.ends_at[kind] <= likeliest + 1e-9) continue;
    likeliest = absorption.ends_at[kind];
    absorption.likeliest_end = kind;
    absorption.path = paths.to(end);
  }
  return absorption;
}

}  // namespace gridsweep
