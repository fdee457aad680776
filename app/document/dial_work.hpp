// What a parameter does: the work behind the ticks, the response curves, the gallery and the phase map.
// Each is a function of a question that can be compared, so the window runs it through `Latest`.
#pragma once

#include <functional>

#include "app/figure/gallery.hpp"
#include "app/figure/phase_figure.hpp"
#include "core/analyze/breakpoints.hpp"

namespace gridsweep {

/// A parameter along the length of its slider.
struct Dial {
  Parameter parameter;
  std::string name;
  SliderScale scale;

  static Dial of(const NamedParameter& named, const World& usual, const World& world);

  ParameterRange range() const { return {parameter, scale.lowest(), scale.highest()}; }
  Axis axis() const { return {.title = name, .low = scale.lowest(), .high = scale.highest(), .scale = scale}; }
  /// The middles of `count` equal stretches of the slider.
  std::vector<double> samples(int count) const;

  friend bool operator==(const Dial&, const Dial&) = default;
};

/// A world and the dials to turn. Their own present values have no say, except in `find_ticks`.
struct DialQuestion {
  World world;
  std::vector<Dial> dials;
  std::optional<State> cell;
  /// Response curves: whether to show Q − V*, in which the crossings stand out.
  bool relative = false;
  PhaseColouring colouring = PhaseColouring::route;
  /// Whose world it is, so that the answer is not shown for another lane.
  std::size_t lane = 0;

  /// With the dials at 0, so that turning them asks nothing new.
  DialQuestion levelled() const;

  friend bool operator==(const DialQuestion&, const DialQuestion&) = default;
};

struct Ticks {
  /// One list per dial.
  std::vector<std::vector<Breakpoint>> lists;
  /// From 0 to 1.
  double progress = 1;
};

/// Throws InputError where `find_ticks` would.
void require_memory_for_ticks(const DialQuestion& question);
void find_ticks(const DialQuestion& question, const Monitor& monitor, const std::function<void(Ticks)>& publish);

/// V* and each Q of the question's cell against its first dial.
Chart response_chart(const DialQuestion& question, const Monitor& monitor = {});

/// Up to 1,024 cells. Past that its pictures would be too small to read.
bool fits_a_gallery(const World& world);

/// The optimal policies along the first dial.
Gallery gallery_of(const DialQuestion& question, const Monitor& monitor = {});

/// Over the first two dials, from coarse to fine.
void map_phases(const DialQuestion& question, const Monitor& monitor, const std::function<void(PhasePicture)>& publish);

/// A few words under the grid, and the cells that they are about.
struct Remark {
  std::string text;
  std::vector<State> cells;
};

/// A breakpoint that a slider has just crossed.
struct Crossing {
  /// With the slider past it.
  World world;
  Parameter parameter;
  Breakpoint breakpoint;
  std::optional<State> cell;

  friend bool operator==(const Crossing& a, const Crossing& b) {
    return a.world == b.world && a.parameter == b.parameter && a.breakpoint.at == b.breakpoint.at && a.cell == b.cell;
  }
};

/// A number with few digits just past `from`, and short of `limit`.
double round_number_past(double from, double limit);

/// The next breakpoint up (1) or down (−1) from the world's value, with the slider on a round number just past it.
std::optional<Crossing> next_crossing(const World& world, const Dial& dial, std::span<const Breakpoint> breakpoints,
                                      int direction);

Remark describe_crossing(const Crossing& crossing, const Monitor& monitor = {});

/// Which arrows differ between a world and the same with its rewards scaled and shifted.
Remark describe_mapping(const World& plain, const World& mapped, const Monitor& monitor = {});

}  // namespace gridsweep
