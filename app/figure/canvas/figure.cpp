#include "app/figure/canvas/figure.hpp"

#include <utility>

namespace gridsweep {

Point heading_of(Action action) {
  return Point{static_cast<double>(action_offsets[action].column), static_cast<double>(action_offsets[action].row)}
      .unit();
}

void Figure::line(std::vector<Point> points, Colour colour, double width) {
  if (points.size() > 1) shapes.emplace_back(shape::Line{std::move(points), colour, width});
}

void Figure::dashed(const std::vector<Point>& points, Colour colour, double width) {
  constexpr int most_dashes = 2000;
  const double dash = std::max(3 * width, 2.0);
  std::vector<Point> stroke;
  double left = dash;
  int count = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    Point at = points[i - 1];
    if (stroke.empty()) stroke.push_back(at);
    while ((points[i] - at).length() > left && count < most_dashes) {
      at = at + (points[i] - at).unit() * left;
      stroke.push_back(at);
      if (count++ % 2 == 0) line(stroke, colour, width);
      stroke = {at};
      left = dash;
    }
    left -= (points[i] - at).length();
    stroke.push_back(points[i]);
  }
  if (count % 2 == 0) line(stroke, colour, width);
}

void Figure::arrow(Point tail, Point tip, double width, Colour colour) {
  const Point along = (tip - tail).unit();
  const Point side = along.across() * (width / 2);
  const Point neck = tip - along * std::min(1.7 * width, 0.75 * (tip - tail).length());
  polygon({tail - side, neck - side, neck - side * 2.7, tip, neck + side * 2.7, neck + side, tail + side}, colour);
}

double Figure::text(std::string text, Point at, Font font, Colour colour, Align align) {
  const double width = text_width(text, font);
  const double left = at.x - width * static_cast<int>(align) / 2;
  if (!text.empty() && font.size >= 1)
    shapes.emplace_back(shape::Text{std::move(text), {left, at.y + font_cap_height * font.size / 2}, font, colour});
  return width;
}

double Figure::label(std::string_view text, const Box& box, Font font, Colour colour, Align align) {
  std::string line = shortened(text, font, box.width);
  std::ranges::replace_if(line, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
  return this->text(std::move(line), box.at(static_cast<int>(align) / 2.0, 0.5), font, colour, align);
}

void Figure::paragraph(std::string_view text, Box& space, Font font, Colour colour) {
  for (const std::string& line : wrapped(text, font, space.width))
    label(line, space.cut_top(1.45 * font.size), font, colour);
}

void Figure::pill(const std::string& text, Point centre, Font font, Colour colour) {
  const Box box = Box::around(centre, text_width(text, font) + 1.1 * font.size, 1.6 * font.size);
  fill(box, colour, box.height / 2);
  this->text(text, centre, font, ink_on(colour), Align::centre);
}

}  // namespace gridsweep
