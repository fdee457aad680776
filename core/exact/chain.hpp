// The linear system of a fixed policy: (I − γP) V = R.
#pragma once

#include <memory>

#include "core/exact/graph.hpp"
#include "core/exact/real.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::exact {

/// r + γ Σ p V(s′) − V(s) for one choice, summed from differences so that large values cancel exactly.
template <class Number>
Number advantage(const Graph& graph, ChoiceId id, const auto& reward, const std::vector<Number>& values) {
  const Number here = values[graph.choices[id].from];
  Number sum = reward - graph.choices[id].exit * here;
  for (const Edge& edge : graph.edges(id)) sum += edge.probability * (values[edge.to] - here);
  return sum;
}

/// How large the terms of `advantage` are, and so how much rounding the world's own numbers bring into it.
template <class Number>
Number advantage_scale(const Graph& graph, ChoiceId id, const std::vector<Number>& values) {
  using std::abs;
  const Number here = values[graph.choices[id].from];
  Number sum = abs(graph.choices[id].reward) + graph.choices[id].exit * abs(here);
  for (const Edge& edge : graph.edges(id)) sum += edge.probability * abs(values[edge.to] - here);
  return sum;
}

/// A policy that surely ends or stops, factorised once. The graph and the monitor must outlive it.
class Chain {
 public:
  Chain(const Graph& graph, DeterministicPolicy policy, const Monitor& monitor);

  /// The expected total from each node, where `rewards` is the reward of each visit to a node, or once if it stops.
  Reals evaluate(const Reals& rewards) const;

  /// The furthest that `values`, the `total` of the choices' own rewards, can be from the truth.
  double error_bound(const Reals& rewards, const Reals& values) const;

 private:
  struct Factors;

  /// `total` to three digits at least, and mostly to all that a double has.
  Reals rough_total(const Reals& rewards) const;
  Reals residuals(const Reals& rewards, const Reals& values) const;

  const Graph& graph_;
  DeterministicPolicy policy_;
  const Monitor& monitor_;
  std::shared_ptr<Factors> factors_;
};

}  // namespace gridsweep::exact
