#include "core/exact/small_chain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/model/solution.hpp"

namespace gridsweep::exact {

bool is_small(const Model& model) {
  const double columns = model.map().columns();
  return model.size() <= 4096 && model.size() * columns * columns <= 2e7;
}

double SmallChain::Triangle::dot(Node node, const Values& values) const {
  double sum = 0;
  for (int index = first[node]; index < first[node + 1]; ++index)
    sum += edges[index].probability * values[edges[index].to];
  return sum;
}

bool SmallChain::factorise(const Graph& graph, const DeterministicPolicy& policy) {
  for (Triangle* triangle : {&lower_, &upper_}) {
    triangle->first.assign(1, 0);
    triangle->edges.clear();
  }
  visits_.resize(graph.size());
  exit_.resize(graph.size());
  row_.assign(graph.size(), 0);
  for (Node node = 0; node < graph.size(); ++node) {
    Node first = node;
    Node last = node;
    double exit = 1;
    if (policy[node] != no_choice) {
      exit = graph.choices[policy[node]].exit;
      for (const Edge& edge : graph.edges(policy[node])) {
        row_[edge.to] += edge.probability;
        first = std::min(first, edge.to);
        last = std::max(last, edge.to);
      }
    }
    // A way to an earlier node becomes that node's ways onward.
    for (Node earlier = first; earlier < node; ++earlier) {
      const double share = std::exchange(row_[earlier], 0);
      if (share == 0) continue;
      lower_.edges.push_back({earlier, share});
      exit += share * exit_[earlier];
      const int begin = upper_.first[earlier];
      const int end = upper_.first[earlier + 1];
      for (int index = begin; index < end; ++index)
        row_[upper_.edges[index].to] += share * upper_.edges[index].probability;
      if (begin < end) last = std::max(last, upper_.edges[end - 1].to);
    }
    row_[node] = 0;
    double out = exit;
    for (Node later = node + 1; later <= last; ++later) out += row_[later];
    if (out < 1e-250) return false;
    visits_[node] = 1 / out;
    exit_[node] = exit * visits_[node];
    for (Node later = node + 1; later <= last; ++later)
      if (row_[later] != 0) upper_.edges.push_back({later, std::exchange(row_[later], 0) * visits_[node]});
    for (Triangle* triangle : {&lower_, &upper_}) triangle->first.push_back(static_cast<int>(triangle->edges.size()));
  }
  return true;
}

void SmallChain::evaluate(Values& rewards) const {
  const auto size = static_cast<Node>(rewards.size());
  for (Node node = 0; node < size; ++node) rewards[node] = (rewards[node] + lower_.dot(node, rewards)) * visits_[node];
  for (Node node = size - 1; node >= 0; --node) rewards[node] += upper_.dot(node, rewards);
}

bool WarmIteration::evaluate(const Graph& graph, const DeterministicPolicy& policy) {
  if (!chain_.factorise(graph, policy)) return false;
  const auto reward_size = [&](ChoiceId id) {
    return reward_sizes.empty() ? std::abs(graph.choices[id].reward) : reward_sizes[id];
  };
  values_.assign(graph.size(), 0);
  sizes_.assign(graph.size(), 0);
  for (Node node = 0; node < graph.size(); ++node) {
    if (policy[node] == no_choice) continue;
    values_[node] = graph.choices[policy[node]].reward;
    sizes_[node] = reward_size(policy[node]);
  }
  chain_.evaluate(values_);
  chain_.evaluate(sizes_);
  advantages_.resize(graph.choices.size());
  noise_.resize(graph.choices.size());
  for (ChoiceId id = 0; id < graph.choice_count(); ++id) {
    advantages_[id] = graph.choices[id].reward + expected_change(graph, id, values_);
    noise_[id] = relative_noise * (reward_size(id) + change_size(graph, id, sizes_)) + smallest_value;
  }
  return true;
}

bool WarmIteration::improve(const Graph& graph, DeterministicPolicy& policy) const {
  bool switched = false;
  for (ChoiceId id = 0; id < graph.choice_count(); ++id) {
    ChoiceId& chosen = policy[graph.choices[id].from];
    if (advantages_[id] > noise_[id] && advantages_[id] > advantages_[chosen]) {
      chosen = id;
      switched = true;
    }
  }
  return switched;
}

bool WarmIteration::optimise(const Graph& graph, DeterministicPolicy& policy) {
  // An improvement may travel only one node a round. The limit stops rounding from keeping two policies in turn.
  for (int rounds_left = 100 + 2 * graph.size(); evaluate(graph, policy); --rounds_left)
    if (rounds_left == 0 || !improve(graph, policy)) return true;
  return false;
}

double change_size(const Graph& graph, ChoiceId id, const Values& sizes) {
  const Choice& choice = graph.choices[id];
  const double here = sizes[choice.from];
  double sum = std::abs(choice.exit) * here;
  for (const Edge& edge : graph.edges(id)) sum += std::abs(edge.probability) * (sizes[edge.to] + here);
  return sum;
}

DeterministicPolicy first_policy(const Graph& graph) {
  DeterministicPolicy policy(graph.size(), no_choice);
  for (Node node = 0; node < graph.size(); ++node)
    if (!graph.choices_of(node).empty()) policy[node] = graph.first_choice[node];
  return policy;
}

DeterministicPolicy policy_of(const Graph& graph, std::span<const Action> actions) {
  DeterministicPolicy policy = first_policy(graph);
  for (ChoiceId id = graph.choice_count() - 1; id >= 0; --id)
    if (graph.choices[id].action == actions[graph.choices[id].from]) policy[graph.choices[id].from] = id;
  return policy;
}

}  // namespace gridsweep::exact
