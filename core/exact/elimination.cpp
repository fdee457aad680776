#include "core/exact/elimination.hpp"

#include <map>
#include <set>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCore>

namespace gridsweep::exact {
namespace {

/// An order of removal that adds few new edges.
Eigen::VectorXi removal_order(const std::vector<std::map<Node, Real>>& rows) {
  const auto size = static_cast<Node>(rows.size());
  std::vector<Eigen::Triplet<double>> entries;
  for (Node node = 0; node < size; ++node) {
    entries.emplace_back(node, node, 1);
    for (const auto& [to, probability] : rows[node]) entries.emplace_back(node, to, 1);
  }
  Eigen::SparseMatrix<double> pattern(size, size);
  pattern.setFromTriplets(entries.begin(), entries.end());
  Eigen::AMDOrdering<int>::PermutationType order;
  Eigen::AMDOrdering<int>()(pattern, order);
  return order.indices();
}

}  // namespace

Reals evaluate_by_elimination(const Graph& graph, const DeterministicPolicy& policy, Reals rewards,
                              const Monitor& monitor) {
  std::vector<std::map<Node, Real>> rows(graph.size());
  std::vector<std::set<Node>> sources(graph.size());
  Reals exit(graph.size(), 1);
  for (Node node = 0; node < graph.size(); ++node) {
    if (policy[node] == no_choice) continue;
    exit[node] = graph.choices[policy[node]].exit;
    for (const Edge& edge : graph.edges(policy[node])) {
      rows[node][edge.to] = edge.probability;
      sources[edge.to].insert(node);
    }
  }

  // Removing a node hands its reward and its ways onward to the nodes that lead to it.
  const Eigen::VectorXi order = removal_order(rows);
  for (const Node node : order) {
    if (node % 64 == 0) monitor.check();
    Real out = exit[node];
    for (const auto& [to, probability] : rows[node]) out += probability;
    exit[node] /= out;
    rewards[node] /= out;
    for (auto& [to, probability] : rows[node]) {
      probability /= out;
      sources[to].erase(node);
    }
    for (const Node source : sources[node]) {
      const Real share = rows[source].extract(node).mapped();
      exit[source] += share * exit[node];
      rewards[source] += share * rewards[node];
      for (const auto& [to, probability] : rows[node]) {
        if (to == source) continue;
        const auto [edge, is_new] = rows[source].try_emplace(to);
        edge->second += share * probability;
        if (is_new) sources[to].insert(source);
      }
    }
  }
  for (const Node node : order.reverse())
    for (const auto& [to, probability] : rows[node]) rewards[node] += probability * rewards[to];
  return rewards;
}

}  // namespace gridsweep::exact
