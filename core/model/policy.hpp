// A policy π(a | s), deterministic or not.
#pragma once

#include <cstdint>
#include <vector>

#include "core/model/model.hpp"

namespace gridsweep {

struct Policy {
  /// Small whole numbers: an action's probability is its share of the cell's total.
  using Weights = PerAction<std::uint8_t>;

  /// One entry per State. A cell with no weight on any of the world's actions acts at random.
  std::vector<Weights> weights;
  /// The probability of acting at random whatever the weights say.
  double epsilon = 0;

  /// The same even choice in every cell.
  static Policy uniform(const Model& model, ActionSet actions);

  /// Makes the cell choose evenly among `actions`.
  void set(State state, ActionSet actions);

  /// π(· | s) over the actions on offer.
  PerAction<double> probabilities(State state, ActionSet offered) const;

  /// The actions that the cell takes on purpose, ε aside.
  ActionSet support(State state, ActionSet offered) const;

  friend bool operator==(const Policy&, const Policy&) = default;
};

}  // namespace gridsweep
