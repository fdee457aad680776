#include "app/figure/canvas/theme.hpp"

#include <cmath>

namespace gridsweep {
namespace {

// Red and blue stay apart for colour-blind viewers. The light ramp is Cynthia Brewer's RdBu (colorbrewer2.org), and
// the series follow the palette of Okabe and Ito.
constexpr Theme light = {
    .page = rgb(0xf3f4f8),
    .card = rgb(0xffffff),
    .field = rgb(0xeff0f5),
    .border = rgb(0xdadde6),
    .text = rgb(0x1c2230),
    .muted = rgb(0x5d667c),
    .accent = rgb(0x6938ef),
    .signal = rgb(0xcc4e0a),
    .wall = rgb(0x394150),
    .diverging = {rgb(0xb2182b), rgb(0xd6604d), rgb(0xf4a582), rgb(0xfddbc7), rgb(0xfdfdfd), rgb(0xd1e5f0),
                  rgb(0x92c5de), rgb(0x4393c3), rgb(0x2166ac)},
    .series = {rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73), rgb(0xb8559a), rgb(0xc98a00), rgb(0x3fa0d8), rgb(0x7a7a1e),
               rgb(0x8c510a), rgb(0x555c6e)},
};

constexpr Theme on_white(Theme theme) {
  theme.page = theme.card;
  theme.diverging[4] = rgb(0xf3f3f3);
  return theme;
}

}  // namespace

const Theme light_theme = light;
const Theme paper_theme = on_white(light);

const Theme dark_theme = {
    .page = rgb(0x12151c),
    .card = rgb(0x1c202b),
    .field = rgb(0x282d3b),
    .border = rgb(0x373e50),
    .text = rgb(0xe9ecf4),
    .muted = rgb(0xa0a9be),
    .accent = rgb(0xa48bff),
    .signal = rgb(0xffa14f),
    .wall = rgb(0x767e90),
    .diverging = {rgb(0xff8f7d), rgb(0xe0564d), rgb(0xa53a3e), rgb(0x632c36), rgb(0x232733), rgb(0x22405f),
                  rgb(0x246399), rgb(0x3b8fd0), rgb(0x82c4f5)},
    .series = {rgb(0x56b4e9), rgb(0xff8a4a), rgb(0x35c79a), rgb(0xe08cc4), rgb(0xf0c442), rgb(0x9ad4f5), rgb(0xc2c96a),
               rgb(0xd1a070), rgb(0xb5bccb)},
};

Colour mix(Colour from, Colour to, double share) {
  const auto channel = [share](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

Colour ink_on(Colour background) {
  // Squares stand in for the sRGB curve. The threshold is where both inks have the same contrast.
  const auto light_of = [](std::uint8_t channel) { return channel * channel / 65025.0; };
  const double luminance =
      0.2126 * light_of(background.red) + 0.7152 * light_of(background.green) + 0.0722 * light_of(background.blue);
  return luminance > 0.26 ? rgb(0x161b26) : rgb(0xffffff);
}

}  // namespace gridsweep
