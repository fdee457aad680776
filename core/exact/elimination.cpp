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
    for (const auto& [to, chance] : rows[node]) entries.emplace_back(node, to, 1);
  }
  Eigen::SparseMatrix<double> pattern(size, size);
  pattern.setFromTriplets(entries.begin(), entries.end());
  Eigen::AMDOrdering<int>::PermutationType order;
  Eigen::AMDOrdering<int>()(pattern, order);
  return order.indices();
}

}  // namespace

Reals total_by_elimination(const Graph& graph, const Plan& plan, Reals pay, const Monitor& monitor) {
  std::vector<std::map<Node, Real>> rows(graph.size());
  std::vector<std::set<Node>> sources(graph.size());
  Reals exit(graph.size(), 1);
  for (Node node = 0; node < graph.size(); ++node) {
    if (plan[node] == no_choice) continue;
    exit[node] = graph.choices[plan[node]].exit;
    for (const Edge& edge : graph.edges(plan[node])) {
      rows[node][edge.to] = edge.probability;
      sources[edge.to].insert(node);
    }
  }

  // Removing a node hands its pay and its ways onward to the nodes that lead to it.
  const Eigen::VectorXi order = removal_order(rows);
  for (const Node node : order) {
    if (node % 64 == 0) monitor.check();
    Real out = exit[node];
    for (const auto& [to, chance] : rows[node]) out += chance;
    exit[node] /= out;
    pay[node] /= out;
    for (auto& [to, chance] : rows[node]) {
      chance /= out;
      sources[to].erase(node);
    }
    for (const Node source : sources[node]) {
      const Real share = rows[source].extract(node).mapped();
      exit[source] += share * exit[node];
      pay[source] += share * pay[node];
      for (const auto& [to, chance] : rows[node]) {
        if (to == source) continue;
        const auto [edge, is_new] = rows[source].try_emplace(to);
        edge->second += share * chance;
        if (is_new) sources[to].insert(source);
      }
    }
  }
  for (const Node node : order.reverse())
    for (const auto& [to, chance] : rows[node]) pay[node] += chance * pay[to];
  return pay;
}

}  // namespace gridsweep::exact
