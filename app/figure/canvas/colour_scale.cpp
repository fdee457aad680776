#include "app/figure/canvas/colour_scale.hpp"

#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

std::shared_ptr<const Palette> make_palette(const Theme& theme) {
  Palette palette{};
  for (unsigned index = 0; index <= shade::highest; ++index) {
    const double place = 8.0 * index / shade::highest;
    const int stop = std::min(7, static_cast<int>(place));
    palette[index] = mix(theme.diverging[stop], theme.diverging[stop + 1], place - stop);
  }
  palette[shade::wall] = theme.wall;
  palette[shade::redirect] = mix(theme.diverging[4], theme.wall, 0.3);
  palette[shade::undefined] = rgb(0xe8c547);
  palette[shade::blank] = theme.diverging[4];
  return std::make_shared<const Palette>(palette);
}

double rounded_outward(double value, double span) {
  const double step = round_step(span, 12);
  return std::copysign(std::ceil(std::abs(value) / step - 1e-6) * step, value);
}

}  // namespace

std::shared_ptr<const Palette> palette_of(const Theme& theme) {
  static const auto light = make_palette(light_theme);
  static const auto dark = make_palette(dark_theme);
  static const auto paper = make_palette(paper_theme);
  return &theme == &dark_theme ? dark : &theme == &paper_theme ? paper : light;
}

double round_step(double span, double count) {
  const double least = std::max(span / std::max(count, 1.0), 1e-300);
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5})
    if (multiple * power >= least * (1 - 1e-9)) return multiple * power;
  return 10 * power;
}

std::vector<double> round_ticks(double low, double high, double count) {
  const double step = round_step(high - low, count);
  const double first = std::ceil(low / step - 1e-6);
  std::vector<double> ticks;
  for (int index = 0; index <= count + 1 && (first + index) * step <= high + 1e-6 * step; ++index)
    ticks.push_back((first + index) * step);
  return ticks;
}

void ColourScale::include(double value) {
  if (!std::isfinite(value)) return;
  low = std::min(low, value);
  high = std::max(high, value);
}

ColourScale ColourScale::tidied() const {
  if (low == 0 && high == 0) return {-1, 1};
  if (low > 0 || high < 0) {
    const double step = round_step(high - low, 12);
    return {std::floor(low / step) * step, std::ceil(high / step) * step};
  }
  // A side far smaller than the other would paint a trifle in the strongest colour.
  const double least = std::max(-low, high) / 10;
  const auto end = [&](double value) {
    const double size = std::max(std::abs(value), least);
    return std::abs(value) < 1e-9 * least ? 0 : std::copysign(rounded_outward(size, size), value);
  };
  return {end(low), end(high)};
}

std::uint8_t ColourScale::shade_of(double value) const {
  if (std::isnan(value)) return shade::undefined;
  if (std::isinf(value)) return value > 0 ? shade::highest : 0;
  double share = 0;
  if (low > 0)
    share = std::max(0.0, (value - low) / (high - low));
  else if (high < 0)
    share = std::min(0.0, (value - high) / (high - low));
  else if (value != 0)
    share = value / std::max(value > 0 ? high : -low, 1e-300);
  if (value != 0 && (value > 0 ? high : low) == 0) share = value / (high - low);
  return static_cast<std::uint8_t>(shade::zero + std::lround(shade::zero * std::clamp(share, -1.0, 1.0)));
}

void draw_colour_bar(Figure& figure, const ColourScale& scale, const Box& box) {
  const int top = scale.shade_of(scale.high);
  const int bottom = scale.shade_of(scale.low);
  std::vector<std::uint8_t> ramp;
  for (int index = top; index >= bottom; --index) ramp.push_back(index);
  Box labels = box;
  const Box bar = labels.cut_left(18 * figure.unit, 7 * figure.unit);
  figure.shapes.emplace_back(shape::Heatmap{{top - bottom + 1, 1, ramp}, palette_of(figure.theme), bar, bar});
  figure.outline(bar, figure.theme.border, figure.unit);

  const Font font = figure.font(16);
  const auto label_side = [&](double from, double to, double from_y, double to_y) {
    const auto label = [&](double value, double y) {
      const int digits = 3 + static_cast<int>(std::log10(std::max(1.0, std::abs(value / (to - from)))));
      const std::string text = rounded(value, digits);
      figure.text(text, {labels.x, y}, fitted(font, text, labels.width), figure.theme.muted);
    };
    label(to, to_y);
    for (const double tick :
         round_ticks(std::min(from, to), std::max(from, to), std::abs(to_y - from_y) / (6 * font.size))) {
      const double y = from_y + (to_y - from_y) * (tick - from) / (to - from);
      if (std::min(std::abs(y - to_y), std::abs(y - from_y)) > 2 * font.size) label(tick, y);
    }
  };
  if (scale.low < 0 && scale.high > 0) {
    figure.text("0", {labels.x, bar.centre().y}, font, figure.theme.muted);
    label_side(0, scale.high, bar.centre().y, bar.y);
    label_side(0, scale.low, bar.centre().y, bar.bottom());
  } else {
    label_side(scale.low, scale.high, bar.bottom(), bar.y);
    const std::string text = rounded(scale.low, 6);
    figure.text(text, {labels.x, bar.bottom()}, fitted(font, text, labels.width), figure.theme.muted);
  }
}

}  // namespace gridsweep
