// Points and boxes on a picture, in pixels from the top left.
#pragma once

#include <algorithm>
#include <cmath>

namespace gridsweep {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(Point, Point) = default;

  double length() const { return std::hypot(x, y); }
  Point unit() const { return length() > 0 ? *this * (1 / length()) : Point{}; }
  /// A quarter turn clockwise.
  Point across() const { return {-y, x}; }
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Box around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  /// The point at these shares of the width and the height.
  Point at(double across, double down) const { return {x + across * width, y + down * height}; }
  Point centre() const { return at(0.5, 0.5); }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

  Box inset(double dx, double dy) const {
    return {x + dx, y + dy, std::max(0.0, width - 2 * dx), std::max(0.0, height - 2 * dy)};
  }
  Box inset(double margin) const { return inset(margin, margin); }
  Box within(const Box& other) const {
    const Point corner = {std::max(x, other.x), std::max(y, other.y)};
    return {corner.x, corner.y, std::max(0.0, std::min(right(), other.right()) - corner.x),
            std::max(0.0, std::min(bottom(), other.bottom()) - corner.y)};
  }

  // Each of these takes a strip, and then a gap, off one side, and returns the strip.
  Box cut_top(double size, double gap = 0) {
    const Box strip = {x, y, width, size};
    *this = {x, y + size + gap, width, std::max(0.0, height - size - gap)};
    return strip;
  }
  Box cut_left(double size, double gap = 0) {
    const Box strip = {x, y, size, height};
    *this = {x + size + gap, y, std::max(0.0, width - size - gap), height};
    return strip;
  }
  Box cut_bottom(double size, double gap = 0) {
    const Box strip = {x, bottom() - size, width, size};
    height = std::max(0.0, height - size - gap);
    return strip;
  }
  Box cut_right(double size, double gap = 0) {
    const Box strip = {right() - size, y, size, height};
    width = std::max(0.0, width - size - gap);
    return strip;
  }
};

}  // namespace gridsweep
