// The linear system of a fixed plan: (I − γP) V = R.
#pragma once

#include <memory>

#include "core/exact/graph.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::exact {

/// The extra digits let a residual show the error of a double.
using Real = long double;
using Reals = std::vector<Real>;

/// r + γ Σ p V(s′) − V(s) for one choice, summed from differences so that large values cancel exactly.
Real advantage(const Graph& graph, ChoiceId id, Real reward, const Reals& values);

/// How large the terms of `advantage` are, and so how much rounding the world's own numbers bring into it.
Real advantage_scale(const Graph& graph, ChoiceId id, const Reals& values);

/// A plan that surely ends or stops, factorised once. The graph and the monitor must outlive it.
class Chain {
 public:
  Chain(const Graph& graph, Plan plan, const Monitor& monitor);

  /// The expected total from each node, where `pay` is what a node pays per visit, or once if it stops.
  Reals total(const Reals& pay) const;

  /// The furthest that `values`, the `total` of the choices' own rewards, can be from the truth.
  double error_bound(const Reals& pay, const Reals& values) const;

 private:
  struct Factors;

  Reals residuals(const Reals& pay, const Reals& values) const;

  const Graph& graph_;
  Plan plan_;
  const Monitor& monitor_;
  std::shared_ptr<Factors> factors_;
};

}  // namespace gridsweep::exact
