// The table of views: which number each one puts in a cell.
#pragma once

#include <span>

#include "app/figure/canvas/colour_scale.hpp"
#include "app/figure/grid/moment.hpp"

namespace gridsweep {

/// An index into `views()`.
enum class ViewId : std::uint8_t {
  value,
  q,
  advantage,
  change,
  reward,
  error,
  regret,
  policy,
  three_panel,
  difference
};

/// How a view's colour scale is chosen.
enum class Scaling : std::uint8_t {
  run,    ///< From the start and the limit of the run, so that it holds still while stepping.
  shown,  ///< From the numbers shown, which shrink by orders of magnitude.
  none,   ///< The cells are not coloured.
};

struct View {
  ViewId id;
  std::string_view name;
  std::string_view button;
  std::string_view title;
  std::string_view help;
  /// For `typeset`.
  std::string (*symbol)(const Moment&);
  Scaling scaling;
  double (*number)(const Moment&, State);
  /// Where the cell is cut into one wedge per action.
  ActionValues (*per_action)(const Moment&, State) = nullptr;
  bool has_arrows = true;
};

std::span<const View> views();

inline const View& info(ViewId id) {
  return views()[static_cast<std::size_t>(id)];
}

/// A moment in one view, with its colours worked out. That takes a pass over the map, so a worker does it.
struct Panel {
  Moment moment;
  ViewId view = ViewId::value;
  ColourScale scale;
  Shades shades;
  /// What sets it apart from the panels beside it.
  std::string name;
  /// The lane that it belongs to, where there are several.
  std::optional<std::size_t> lane;

  /// A number of this view, as a cell prints it.
  std::string text(double number) const;
};

/// Fills in the scales and the shades. Panels of the same view share one scale.
void colour_panels(std::span<Panel> panels);

}  // namespace gridsweep
