// Someone at the window, with a mouse, a keyboard and eyes. Tests with and without a display share these actions.
#pragma once

#include <functional>

#include "app/ui/transcript.hpp"
#include "core/model/grid.hpp"

namespace gridsweep::testing {

class User {
 public:
  virtual ~User() = default;

  virtual void move_to(Point point) = 0;
  virtual void set_button(bool is_down) = 0;
  /// As the command table writes it, such as "Ctrl+Z".
  virtual void press(const std::string& key) = 0;
  virtual void type(const std::string& text) = 0;

  /// Whether the screen comes to meet the condition, once the program has done its work.
  virtual bool sees(const std::function<bool()>& condition) = 0;

  /// Whether the text is part of what is on the screen. Sub- and superscripts count as plain text.
  bool shows(const std::string& text);
  bool lacks(const std::string& text);
  /// Whether the text stands in that cell of a map of `size` rows and columns.
  bool shows_in(Cell cell, Cell size, const std::string& text);
  /// All the text, for messages.
  std::string screen_text() const;

  /// Throws if there is no such control.
  Box control(const std::string& name);
  Box cell_box(Cell cell, Cell size);

  void click_at(Point point);
  void click(const std::string& name) { click_at(control(name).centre()); }
  void click_cell(Cell cell, Cell size) { click_at(cell_box(cell, size).centre()); }
  void drag(Point from, Point to);
  /// Opens a dropdown and picks an item, under a heading if the menu has those.
  void choose(const std::string& menu, const std::string& item, const std::string& heading = "");
  /// Types into a field, and presses Enter.
  void enter(const std::string& field, const std::string& text);

 protected:
  Transcript screen_;
};

}  // namespace gridsweep::testing
