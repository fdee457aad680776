#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

double height_of(const Ui& ui, const MenuItem& item) {
  return ((item.detail.empty() ? 33 : 56) + (item.starts_group ? 9 : 0)) * ui.unit;
}

/// Draws the frame, and returns the touch and the colour for the label.
std::pair<Touch, Colour> button_frame(Ui& ui, const Box& box, std::string_view name, std::string_view help,
                                      const ButtonStyle& style) {
  const Theme& theme = ui.theme;
  Touch touch = ui.touch(style.name.empty() ? name : style.name, box, help);
  touch.clicked &= style.is_enabled;
  const double stress = !style.is_enabled ? 0 : touch.held ? 0.2 : touch.hovered ? 0.09 : 0;
  const Colour colour = style.is_on ? mix(theme.accent, theme.text, stress) : mix(theme.card, theme.accent, stress);
  if (!style.is_quiet || style.is_on || stress > 0) ui.pen.fill(box, colour, 8 * ui.unit);
  if (!style.is_quiet && !style.is_on) ui.pen.outline(box, theme.border, ui.unit, 8 * ui.unit);
  return {touch, style.is_on        ? ink_on(theme.accent)
                 : style.is_enabled ? theme.text
                                    : mix(theme.muted, theme.card, 0.45)};
}

}  // namespace

void squeezed_label(Ui& ui, std::string_view text, const Box& box, Font font, Colour colour, Align align) {
  font.size = std::max(0.8 * font.size, fitted(font, text, box.width).size);
  ui.pen.label(text, box, font, colour, align);
}

double button_width(const Ui& ui, std::string_view label) {
  return std::max(46 * ui.unit, text_width(label, ui.pen.font(17)) + 28 * ui.unit);
}

bool button(Ui& ui, const Box& box, std::string_view label, std::string_view help, const ButtonStyle& style) {
  const auto [touch, ink] = button_frame(ui, box, label, help, style);
  squeezed_label(ui, label, box.inset(4 * ui.unit, 0), ui.pen.font(17), ink, Align::centre);
  return touch.clicked;
}

void command_button(Ui& ui, const Box& box, std::string_view label, std::string_view command, ButtonStyle style) {
  const MenuCommand& entry = command_named(command);
  style.is_on |= entry.is_on && entry.is_on(ui.workspace);
  style.is_enabled &= entry.can_run(ui.workspace);
  style.name = entry.label;
  if (button(ui, box, label, entry.help + (entry.keys.empty() ? "" : "  (" + key_words(entry.keys.front()) + ")"),
             style))
    perform(entry, ui.workspace);
}

std::string key_words(std::string_view key) {
  static const std::map<std::string_view, std::string> words = {{"-", "−"},  {"Left", "←"}, {"Right", "→"},
                                                                {"Up", "↑"}, {"Down", "↓"}, {"Escape", "Esc"}};
  const std::size_t split = key.size() - without_modifiers(key).size();
  const auto found = words.find(key.substr(split));
  std::string modifiers(key.substr(0, split));
  std::ranges::replace(modifiers, '+', ' ');
  return modifiers + (found == words.end() ? std::string(key.substr(split)) : found->second);
}

MenuItem menu_item(Workspace& workspace, const MenuCommand& command) {
  return {.label = command.label,
          .run = [&] { perform(command, workspace); },
          .is_on = command.is_on && command.is_on(workspace),
          .hint = command.keys.empty() ? "" : key_words(command.keys.front()),
          .help = command.help,
          .is_enabled = command.can_run(workspace)};
}

void popup_button(Ui& ui, const Box& box, std::string_view name, std::string_view label, std::string_view help,
                  ButtonStyle style) {
  style.name = name;
  const auto [touch, ink] = button_frame(ui, box, name, help, style);
  Box inner = box.inset(8 * ui.unit, 0);
  const Point tip = inner.cut_right(14 * ui.unit, 2 * ui.unit).centre() + Point{0, 3.5 * ui.unit};
  ui.pen.polygon({tip + Point{-4.5, -6} * ui.unit, tip + Point{4.5, -6} * ui.unit, tip}, ink);
  squeezed_label(ui, label, inner, ui.pen.font(17), ink, Align::centre);
  if (touch.clicked) ui.open_popup(name);
}

void dropdown(Ui& ui, const Box& box, std::string_view name, std::string_view label, std::string_view help,
              const std::function<MenuItems()>& items, const ButtonStyle& style) {
  popup_button(ui, box, name, label, help, style);
  if (!ui.has_popup()) return;
  const MenuItems list = items();
  Point size = {box.width, 16 * ui.unit};
  for (const MenuItem& item : list) {
    const double first_line =
        text_width(item.label, ui.pen.font(17)) + text_width(item.hint, ui.pen.font(14)) + 24 * ui.unit;
    size = {std::max({size.x, first_line + 60 * ui.unit, text_width(item.detail, ui.pen.font(14)) + 60 * ui.unit}),
            size.y + height_of(ui, item)};
  }
  ui.popup(name, box, size,
           [&](Box inner) { ui.scroll("items", inner, [&](Box& space) { draw_items(ui, space, list); }); });
}

void choice_menu(Ui& ui, const Box& box, std::string_view name, std::string_view help,
                 const std::vector<Choice>& choices, std::size_t chosen,
                 const std::function<void(std::size_t)>& choose) {
  dropdown(ui, box, name, choices.at(chosen).label, help, [&] {
    MenuItems items;
    for (std::size_t index = 0; index < choices.size(); ++index)
      items.push_back({.label = choices[index].label,
                       .run = [&choose, index] { choose(index); },
                       .is_on = index == chosen,
                       .help = choices[index].help});
    return items;
  });
}

Touch list_row(Ui& ui, const Box& row, std::string_view name, const Choice& choice, bool is_chosen, double font_size) {
  const Theme& theme = ui.theme;
  const Touch touch = ui.touch(name, row, choice.help);
  if (is_chosen || touch.hovered) ui.pen.fill(row, mix(theme.card, theme.accent, is_chosen ? 0.14 : 0.06), 6 * ui.unit);
  ui.pen.label(choice.label, row.inset(12 * ui.unit, 0), ui.pen.font(font_size), is_chosen ? theme.accent : theme.text);
  return touch;
}

void draw_items(Ui& ui, Box& space, const MenuItems& items) {
  const Theme& theme = ui.theme;
  for (const MenuItem& item : items) {
    Box row = space.cut_top(height_of(ui, item));
    if (item.starts_group) {
      const Box rule = row.cut_top(9 * ui.unit);
      ui.pen.line({rule.at(0, 0.5), rule.at(1, 0.5)}, theme.border, ui.unit);
    }
    const Touch touch = ui.touch("Menu: " + item.label, row, item.help.empty() ? item.detail : item.help);
    if (touch.hovered && item.is_enabled) ui.pen.fill(row, mix(theme.card, theme.accent, 0.11), 6 * ui.unit);
    Box line = row.cut_top(33 * ui.unit);
    const Box tick = line.cut_left(30 * ui.unit);
    if (item.is_on) ui.pen.text("✓", tick.centre(), ui.pen.font(16, true), theme.accent, Align::centre);
    line.cut_right(8 * ui.unit);
    line.cut_right(ui.pen.label(item.hint, line, ui.pen.font(14), theme.muted, Align::right), 8 * ui.unit);
    ui.pen.label(item.label, line, ui.pen.font(17), item.is_enabled ? theme.text : mix(theme.muted, theme.card, 0.4));
    ui.pen.label(item.detail, {line.x, row.y - 3 * ui.unit, row.right() - line.x - 4 * ui.unit, 20 * ui.unit},
                 ui.pen.font(14), theme.muted);
    if (touch.clicked && item.is_enabled) {
      ui.close_popup();
      ui.workspace.attempt(item.run);
    }
  }
}

void draw_headings(Ui& ui, Box& space, double width, std::span<const Choice> headings, std::size_t& chosen) {
  Box column = space.cut_left(width, 16 * ui.unit);
  ui.pen.line({column.at(1, 0) + Point{8 * ui.unit, 0}, column.at(1, 1) + Point{8 * ui.unit, 0}}, ui.theme.border,
              ui.unit);
  for (std::size_t index = 0; index < headings.size(); ++index) {
    const Box row = column.cut_top(38 * ui.unit);
    const Touch touch = list_row(ui, row, "Heading: " + headings[index].label, headings[index], index == chosen);
    // A mouse that crosses a heading on its way to the items must not switch to it.
    if (touch.pressed || (touch.hovered && touch.motion.length() > 0 && touch.motion.x <= std::abs(touch.motion.y) / 2))
      chosen = index;
  }
  chosen = std::min(chosen, headings.size() - 1);
}

Box card(Ui& ui, const Box& box) {
  ui.pen.fill(box, ui.theme.card, 11 * ui.unit);
  ui.pen.outline(box, ui.theme.border, ui.unit, 11 * ui.unit);
  return box.inset(18 * ui.unit, 12 * ui.unit);
}

std::optional<Box> optional_row(Ui& ui, Box& space, std::string_view label) {
  if (ui.slider_filter && std::ranges::count(*ui.slider_filter, label) == 0) return {};
  if (!ui.is_measuring()) return labelled_row(ui, space, label);
  space.cut_top(row_height * ui.unit);
  return {};
}

Box labelled_row(Ui& ui, Box& space, std::string_view label) {
  Box row = space.cut_top(row_height * ui.unit);
  const Box name = row.cut_left(std::min(136 * ui.unit, 0.3 * row.width), 6 * ui.unit);
  squeezed_label(ui, label, name, ui.pen.font(17), ui.theme.text);
  return row;
}

}  // namespace gridsweep
