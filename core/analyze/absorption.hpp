// What becomes of an episode under a policy, with no discounting: where it ends, how long it takes, which way it goes.
#pragma once

#include <optional>
#include <vector>

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

struct Absorption {
  /// Per kind of cell, the probability of ending there.
  std::vector<double> ends_at;
  /// The probability of never ending.
  double endless = 0;
  /// The mean number of moves to a terminal cell. It is ∞ if the episode may never end.
  double steps = 0;
  /// The kind where it most likely ends, or none if never ending is likelier.
  std::optional<KindId> likeliest_end;
  /// The likeliest cells on the way to that end, from the first to the terminal one.
  std::vector<State> path;
};

/// The fate of an episode from `start`. The agent chooses evenly among each State's `actions`.
Absorption absorption_of(const Model& model, const std::vector<ActionSet>& actions, State start,
                         const Monitor& monitor = {});

}  // namespace gridsweep
