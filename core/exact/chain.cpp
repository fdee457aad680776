#include "core/exact/chain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <Eigen/SparseLU>

#include "core/exact/abandon.hpp"
#include "core/exact/elimination.hpp"

namespace gridsweep::exact {
namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Their factors take a few frames.
constexpr Node most_nodes_to_wait_for = 20'000;

Real largest_size(const Reals& numbers) {
  Real largest = 0;
  for (const Real& number : numbers) largest = std::max(largest, abs(number));
  return largest;
}

}  // namespace

struct Chain::Factors {
  Eigen::SparseLU<Eigen::SparseMatrix<double>> lu;
  /// False where the policy takes so long to end that LU loses its digits.
  bool usable = true;
};

Chain::Chain(const Graph& graph, DeterministicPolicy policy, const Monitor& monitor)
    : graph_(graph), policy_(std::move(policy)), monitor_(monitor), factors_(std::make_shared<Factors>()) {
  std::vector<Eigen::Triplet<double>> entries;
  for (Node node = 0; node < graph.size(); ++node) {
    const ChoiceId id = policy_[node];
    entries.emplace_back(node, node, id == no_choice ? 1 : graph.choices[id].out);
    if (id == no_choice) continue;
    for (const Edge& edge : graph.edges(id)) entries.emplace_back(node, edge.to, -edge.probability);
  }
  Eigen::SparseMatrix<double> matrix(graph.size(), graph.size());
  matrix.setFromTriplets(entries.begin(), entries.end());
  // The diagonal dominates, so it is a safe pivot. Keeping to it means that a cell worth exactly 0 comes out as 0.
  factors_->lu.setPivotThreshold(0);
  if (graph.size() > most_nodes_to_wait_for && monitor.cancelled)
    run_or_abandon([factors = factors_, matrix] { factors->lu.compute(matrix); }, monitor);
  else
    factors_->lu.compute(matrix);
  factors_->usable = factors_->lu.info() == Eigen::Success;
  if (factors_->usable) {
    const Eigen::VectorXd duration = factors_->lu.solve(Eigen::VectorXd::Ones(graph.size()));
    factors_->usable = duration.allFinite() && duration.minCoeff() > 0.5 && duration.maxCoeff() < 1e13;
  }
}

Reals Chain::residuals(const Reals& rewards, const Reals& values) const {
  Reals residual(graph_.size());
  for (Node node = 0; node < graph_.size(); ++node)
    residual[node] = policy_[node] == no_choice ? rewards[node] - values[node]
                                                : advantage(graph_, policy_[node], rewards[node], values);
  return residual;
}

Reals Chain::rough_total(const Reals& rewards) const {
  if (!factors_->usable) return evaluate_by_elimination(graph_, policy_, rewards, monitor_);
  monitor_.check();
  Eigen::VectorXd rounded(graph_.size());
  for (Node node = 0; node < graph_.size(); ++node) rounded[node] = static_cast<double>(rewards[node]);
  const Eigen::VectorXd values = factors_->lu.solve(rounded);
  return {values.begin(), values.end()};
}

Reals Chain::evaluate(const Reals& rewards) const {
  Reals values = rough_total(rewards);
  // Each round of refinement gains the digits that the factors are good for.
  for (int round = 1; round < 8 && factors_->usable; ++round) {
    const Reals correction = rough_total(residuals(rewards, values));
    for (Node node = 0; node < graph_.size(); ++node) values[node] += correction[node];
    if (largest_size(correction) <= 4 * epsilon * largest_size(values)) break;
  }
  return values;
}

double Chain::error_bound(const Reals& rewards, const Reals& values) const {
  // The residual gives the error of the solve, which is doubled for safety. The rest is what rounding in the
  // world's own probabilities and rewards can add.
  const Real solve_error = factors_->usable ? 2 * largest_size(rough_total(residuals(rewards, values))) : 0;
  Reals doubt(graph_.size());
  for (Node node = 0; node < graph_.size(); ++node) {
    if (factors_->usable) {
      const Real scale =
          policy_[node] == no_choice ? abs(rewards[node]) : advantage_scale(graph_, policy_[node], values);
      doubt[node] = 8 * epsilon * scale;
    } else {
      // Without subtraction each node adds a few roundings at most (O'Cinneide, 1993).
      doubt[node] = 8 * epsilon * graph_.size() * abs(rewards[node]);
    }
  }
  return static_cast<double>(solve_error + largest_size(rough_total(doubt)) + epsilon * largest_size(values));
}

}  // namespace gridsweep::exact
