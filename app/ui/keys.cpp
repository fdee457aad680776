// The keyboard, and its overview. Both come from the command table.
#include "app/document/export/exporter.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {

namespace {

/// While the user drives the agent, these keys steer and do nothing else. Returns whether this is one.
bool steer(Workspace& workspace, const KeyPress& press) {
  constexpr PerAction<std::array<std::string_view, 2>> keys{{{{"Up", "Keypad8"},
                                                              {"Right", "Keypad6"},
                                                              {"Down", "Keypad2"},
                                                              {"Left", "Keypad4"},
                                                              {"Shift+Up", "Keypad9"},
                                                              {"Shift+Right", "Keypad3"},
                                                              {"Shift+Down", "Keypad1"},
                                                              {"Shift+Left", "Keypad7"},
                                                              {"Space", "Keypad5"}}}};
  for (std::size_t index = 0; index < action_count; ++index) {
    if (std::ranges::count(keys.entries[index], press.name) == 0) continue;
    workspace.walk.take(static_cast<Action>(index), workspace.now());
    return true;
  }
  return press.is_from_keypad;
}

/// Some remotes send Left and Right in place of the page keys. Someone who is setting up a scene only wants to step.
std::string_view key_meant(const Workspace& workspace, std::string_view key) {
  if (workspace.lecture.is_being_made() && !workspace.is_presenting()) return key;
  return key == "Right" ? "PageDown" : key == "Left" ? "PageUp" : key;
}

void run_key(Workspace& workspace, const KeyPress& press) {
  const bool is_covered =
      (workspace.lecture.shows_editor && workspace.lecture.is_open()) || workspace.exporter->is_open();
  if (workspace.files.has_dialog() || (is_covered && press.name != "Ctrl+Q")) return;
  if (workspace.tool == Tool::drive && steer(workspace, press)) return;
  const std::string_view key = key_meant(workspace, press.name);
  for (const MenuCommand& command : menu_commands())
    if (std::ranges::count(command.keys, key) > 0 && (command.repeats || !press.is_repeat)) perform(command, workspace);
}

}  // namespace

void run_keys(Ui& ui) {
  for (const KeyPress& press : ui.presses)
    if (ui.takes(press)) run_key(ui.workspace, press);
}

void key_overview(Ui& ui) {
  constexpr int columns = 4;
  struct Line {
    std::string label;
    std::string keys;
  };
  std::vector<Line> lines;
  for (std::string_view menu; const MenuCommand& command : menu_commands()) {
    if (command.keys.empty()) continue;
    if (command.menu != menu) lines.push_back({command.menu, ""});
    menu = command.menu;
    lines.push_back({command.label, key_words(command.keys.front())});
  }
  const std::size_t per_column = (lines.size() + columns - 1) / columns + 1;

  ui.dialog("Keys", Point{1440, 100 + 27 * static_cast<double>(per_column)} * ui.unit, [&](Box space) {
    Box heading = space.cut_top(40 * ui.unit, 8 * ui.unit);
    if (button(ui, heading.cut_right(90 * ui.unit), "Close", "Closes the overview  (Esc)"))
      ui.workspace.shows_keys = false;
    heading.cut_left(ui.pen.label("Keys", heading, ui.pen.font(22, true), ui.theme.text), 24 * ui.unit);
    ui.pen.label("On the grid: click to select, drag to pan, and turn the wheel to zoom.", heading, ui.pen.font(15),
                 ui.theme.muted);
    const double width = (space.width - (columns - 1) * 32 * ui.unit) / columns;
    const double height = space.height / static_cast<double>(per_column);
    const Font font = {std::min(16 * ui.unit, 0.7 * height)};
    Box column = space.cut_left(width, 32 * ui.unit);
    for (const Line& line : lines) {
      if (column.height < (line.keys.empty() ? 1.5 : 0.5) * height) column = space.cut_left(width, 32 * ui.unit);
      Box row = column.cut_top(height);
      row.cut_right(ui.pen.label(line.keys, row, font, ui.theme.accent, Align::right), 8 * ui.unit);
      ui.pen.label(line.label, row, fitted({font.size, line.keys.empty()}, line.label, row.width), ui.theme.text);
    }
  });
}

}  // namespace gridsweep
