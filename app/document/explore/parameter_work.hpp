// What a parameter does: the work behind the ticks, the response curves, the gallery and the phase map.
// Each is a function of a question that can be compared, so the window runs it through `Latest`.
#pragma once

#include <functional>

#include "app/figure/charts/gallery.hpp"
#include "app/figure/charts/phase_figure.hpp"
#include "core/analyze/breakpoints.hpp"

namespace gridsweep {

/// A parameter along the length of its slider.
struct SliderParameter {
  Parameter parameter;
  std::string name;
  SliderScale scale;

  static SliderParameter of(const NamedParameter& named, const World& usual, const World& world);

  ParameterRange range() const { return {parameter, scale.lowest(), scale.highest()}; }
  Axis axis() const { return {.title = name, .low = scale.lowest(), .high = scale.highest(), .scale = scale}; }
  /// The middles of `count` equal stretches of the slider.
  std::vector<double> samples(int count) const;

  friend bool operator==(const SliderParameter&, const SliderParameter&) = default;
};

/// A world and the parameters to vary. Their own present values have no say, except in `find_ticks`.
struct ParameterQuestion {
  World world;
  std::vector<SliderParameter> sliders;
  std::optional<State> cell;
  /// Response curves: whether to show Q − V*, in which the crossings stand out.
  bool relative = false;
  PhaseColouring colouring = PhaseColouring::route;
  /// Whose world it is, so that the answer is not shown for another lane.
  std::size_t lane = 0;

  /// With the parameters at 0, so that moving their sliders asks nothing new.
  ParameterQuestion levelled() const;

  friend bool operator==(const ParameterQuestion&, const ParameterQuestion&) = default;
};

struct Ticks {
  /// One list per parameter.
  std::vector<std::vector<Breakpoint>> lists;
  /// From 0 to 1.
  double progress = 1;
};

/// Throws InputError where `find_ticks` would.
void require_memory_for_ticks(const ParameterQuestion& question);
void find_ticks(const ParameterQuestion& question, const Monitor& monitor, const std::function<void(Ticks)>& publish);

/// V* and each Q of the question's cell against its first parameter.
Chart response_chart(const ParameterQuestion& question, const Monitor& monitor = {});

/// Up to 1,024 cells. Past that its pictures would be too small to read.
bool fits_a_gallery(const World& world);

/// The optimal policies along the first parameter.
Gallery gallery_of(const ParameterQuestion& question, const Monitor& monitor = {});

/// Over the first two parameters, from coarse to fine.
void map_phases(const ParameterQuestion& question, const Monitor& monitor,
                const std::function<void(PhasePicture)>& publish);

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
std::optional<Crossing> next_crossing(const World& world, const SliderParameter& varied,
                                      std::span<const Breakpoint> breakpoints, int direction);

Remark describe_crossing(const Crossing& crossing, const Monitor& monitor = {});

/// Which arrows differ between a world and the same with its rewards scaled and shifted.
Remark describe_mapping(const World& plain, const World& mapped, const Monitor& monitor = {});

}  // namespace gridsweep
