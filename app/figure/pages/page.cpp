#include "app/figure/pages/page.hpp"

namespace gridsweep {
namespace {

/// The cells in view, from `first` up to but not including `end`.
struct Window {
  explicit Window(const shape::Heatmap& heatmap)
      : size{heatmap.box.width / heatmap.shades.columns(), heatmap.box.height / heatmap.shades.rows()},
        origin(heatmap.box.at(0, 0)) {
    const auto index = [](double offset, double step, int count) {
      return step > 0 ? std::clamp(offset / step, 0.0, 1.0 * count) : 0;
    };
    const Point from = heatmap.visible.at(0, 0) - origin;
    const Point to = heatmap.visible.at(1, 1) - origin;
    first = {static_cast<int>(index(from.y, size.y, heatmap.shades.rows())),
             static_cast<int>(index(from.x, size.x, heatmap.shades.columns()))};
    end = {static_cast<int>(std::ceil(index(to.y, size.y, heatmap.shades.rows()))),
           static_cast<int>(std::ceil(index(to.x, size.x, heatmap.shades.columns())))};
  }

  Box box_of(Cell cell, int rows = 1, int columns = 1) const {
    return {origin.x + cell.column * size.x, origin.y + cell.row * size.y, columns * size.x, rows * size.y};
  }

  Point size;
  Point origin;
  Cell first;
  Cell end;
};

std::uint32_t mean_colour(const shape::Heatmap& heatmap, Cell first, Cell end) {
  std::array<std::uint32_t, 3> sum{};
  for (int row = first.row; row < end.row; ++row) {
    for (int column = first.column; column < end.column; ++column) {
      const Colour colour = (*heatmap.palette)[heatmap.shades[Cell{row, column}]];
      sum = {sum[0] + colour.red, sum[1] + colour.green, sum[2] + colour.blue};
    }
  }
  const std::uint32_t count = (end.row - first.row) * (end.column - first.column);
  return 0xff000000U + sum[0] / count * 0x10000U + sum[1] / count * 0x100U + sum[2] / count;
}

/// Scales shapes, and then moves them.
struct Placement {
  Point origin;
  double scale;

  Point operator()(Point point) const { return origin + point * scale; }
  Box operator()(const Box& box) const {
    return {origin.x + box.x * scale, origin.y + box.y * scale, box.width * scale, box.height * scale};
  }

  void move(shape::Rectangle& rectangle) const {
    rectangle = {(*this)(rectangle.box), rectangle.colour, rectangle.radius * scale, rectangle.stroke * scale};
  }
  void move(shape::Polygon& polygon) const { std::ranges::transform(polygon.points, polygon.points.begin(), *this); }
  void move(shape::Line& line) const {
    std::ranges::transform(line.points, line.points.begin(), *this);
    line.width *= scale;
  }
  void move(shape::Text& text) const {
    text.origin = (*this)(text.origin);
    text.font.size *= scale;
  }
  void move(shape::Heatmap& heatmap) const {
    heatmap.box = (*this)(heatmap.box);
    heatmap.visible = (*this)(heatmap.visible);
    heatmap.gap *= scale;
    heatmap.radius *= scale;
  }
  void move(shape::Clip& clip) const {
    if (clip.box) clip.box = (*this)(*clip.box);
  }
};

}  // namespace

Box draw_page(Figure& figure, const Page& page, const Box& box) {
  const double scale = std::min(box.width / page.width, box.height / page.height);
  const Box place = Box::around(box.centre(), page.width * scale, page.height * scale);
  const Placement placement{place.at(0, 0), scale};
  figure.fill(place, page.figure.theme.page);
  for (Shape2d shape : page.figure.shapes) {
    std::visit([&](auto& any) { placement.move(any); }, shape);
    const auto* text = std::get_if<shape::Text>(&shape);
    if (!text || text->font.size >= 1) figure.shapes.push_back(std::move(shape));
  }
  return place;
}

std::pair<Pixels, Box> heatmap_pixels(const shape::Heatmap& heatmap, int most_side) {
  const Window window(heatmap);
  const int rows = window.end.row - window.first.row;
  const int columns = window.end.column - window.first.column;
  Pixels pixels{std::min(columns, most_side), std::min(rows, most_side)};
  const auto corner = [&](int y, int x) {
    return window.first + Cell{y * rows / pixels.height, x * columns / pixels.width};
  };
  for (int y = 0; y < pixels.height; ++y)
    for (int x = 0; x < pixels.width; ++x)
      pixels.rows.push_back(mean_colour(heatmap, corner(y, x), corner(y + 1, x + 1)));
  return {std::move(pixels), window.box_of(window.first, rows, columns)};
}

std::vector<shape::Rectangle> heatmap_tiles(const shape::Heatmap& heatmap) {
  const Window window(heatmap);
  std::vector<shape::Rectangle> tiles;
  for (int row = window.first.row; row < window.end.row; ++row)
    for (int column = window.first.column; column < window.end.column; ++column)
      tiles.push_back({window.box_of({row, column}).inset(heatmap.gap / 2),
                       (*heatmap.palette)[heatmap.shades[Cell{row, column}]], heatmap.radius});
  return tiles;
}

}  // namespace gridsweep
