// From values to colours.
#pragma once

#include <vector>

#include "app/figure/canvas/figure.hpp"

namespace gridsweep {

/// The palette entries past the ramp.
namespace shade {
inline constexpr std::uint8_t zero = 123;
inline constexpr std::uint8_t highest = 2 * zero;
inline constexpr std::uint8_t wall = 255;
inline constexpr std::uint8_t redirect = 254;
inline constexpr std::uint8_t undefined = 253;
inline constexpr std::uint8_t blank = 252;
}  // namespace shade

std::shared_ptr<const Palette> palette_of(const Theme& theme);

/// Red below zero and blue above. Each side has its own slope, so a cliff of −100 does not wash out a goal of +10.
struct ColourScale {
  double low = 0;
  double high = 0;

  /// Widens the scale to hold the value, if it is finite.
  void include(double value);
  /// With round ends, and never empty.
  ColourScale tidied() const;

  std::uint8_t shade_of(double value) const;
};

void draw_colour_bar(Figure& figure, const ColourScale& scale, const Box& box);

/// 1, 2 or 5 times a power of ten, that cuts `span` into at most `count` steps.
double round_step(double span, double count);

/// The multiples of `round_step` from `low` to `high`.
std::vector<double> round_ticks(double low, double high, double count);

}  // namespace gridsweep
