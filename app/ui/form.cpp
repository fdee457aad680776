#include "app/ui/form.hpp"

#include <utility>

#include "app/figure/text/words.hpp"
#include "app/ui/slider.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {

Box form_row(Ui& ui, Box& space, std::string_view label) {
  const Box row = labelled_row(ui, space, label);
  space.cut_top(2 * ui.unit);
  return row.inset(0, 2 * ui.unit);
}

void form_heading(Ui& ui, Box& space, std::string_view text) {
  const Box rule = space.cut_top(18 * ui.unit);
  ui.pen.line({rule.at(0, 0.55), rule.at(1, 0.55)}, ui.theme.border, ui.unit);
  ui.pen.label(text, space.cut_top(32 * ui.unit), ui.pen.font(17, true), ui.theme.text);
}

void form_note(Ui& ui, Box& space, std::string_view text) {
  space.cut_top(3 * ui.unit);
  ui.pen.paragraph(text, space, ui.pen.font(15), ui.theme.muted);
  space.cut_top(5 * ui.unit);
}

std::optional<std::string> text_row(Ui& ui, Box& space, std::string_view label, const std::string& text,
                                    std::string_view help, FieldKind kind, int lines) {
  Box field = form_row(ui, space, label);
  field.height += space.cut_top((lines - 1) * 23.2 * ui.unit).height;
  return ui.text_field(label, field, text, help, kind);
}

std::optional<std::optional<double>> reward_row(Ui& ui, Box& space, std::string_view label, std::optional<double> value,
                                                const std::string& unset_words, std::string_view help) {
  Box row = form_row(ui, space, label);
  const auto typed = ui.text_field(label, row.cut_left(112 * ui.unit, 10 * ui.unit), value ? in_full(*value, true) : "",
                                   help, FieldKind::number);
  if (!value) ui.pen.label(unset_words, row, ui.pen.font(15), ui.theme.muted);
  if (!typed) return {};
  if (trimmed(*typed).empty()) return std::make_optional(std::optional<double>());
  if (const std::optional<double> number = parse_number(*typed)) return std::make_optional(number);
  ui.workspace.notify(in_quotes(*typed) + " is not a number.", true);
  return {};
}

std::optional<int> count_row(Ui& ui, Box& space, const std::string& label, int value, int lowest, int highest,
                             std::string_view help) {
  Box row = form_row(ui, space, label);
  std::optional<int> result;
  const auto step = [&](const char* sign, int next) {
    if (button(ui, row.cut_left(36 * ui.unit, 4 * ui.unit), sign, help,
               {.is_enabled = next >= lowest && next <= highest, .name = label + " " + sign}))
      result = next;
  };
  step("−", value - 1);
  if (const auto typed =
          number_field(ui, row.cut_left(72 * ui.unit, 4 * ui.unit), label, in_full(value), lowest, highest))
    result = static_cast<int>(std::lround(*typed));
  step("+", value + 1);
  return result;
}

std::optional<bool> switch_row(Ui& ui, Box& space, std::string_view label, bool is_on, std::string_view help) {
  Box row = space.cut_top(row_height * ui.unit);
  const Touch touch = ui.touch(label, row, help);
  const Box track = Box::around(row.cut_left(40 * ui.unit, 12 * ui.unit).centre(), 40 * ui.unit, 22 * ui.unit);
  ui.pen.fill(track, is_on ? ui.theme.accent : mix(ui.theme.border, ui.theme.muted, touch.hovered ? 0.6 : 0.35),
              11 * ui.unit);
  ui.pen.disc(track.at(is_on ? 0.725 : 0.275, 0.5), 8 * ui.unit, ui.theme.card);
  ui.pen.label(label, row, ui.pen.font(17), ui.theme.text);
  return touch.clicked ? std::optional(!is_on) : std::nullopt;
}

std::optional<std::size_t> segments(Ui& ui, Box box, const std::vector<Choice>& choices, std::size_t chosen) {
  const double gap = 4 * ui.unit;
  double spare = box.width + gap;
  for (const Choice& choice : choices) spare -= button_width(ui, choice.label) + gap;
  std::optional<std::size_t> result;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const auto& [label, help] = choices[index];
    const double width = button_width(ui, label) + spare / static_cast<double>(choices.size());
    if (button(ui, box.cut_left(width, gap), label, help, {.is_on = index == chosen})) result = index;
  }
  return result;
}

}  // namespace gridsweep
