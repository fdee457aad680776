// Cells, and tables with one entry per cell.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace gridsweep {

/// A place on the grid, counted from 0 at the top left. Also an offset between two places.
struct Cell {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
  friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
};

/// A cell as one number: row × columns + column.
using State = std::int32_t;

/// One number per State. Walls and redirect cells hold 0.
using Values = std::vector<double>;

/// An immutable table. Copies share their entries, so that a world of any size is cheap to hand to another thread.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int columns, std::vector<T> entries)
      : rows_(rows), columns_(columns), entries_(std::make_shared<const std::vector<T>>(std::move(entries))) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  State size() const { return rows_ * columns_; }
  bool empty() const { return size() == 0; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  State state(Cell cell) const { return cell.row * columns_ + cell.column; }
  Cell cell(State state) const { return {state / columns_, state % columns_}; }

  const T& operator[](State state) const { return (*entries_)[state]; }
  const T& operator[](Cell cell) const { return (*entries_)[state(cell)]; }
  const std::vector<T>& entries() const { return *entries_; }

  friend bool operator==(const Grid& a, const Grid& b) {
    return a.rows_ == b.rows_ && a.columns_ == b.columns_ && (a.entries_ == b.entries_ || a.entries() == b.entries());
  }

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::shared_ptr<const std::vector<T>> entries_ = std::make_shared<const std::vector<T>>();
};

}  // namespace gridsweep
