#include "app/figure/grid/grid_frame.hpp"

namespace gridsweep {
namespace {

/// Where a side of the map begins: centred if it fits, and otherwise with no empty margin.
double start_of(double space_start, double space_size, double size, double centre) {
  if (size <= space_size) return space_start + (space_size - size) / 2;
  return std::clamp(space_start + space_size / 2 - centre * size, space_start + (space_size - size), space_start);
}

}  // namespace

GridFrame::GridFrame(int rows, int columns, const Box& space, const Camera& camera, double largest_cell)
    : rows_(rows),
      columns_(columns),
      fitted_cell_(std::max(1e-3, std::min({space.width / columns, space.height / rows, largest_cell}))),
      cell_(fitted_cell_ * camera.zoom),
      space_(space),
      whole_{start_of(space.x, space.width, cell_ * columns, camera.centre.x),
             start_of(space.y, space.height, cell_ * rows, camera.centre.y), cell_ * columns, cell_ * rows},
      visible_(whole_.within(space)) {}

Cell GridFrame::nearest_cell(Point point) const {
  return {static_cast<int>(std::clamp((point.y - whole_.y) / cell_, 0.0, rows_ - 1.0)),
          static_cast<int>(std::clamp((point.x - whole_.x) / cell_, 0.0, columns_ - 1.0))};
}

std::optional<Cell> GridFrame::cell_at(Point point) const {
  return visible_.contains(point) ? std::optional(nearest_cell(point)) : std::nullopt;
}

Camera GridFrame::moved(double factor, Point anchor, Point shift) const {
  const double largest = std::max(fitted_cell_, std::min(space_.width, space_.height) / 2);
  const double cell = std::clamp(cell_ * factor, fitted_cell_, largest);
  const Point corner = anchor + (whole_.at(0, 0) - anchor) * (cell / cell_) + shift;
  const Point middle = space_.centre() - corner;
  return {cell / fitted_cell_, {middle.x / (cell * columns_), middle.y / (cell * rows_)}};
}

}  // namespace gridsweep
