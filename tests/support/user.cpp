#include "tests/support/user.hpp"

#include <stdexcept>

namespace gridsweep::testing {
namespace {

Box cell_within(const Box& grid, Cell cell, Cell size) {
  const Point corner = grid.at(1.0 * cell.column / size.column, 1.0 * cell.row / size.row);
  return {corner.x, corner.y, grid.width / size.column, grid.height / size.row};
}

}  // namespace

std::string User::screen_text() const {
  std::string all;
  double right = 0;
  for (const Transcript::Text& text : screen_.texts) {
    all += (std::abs(text.box.x - right) < 3 ? "" : "\n") + text.text;
    right = text.box.right();
  }
  return all;
}

bool User::shows(const std::string& text) {
  return sees([&] { return screen_text().find(text) != std::string::npos; });
}

bool User::lacks(const std::string& text) {
  return sees([&] { return screen_text().find(text) == std::string::npos; });
}

bool User::shows_in(Cell cell, Cell size, const std::string& text) {
  return sees([&] {
    const Box box = cell_within(screen_.controls["Grid 1"], cell, size);
    return std::ranges::any_of(
        screen_.texts, [&](const Transcript::Text& any) { return any.text == text && box.contains(any.box.centre()); });
  });
}

Box User::control(const std::string& name) {
  if (!sees([&] { return screen_.controls.contains(name); }))
    throw std::runtime_error("no control is named " + name + " among" + screen_text());
  return screen_.controls.at(name);
}

Box User::cell_box(Cell cell, Cell size) {
  return cell_within(control("Grid 1"), cell, size);
}

void User::click_at(Point point) {
  move_to(point);
  set_button(true);
  set_button(false);
}

void User::drag(Point from, Point to) {
  move_to(from);
  set_button(true);
  for (const double share : {0.25, 0.5, 0.75, 1.0}) move_to(from + (to - from) * share);
  set_button(false);
}

void User::choose(const std::string& menu, const std::string& item, const std::string& heading) {
  click(menu);
  if (!heading.empty()) click("Heading: " + heading);
  click("Menu: " + item);
}

void User::enter(const std::string& field, const std::string& text) {
  click(field);
  type(text);
  press("Enter");
}

}  // namespace gridsweep::testing
