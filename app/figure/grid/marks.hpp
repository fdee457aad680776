// What the user has pointed at, hidden or picked out on the grid.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "app/figure/grid/moment.hpp"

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

/// An agent on its way through an episode.
struct Walker {
  /// The cells so far. It is between the last two.
  std::vector<State> path;
  /// From 0 to 1.
  double progress = 1;
  /// What it meant to do in the last step, and where it went.
  std::optional<Action> intended;
  Action direction = Action::stay;
};

struct Marks {
  ArrowMode arrows = ArrowMode::policy;
  Veil veil;
  std::optional<State> selected;
  /// The selected cell's action whose outcomes show their probabilities.
  std::optional<Action> action;
  /// Dims all but the selected cell and its outcomes.
  bool spotlight = false;
  /// The cell of the term under the mouse.
  std::optional<State> lit;
  /// The cell under the mouse. Where arrows are too small, the path from it is drawn.
  std::optional<State> hovered;
  /// Rising. Their arrows stand out.
  std::vector<State> flipped;
  /// Per State, arrows to show in place of the moment's own.
  std::span<const ActionSet> preview;
  std::optional<Walker> walker;
  /// The lane whose action, changed arrows, preview and walker these are.
  std::size_t lane = 0;

  Marks for_other_lanes() const {
    return {.arrows = arrows, .veil = veil, .selected = selected, .lit = lit, .hovered = hovered};
  }
};

}  // namespace gridsweep
