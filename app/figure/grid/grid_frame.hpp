// Where the cells of a map lie on a picture.
#pragma once

#include <optional>

#include "app/figure/canvas/geometry.hpp"
#include "core/model/grid.hpp"

namespace gridsweep {

struct Camera {
  /// 1 fits the whole map.
  double zoom = 1;
  /// The point of the map in the middle of the view, as shares of its width and height.
  Point centre = {0.5, 0.5};

  friend bool operator==(const Camera&, const Camera&) = default;
};

class GridFrame {
 public:
  GridFrame() = default;
  /// The fitted map has cells of at most `largest_cell`.
  GridFrame(int rows, int columns, const Box& space, const Camera& camera, double largest_cell);

  double cell_size() const { return cell_; }
  /// The whole map, which may reach past `visible()`.
  const Box& whole() const { return whole_; }
  const Box& visible() const { return visible_; }
  /// Between tiles.
  double gap() const { return cell_ < 7 ? 0 : std::max(1.0, std::min(0.035 * cell_, 1 + 0.022 * cell_)); }
  double radius() const { return cell_ < 16 ? 0 : 0.04 * cell_; }

  Point centre_of(Cell cell) const {
    return {whole_.x + (cell.column + 0.5) * cell_, whole_.y + (cell.row + 0.5) * cell_};
  }
  Box tile(Cell cell) const { return Box::around(centre_of(cell), cell_ - gap(), cell_ - gap()); }
  std::optional<Cell> cell_at(Point point) const;
  /// The cell of the map that is nearest to the point.
  Cell nearest_cell(Point point) const;
  Cell first_visible() const { return nearest_cell(visible_.at(0, 0) + Point{0.01, 0.01}); }
  Cell last_visible() const { return nearest_cell(visible_.at(1, 1) - Point{0.01, 0.01}); }

  /// The camera that shows the map `factor` times as large about `anchor`, and then moved by `shift`.
  Camera moved(double factor, Point anchor, Point shift = {}) const;

 private:
  int rows_ = 1;
  int columns_ = 1;
  double fitted_cell_ = 1;
  double cell_ = 1;
  Box space_;
  Box whole_;
  Box visible_;
};

}  // namespace gridsweep
