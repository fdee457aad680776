#include "app/figure/page.hpp"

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

}  // namespace

std::pair<Pixels, Box> heatmap_pixels(const shape::Heatmap& heatmap) {
  const Window window(heatmap);
  Pixels pixels{window.end.column - window.first.column, window.end.row - window.first.row};
  for (int row = window.first.row; row < window.end.row; ++row) {
    for (int column = window.first.column; column < window.end.column; ++column) {
      const Colour colour = (*heatmap.palette)[heatmap.shades[Cell{row, column}]];
      pixels.rows.push_back(0xff000000U + colour.red * 0x10000U + colour.green * 0x100U + colour.blue);
    }
  }
  const Box box = window.box_of(window.first, pixels.height, pixels.width);
  return {std::move(pixels), box};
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
