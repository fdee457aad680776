#include "app/ui/slider.hpp"

#include <fmt/format.h>

#include "app/figure/text/words.hpp"
#include "app/ui/widgets.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

/// A drag keeps the scale that it began with, and goes on from where the knob was grabbed.
struct Grip {
  SliderScale scale;
  double share = 0;
};

std::optional<double> number_from(Ui& ui, const std::string& typed, double lowest, double highest) {
  const std::optional<double> number = parse_number(typed);
  if (number && *number >= lowest && *number <= highest) return number;
  ui.workspace.notify(
      fmt::format("{} is not a number from {} to {}.", in_quotes(typed), rounded(lowest, 6), rounded(highest, 6)),
      true);
  return {};
}

void draw_ticks(Ui& ui, const Box& track, const SliderScale& scale, const std::vector<double>& ticks) {
  double last_x = -1e9;
  for (const double tick : ticks) {
    const Point at = track.at(scale.share_of(tick), 0.5);
    // Ticks too close to tell apart merge into a band, and the key for the next change still visits each.
    if (tick < scale.lowest() || tick > scale.highest() || at.x - last_x < ui.unit) continue;
    ui.pen.fill(Box::around({std::round(at.x), at.y}, 2 * std::ceil(0.7 * ui.unit),
                            (at.x - last_x < 4 * ui.unit ? 12 : 16) * ui.unit),
                ui.theme.signal.faded(0.8));
    last_x = at.x;
  }
}

}  // namespace

void draw_track(Ui& ui, const Box& track, double share, bool is_hot) {
  const Theme& theme = ui.theme;
  const Box bar = Box::around(track.centre(), track.width, 6 * ui.unit);
  ui.pen.fill(bar, theme.border, 3 * ui.unit);
  ui.pen.fill({bar.x, bar.y, bar.width * share, bar.height}, mix(theme.card, theme.accent, 0.45), 3 * ui.unit);
  if (is_hot) ui.pen.disc(bar.at(share, 0.5), 15 * ui.unit, theme.accent.faded(0.2));
  ui.pen.disc(bar.at(share, 0.5), 10.5 * ui.unit, theme.accent);
}

std::optional<double> number_field(Ui& ui, const Box& box, std::string_view name, const std::string& text,
                                   double lowest, double highest) {
  const std::optional<std::string> typed =
      ui.text_field(name, box, text, "Click to type a number or a fraction", FieldKind::number);
  return typed ? number_from(ui, *typed, lowest, highest) : std::nullopt;
}

std::optional<double> slider(Ui& ui, Box& space, const Slider& described) {
  const double unit = ui.unit;
  const std::string& name = described.name.empty() ? described.label : described.name;
  const std::optional<Box> place = optional_row(ui, space, described.label);
  if (!place) return {};
  Box row = *place;
  const Box field = row.cut_right(80 * unit).inset(0, 3 * unit);
  const Box reset = row.cut_right(26 * unit).inset(1 * unit, 5 * unit);
  const Box track = row.inset(11 * unit, 0);

  std::optional<double> result;
  const Touch touch = ui.touch(name, row, described.help + ". Hold Shift to drag finely.");
  auto& grip = ui.remember<Grip>();
  if (touch.pressed) {
    const double knob = described.scale.share_of(described.value);
    const double mouse = (touch.mouse.x - track.x) / track.width;
    const bool is_on_knob = std::abs(mouse - knob) * track.width < 12 * unit;
    grip = {described.scale, is_on_knob ? knob : mouse};
    if (!is_on_knob) result = grip.scale.round_value_at(grip.share);
  } else if (touch.held && touch.motion.x != 0) {
    grip.share += touch.motion.x / track.width * (touch.shift ? 0.1 : 1);
    const bool is_fine = touch.shift && grip.scale.kind != SliderScale::Kind::count;
    result = is_fine ? parse_number(fmt::format("{:.4g}", grip.scale.value_at(grip.share)))
                     : grip.scale.round_value_at(grip.share);
  }
  const SliderScale& scale = touch.held ? grip.scale : described.scale;
  const double value = result.value_or(described.value);
  draw_ticks(ui, track, scale, described.ticks);
  draw_track(ui, track, scale.share_of(value), touch.hovered || touch.held);

  const bool is_signed = scale.kind == SliderScale::Kind::reward;
  if (value != described.usual &&
      button(ui, reset, "↺", "Back to its first value", {.is_quiet = true, .name = name + " reset"}))
    result = described.usual;
  const std::string text =
      !described.top_word.empty() && value >= scale.highest() ? described.top_word : in_full(value, is_signed);
  if (const auto typed =
          ui.text_field(name + " value", field, text, "Click to type a number or a fraction", FieldKind::number)) {
    result = !described.top_word.empty() && lower_case(*typed) == described.top_word
                 ? scale.highest()
                 : number_from(ui, *typed, described.lowest, described.highest);
  }
  // Only a drag is one gesture; every other change undoes by itself.
  if (result && !touch.held) ui.workspace.document.end_gesture();
  return result == described.value ? std::nullopt : result;
}

}  // namespace gridsweep
