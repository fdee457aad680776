// The one table of commands. The menu, the keys, the key overview and the tests all read it.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "app/document/state/workspace.hpp"

namespace gridsweep {

struct Menu {
  std::string_view name;
  std::string_view help;
};

inline constexpr auto menus = std::to_array<Menu>({{"File", "Starting, opening and saving worlds"},
                                                   {"Edit", "The editor, and undo"},
                                                   {"Steps", "Moving through the run"},
                                                   {"View", "What the grid shows"},
                                                   {"Card", "What the card below the sliders shows"},
                                                   {"Notation", "Letters, decimals and cell labels"},
                                                   {"Explore", "Parameters, episodes and comparisons"},
                                                   {"Check", "Why a table of yours differs"},
                                                   {"Lesson", "Following and making lessons"},
                                                   {"Present", "Full screen, and hiding the answers"},
                                                   {"Export", "Pictures, tables and worksheets"},
                                                   {"Window", "Zoom, theme and keys"}});

struct MenuCommand {
  std::string menu;
  std::string label;
  /// Such as "Right", "Ctrl+Shift+Z" or "?". Ctrl is the Command key on macOS.
  std::vector<std::string> keys;
  std::string help;
  std::function<void(Workspace&)> run;
  std::function<bool(const Workspace&)> is_on;
  std::function<bool(const Workspace&)> is_possible;
  /// Whether holding the key down runs it again and again.
  bool repeats = false;

  bool can_run(const Workspace& workspace) const { return !is_possible || is_possible(workspace); }
};

using MenuCommands = std::vector<MenuCommand>;

/// In the order of the menu.
const MenuCommands& menu_commands();

// The menus that have a file of their own.
MenuCommands file_commands();
MenuCommands explore_commands();
MenuCommands card_commands();
MenuCommands lesson_commands();
MenuCommands present_commands();
MenuCommands export_commands();

/// The command with this label, which must exist.
const MenuCommand& command_named(std::string_view label);

/// Runs the command if it is possible. A failure becomes a notice.
void perform(const MenuCommand& command, Workspace& workspace);

}  // namespace gridsweep
