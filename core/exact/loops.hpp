// What staying for ever in an end component pays.
#pragma once

#include "core/exact/stopping.hpp"

namespace gridsweep::exact {

/// A closed class: one choice per node, and no way out.
struct RecurrentClass : Subgraph {
  /// The average reward per step.
  double gain = 0;
};

/// A way to stay for ever that gains nothing on average.
struct Rest {
  Subgraph loop;
  /// For each node of the loop, the mean of the running total.
  Reals totals;
  bool oscillates = false;
};

/// The loop of an end component with the best average reward.
RecurrentClass best_recurrent_class(const Graph& component, const Monitor& monitor);

/// A loop that gains, or any loop if none does. It takes a small share of the time of the best.
RecurrentClass witness_class(const Graph& component, const Monitor& monitor);

struct BestGain {
  /// Whether some loop gains on average.
  bool gains = false;
  /// If none does, the best loops that lose nothing. If there are none either, every loop loses.
  std::vector<Rest> rests;
  /// A loop's total this small is taken for rounding.
  double margin = 0;
};

BestGain best_gain_of(const Graph& component, const Monitor& monitor);

}  // namespace gridsweep::exact
