// What the user has pointed at, hidden or picked out on the grid.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "app/figure/moment.hpp"

namespace gridsweep {

/// For asking the class first, and for worksheets.
struct Veil {
  bool values = false;
  bool arrows = false;
  std::set<State> revealed;

  bool hides_value(State state) const { return values && !revealed.contains(state); }
  bool hides_arrows(State state) const { return arrows && !revealed.contains(state); }
  friend bool operator==(const Veil&, const Veil&) = default;
};

struct Marks {
  ArrowMode arrows = ArrowMode::policy;
  Veil veil;
  std::optional<State> selected;
  /// The selected cell's action whose outcomes show their chances.
  std::optional<Action> action;
  /// Dims all but the selected cell and its outcomes.
  bool spotlight = false;
  /// The cell of the term under the mouse.
  std::optional<State> lit;
  /// The cell under the mouse. Where arrows are too small, the path from it is drawn.
  std::optional<State> hovered;
  /// Rising. Their arrows stand out.
  std::vector<State> flipped;
};

}  // namespace gridsweep
