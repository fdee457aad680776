// Colours.
#pragma once

#include <array>
#include <cstdint>

namespace gridsweep {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  constexpr Colour faded(double opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
  }
  friend bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

Colour mix(Colour from, Colour to, double share);

/// Black or white, whichever reads better on the background.
Colour ink_on(Colour background);

struct Theme {
  Colour page;
  Colour card;
  Colour field;
  Colour border;
  Colour text;
  Colour muted;
  Colour accent;
  /// For what has just changed, and for warnings.
  Colour signal;
  Colour wall;
  /// From the most negative value through zero to the most positive.
  std::array<Colour, 9> diverging;
  /// For lanes and for the lines of a chart.
  std::array<Colour, 9> series;
};

extern const Theme light_theme;
extern const Theme dark_theme;
/// The light theme on white, for files and paper.
extern const Theme paper_theme;

}  // namespace gridsweep
