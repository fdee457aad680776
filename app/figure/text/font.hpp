// The one typeface, and its measurements. Every painter uses the same font files, so a layout fits them all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsweep {

/// `size` is the em, in pixels.
struct Font {
  double size = 16;
  bool bold = false;
};

// As shares of the em.
inline constexpr double font_ascent = 1901.0 / 2048;
inline constexpr double font_line_height = 2384.0 / 2048;
inline constexpr double font_cap_height = 0.73;

/// The bytes of the TrueType file.
std::string_view font_file(bool bold);

double text_width(std::string_view text, Font font);

/// The font, made smaller if the text would be wider than `width`.
Font fitted(Font font, std::string_view text, double width);

/// The text, cut short with "…" if it would be wider than `width`.
std::string shortened(std::string_view text, Font font, double width);

/// The text broken into lines at spaces and newlines.
std::vector<std::string> wrapped(std::string_view text, Font font, double width);

}  // namespace gridsweep
