// A picture as data. Builders add shapes to it; the screen and the exporters only paint them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/figure/canvas/geometry.hpp"
#include "app/figure/canvas/theme.hpp"
#include "app/figure/text/font.hpp"
#include "core/model/action.hpp"

namespace gridsweep {

using Palette = std::array<Colour, 256>;
/// An index into a palette for every cell.
using Shades = Grid<std::uint8_t>;

namespace shape {

/// A `stroke` of 0 fills. A square with a radius of half its side is a circle.
struct Rectangle {
  Box box;
  Colour colour;
  double radius = 0;
  double stroke = 0;
};

struct Polygon {
  std::vector<Point> points;
  Colour colour;
};

struct Line {
  std::vector<Point> points;
  Colour colour;
  double width = 1;
};

/// Plain text, never markup. `origin` is the left end of its baseline.
struct Text {
  std::string text;
  Point origin;
  Font font;
  Colour colour;
};

/// Cells that fill `box`, drawn as rounded tiles where they are large enough.
struct Heatmap {
  Shades shades;
  std::shared_ptr<const Palette> palette;
  Box box;
  /// The part to paint.
  Box visible;
  double gap = 0;
  double radius = 0;
};

/// Keeps the shapes that follow inside the box, until a Clip without one.
struct Clip {
  std::optional<Box> box;
};

}  // namespace shape

using Shape2d = std::variant<shape::Rectangle, shape::Polygon, shape::Line, shape::Text, shape::Heatmap, shape::Clip>;

/// A part of a picture that stands for a cell or an action, so that the mouse can point at it.
struct Spot {
  Box box;
  std::optional<State> state;
  std::optional<Action> action;
};

enum class Align : std::uint8_t { left, centre, right };

class Figure {
 public:
  /// `unit` is the size in pixels of one step of the layout, which is 1 in a window of 1600×900.
  Figure(const Theme& colours, double unit_size) : theme(colours), unit(unit_size) {}

  Font font(double size, bool bold = false) const { return {size * unit, bold}; }

  void fill(const Box& box, Colour colour, double radius = 0) {
    shapes.emplace_back(shape::Rectangle{box, colour, radius});
  }
  void outline(const Box& box, Colour colour, double stroke, double radius = 0) {
    shapes.emplace_back(shape::Rectangle{box, colour, radius, stroke});
  }
  void disc(Point centre, double radius, Colour colour) {
    fill(Box::around(centre, 2 * radius, 2 * radius), colour, radius);
  }
  void ring(Point centre, double radius, Colour colour, double stroke) {
    outline(Box::around(centre, 2 * radius, 2 * radius), colour, stroke, radius);
  }
  void polygon(std::vector<Point> points, Colour colour) {
    shapes.emplace_back(shape::Polygon{std::move(points), colour});
  }
  void line(std::vector<Point> points, Colour colour, double width);
  void dashed(const std::vector<Point>& points, Colour colour, double width);
  /// A block arrow whose shaft is `width` wide.
  void arrow(Point tail, Point tip, double width, Colour colour);
  void clip(std::optional<Box> box) { shapes.emplace_back(shape::Clip{box}); }

  /// Capitals are centred on `at.y`. Returns the width.
  double text(std::string text, Point at, Font font, Colour colour, Align align = Align::left);
  /// Text inside a box, cut short if it must be.
  double label(std::string_view text, const Box& box, Font font, Colour colour, Align align = Align::left);
  /// Wrapped text, taken off the top of `space`.
  void paragraph(std::string_view text, Box& space, Font font, Colour colour);
  /// Text on a rounded tag.
  void pill(const std::string& text, Point centre, Font font, Colour colour);

  const Theme& theme;
  double unit;
  std::vector<Shape2d> shapes;
  std::vector<Spot> spots;
};

/// The direction of an action on a picture, of length 1, or 0 for staying.
Point heading_of(Action action);

}  // namespace gridsweep
