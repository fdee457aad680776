// A world with one parameter x left open. Probabilities and rewards are straight lines in any parameter:
//
//   P(x) = P₀ + x P′        R(x) = R₀ + x R′
#pragma once

#include "core/exact/graph.hpp"
#include "core/model/parameter.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::exact {

class Family {
 public:
  /// Measuring `from_baseline` keeps the policies, and tells apart the actions of cells that are far from any reward.
  Family(const World& world, Parameter parameter, bool from_baseline = false);

  /// For γ = 1, given the `solution` at the present x. Drops the nodes without a finite value, and lets the agent
  /// rest where a loop pays nothing, as a choice that ends the episode. Returns a best policy, which surely ends.
  DeterministicPolicy keep_finite(const Solution& solution, const Monitor& monitor);

  void move_to(double x);

  /// The process at the present x.
  const Graph& graph() const { return graph_; }
  /// Its derivative, with the same choices.
  const Graph& slope() const { return slope_; }
  /// Per choice, the size of the terms of its reward at the present x.
  const Values& reward_sizes() const { return reward_sizes_; }
  /// Whether only rewards depend on x, so that the values of a policy are straight lines too.
  bool is_linear() const { return linear_; }
  /// Whether the choice stands for resting, and not for an action.
  bool is_rest(ChoiceId id) const { return rest_[id] != 0; }

 private:
  void clear();
  void add(const Graph& low, const Graph& high, ChoiceId id);
  void finish();
  void blend(double low_share, double high_share, Graph& into) const;

  bool linear_;
  double x_ = 0;
  /// The process at x = 0 and at x = 1, edge for edge. For a reward, `high_` holds R′ alone.
  Graph low_;
  Graph high_;
  Graph graph_;
  Graph slope_;
  Values reward_sizes_;
  Flags rest_;
};

}  // namespace gridsweep::exact
