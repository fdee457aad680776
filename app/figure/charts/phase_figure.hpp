// The picture of a phase map.
#pragma once

#include "app/figure/canvas/colour_scale.hpp"
#include "app/figure/charts/chart.hpp"
#include "core/analyze/phase_map.hpp"

namespace gridsweep {

enum class PhaseColouring : std::uint8_t { route, policy, value };
inline constexpr std::array<std::string_view, 3> phase_colouring_names = {"route", "policy", "value"};

struct PhasePicture {
  PhasePicture(PhaseMap solved, Axis across, Axis up, PhaseColouring chosen);

  /// The pixel at these shares of the axes.
  const PhasePixel& at(Point share) const;

  struct Region {
    std::string label;
    std::uint8_t shade = 0;
    /// The point deepest inside it, and its room either way there, as shares of the axes.
    Point centre;
    Point room;
  };

  PhaseMap map;
  Axis x;
  Axis y;
  PhaseColouring colouring;
  ColourScale scale;
  Shades shades;
  /// The routes, largest first.
  std::vector<Region> regions;
};

/// `now` holds the two parameters' values. Returns the box of the map itself.
Box draw_phase_map(Figure& figure, const PhasePicture& picture, Box box, std::optional<Point> now = {});

}  // namespace gridsweep
