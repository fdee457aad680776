// The linear system of a fixed policy, (I − γP) V = R, for small worlds that are solved thousands of times over.
//
// It eliminates row by row in the map's own order, so there is nothing to set up. It never subtracts probabilities,
// so each total is good to a few roundings of the total of |R|, however long the policy takes to end.
#pragma once

#include "core/exact/graph.hpp"

namespace gridsweep::exact {

/// Whether a world is small enough. The work grows as cells × columns².
bool is_small(const Model& model);

class SmallChain {
 public:
  /// False if the policy may never end. Nodes with `no_choice` stop.
  bool factorise(const Graph& graph, const DeterministicPolicy& policy);

  /// Turns what each node pays per visit into the expected total from that node.
  void evaluate(Values& rewards) const;

 private:
  struct Triangle {
    std::vector<int> first;
    std::vector<Edge> edges;

    double dot(Node node, const Values& values) const;
  };

  Triangle lower_;
  Triangle upper_;
  /// Per node, once those before it are eliminated: the visits that one arrival brings, and the probability of an end.
  Values visits_;
  Values exit_;
  Values row_;
};

/// Policy iteration that starts from a policy which is nearly the best, such as that of a nearly equal world.
class WarmIteration {
 public:
  /// Finds the policy's values. False if it may never end.
  bool evaluate(const Graph& graph, const DeterministicPolicy& policy);
  /// Switches to the choices that were better by more than `noise` in the latest evaluation. False if none was.
  bool improve(const Graph& graph, DeterministicPolicy& policy) const;
  /// Both in turn until the policy is the best. False on meeting a policy that may never end.
  bool optimise(const Graph& graph, DeterministicPolicy& policy);

  const SmallChain& chain() const { return chain_; }
  const Values& values() const { return values_; }
  /// The totals of |R|, which say how much rounding is in the values.
  const Values& sizes() const { return sizes_; }
  /// Per choice: Q − V, and how much of that may be rounding.
  const Values& advantages() const { return advantages_; }
  const Values& noise() const { return noise_; }

  /// Per choice, the size of what its reward was summed from, where that may exceed the reward itself.
  Values reward_sizes;

 private:
  SmallChain chain_;
  Values values_;
  Values sizes_;
  Values advantages_;
  Values noise_;
};

/// The share of a sum's terms that rounding may have changed it by.
inline constexpr double relative_noise = 2e-14;

/// γ Σ p V(s′) − V(s) for one choice.
inline double expected_change(const Graph& graph, ChoiceId id, const Values& values) {
  const Choice& choice = graph.choices[id];
  const double here = values[choice.from];
  double sum = -choice.exit * here;
  for (const Edge& edge : graph.edges(id)) sum += edge.probability * (values[edge.to] - here);
  return sum;
}

/// How large the terms of `expected_change` are, given how large the values are.
double change_size(const Graph& graph, ChoiceId id, const Values& sizes);

/// Each node's first choice.
DeterministicPolicy first_policy(const Graph& graph);

/// The policy that takes `actions`, one per node, where it has a choice.
DeterministicPolicy policy_of(const Graph& graph, std::span<const Action> actions);

}  // namespace gridsweep::exact
