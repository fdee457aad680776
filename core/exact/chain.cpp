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

constexpr Real epsilon = std::numeric_limits<double>::epsilon();

/// Their factors take a few frames.
constexpr Node most_nodes_to_wait_for = 20'000;

Real largest_size(const Reals& numbers) {
  Real largest = 0;
  for (const Real number : numbers) largest = std::max(largest, std::abs(number));
  return largest;
}

}  // namespace

Real advantage(const Graph& graph, ChoiceId id, Real reward, const Reals& values) {
  const Real here = values[graph.choices[id].from];
  Real sum = reward - graph.choices[id].exit * here;
  for (const Edge& edge : graph.edges(id)) sum += edge.probability * (values[edge.to] - here);
  return sum;
}

Real advantage_scale(const Graph& graph, ChoiceId id, const Reals& values) {
  const Real here = values[graph.choices[id].from];
  Real sum = std::abs(graph.choices[id].reward) + graph.choices[id].exit * std::abs(here);
  for (const Edge& edge : graph.edges(id)) sum += edge.probability * std::abs(values[edge.to] - here);
  return sum;
}

struct Chain::Factors {
  Eigen::SparseLU<Eigen::SparseMatrix<double>> lu;
  /// False where the plan takes so long to end that LU loses its digits.
  bool usable = true;
};

Chain::Chain(const Graph& graph, Plan plan, const Monitor& monitor)
    : graph_(graph), plan_(std::move(plan)), monitor_(monitor), factors_(std::make_shared<Factors>()) {
  std::vector<Eigen::Triplet<double>> entries;
  for (Node node = 0; node < graph.size(); ++node) {
    const ChoiceId id = plan_[node];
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

Reals Chain::residuals(const Reals& pay, const Reals& values) const {
  Reals residual(graph_.size());
  for (Node node = 0; node < graph_.size(); ++node)
    residual[node] =
        plan_[node] == no_choice ? pay[node] - values[node] : advantage(graph_, plan_[node], pay[node], values);
  return residual;
}

Reals Chain::total(const Reals& pay) const {
  if (!factors_->usable) return total_by_elimination(graph_, plan_, pay, monitor_);
  // Each round of refinement gains the digits that the factors are good for: at least three, and mostly all.
  using RealVector = Eigen::Matrix<Real, Eigen::Dynamic, 1>;
  Reals values(graph_.size());
  for (int round = 0; round < 8; ++round) {
    monitor_.check();
    const Reals residual = residuals(pay, values);
    const Eigen::VectorXd correction =
        factors_->lu.solve(RealVector::Map(residual.data(), graph_.size()).cast<double>().eval());
    RealVector::Map(values.data(), graph_.size()) += correction.cast<Real>();
    if (correction.lpNorm<Eigen::Infinity>() <= 4 * epsilon * largest_size(values)) break;
  }
  return values;
}

double Chain::error_bound(const Reals& pay, const Reals& values) const {
  // The residual gives the error of the solve, which is doubled for safety. The rest is what rounding in the
  // world's own probabilities and rewards can add.
  const Real solve_error = factors_->usable ? 2 * largest_size(total(residuals(pay, values))) : 0;
  Reals doubt(graph_.size());
  for (Node node = 0; node < graph_.size(); ++node) {
    if (factors_->usable) {
      const Real scale = plan_[node] == no_choice ? std::abs(pay[node]) : advantage_scale(graph_, plan_[node], values);
      doubt[node] = 8 * epsilon * scale;
    } else {
      // Without subtraction each node adds a few roundings at most (O'Cinneide, 1993).
      doubt[node] = 8 * epsilon * graph_.size() * std::abs(pay[node]);
    }
  }
  return static_cast<double>(solve_error + largest_size(total(doubt)) + epsilon * largest_size(values));
}

}  // namespace gridsweep::exact
