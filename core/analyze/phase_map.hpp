// The optimal policy over two parameters at once, as a picture.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/parameter.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

struct PhaseAxis {
  Parameter parameter;
  /// One per pixel, spaced in any way.
  std::vector<double> samples;

  friend bool operator==(const PhaseAxis&, const PhaseAxis&) = default;
};

struct PhasePixel {
  /// Indices into `PhaseMap::policies` and `PhaseMap::routes`. They keep their meaning as the map refines.
  int policy = 0;
  int route = 0;
  /// V*(start), which may be ±∞ or NaN at γ = 1.
  double value = 0;
};

struct PhaseMap {
  int width = 0;
  int height = 0;
  /// The side of the squares that share one solve. It is 1 in the finished map.
  int coarseness = 1;
  /// The cell whose route and value are shown.
  State start = 0;
  std::vector<PhasePixel> pixels;
  /// Per State, the tied best actions, which are empty where the action has no say or is undecided.
  std::vector<std::vector<ActionSet>> policies;
  /// Such as "far exit, around the cliff".
  std::vector<std::string> routes;

  /// By the indices of the two samples.
  const PhasePixel& at(int x, int y) const { return pixels[y * width + x]; }
};

struct PhaseOptions {
  /// By default the first start cell, or else the first cell where the action has a say.
  std::optional<State> start;
  /// Called on the caller's thread with each coarser picture on the way. Each has all its pixels.
  std::function<void(const PhaseMap&)> picture;
};

/// Uses all cores, and gives the same map for any number of them. A world without states gives no pixels.
PhaseMap phase_map(const World& world, const PhaseAxis& x, const PhaseAxis& y, const PhaseOptions& options = {},
                   const Monitor& monitor = {});

}  // namespace gridsweep
