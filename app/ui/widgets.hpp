// Buttons, menus and cards.
#pragma once

#include <span>

#include "app/document/commands/commands.hpp"
#include "app/ui/ui.hpp"

namespace gridsweep {

struct ButtonStyle {
  bool is_on = false;
  bool is_enabled = true;
  /// No frame until the mouse is on it.
  bool is_quiet = false;
  /// Where the label is not a good name, or not the only one of its kind.
  std::string name;
};

/// One of several things to choose from, and its tooltip.
struct Choice {
  std::string label;
  std::string help;
};

/// Text that shrinks a little before it is cut short.
void squeezed_label(Ui& ui, std::string_view text, const Box& box, Font font, Colour colour, Align align = Align::left);

double button_width(const Ui& ui, std::string_view label);
bool button(Ui& ui, const Box& box, std::string_view label, std::string_view help, const ButtonStyle& style = {});

/// A button for an entry of the command table, named as the command is.
void command_button(Ui& ui, const Box& box, std::string_view label, std::string_view command, ButtonStyle style = {});

/// "Ctrl+Right" as "Ctrl →".
std::string key_words(std::string_view key);

struct MenuItem {
  std::string label;
  std::function<void()> run;
  bool is_on = false;
  /// Set at the right, such as its key.
  std::string hint;
  /// The tooltip. Without it, `detail` serves.
  std::string help;
  /// A second line.
  std::string detail;
  bool is_enabled = true;
  /// A line above it.
  bool starts_group = false;
};

using MenuItems = std::vector<MenuItem>;

MenuItem menu_item(Workspace& workspace, const MenuCommand& command);

/// A button with a ▾ that opens the popup of the same name.
void popup_button(Ui& ui, const Box& box, std::string_view name, std::string_view label, std::string_view help,
                  ButtonStyle style = {});

/// A button that opens a list. `items` is asked only while it is open.
void dropdown(Ui& ui, const Box& box, std::string_view name, std::string_view label, std::string_view help,
              const std::function<MenuItems()>& items, const ButtonStyle& style = {});

/// A dropdown that shows which of `choices` is in force, and calls `choose` with the index of another.
void choice_menu(Ui& ui, const Box& box, std::string_view name, std::string_view help,
                 const std::vector<Choice>& choices, std::size_t chosen,
                 const std::function<void(std::size_t)>& choose);

/// A row of a list of which one is chosen.
Touch list_row(Ui& ui, const Box& row, std::string_view name, const Choice& choice, bool is_chosen,
               double font_size = 17);

/// Draws items from the top of `space`, inside a popup.
void draw_items(Ui& ui, Box& space, const MenuItems& items);

/// The left side of a menu with two panes: takes a column of headings off `space`, and moves `chosen` to the one
/// that the mouse is on.
void draw_headings(Ui& ui, Box& space, double width, std::span<const Choice> headings, std::size_t& chosen);

/// Draws a card, and returns the space inside it.
Box card(Ui& ui, const Box& box);

/// Takes a row off `space`, with a label at its left, and returns the rest of the row.
Box labelled_row(Ui& ui, Box& space, std::string_view label);

/// The same, but empty where the row is only being measured or the scene leaves it out.
std::optional<Box> optional_row(Ui& ui, Box& space, std::string_view label);

inline constexpr double row_height = 36;

}  // namespace gridsweep
