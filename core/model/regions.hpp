// Sets of cells as runs along rows, so that a block or a fill on the largest map is still a short list.
#pragma once

#include "core/model/world.hpp"

namespace gridsweep {

/// The columns from `first` to `last`, both included.
struct RowRun {
  int row = 0;
  int first = 0;
  int last = 0;

  friend auto operator<=>(const RowRun&, const RowRun&) = default;
};

/// No two runs overlap. They may reach past the map.
using Region = std::vector<RowRun>;

/// The rectangle with these opposite corners.
Region block_region(Cell a, Cell b);

/// A line `width` cells wide. Its cells share sides, so that not even a diagonal move gets through it as a wall.
Region line_region(Cell from, Cell to, int width = 1);

/// The cells of the same kind that can be reached from `seed` through their sides.
Region joined_region(const Grid<KindId>& map, Cell seed);

Region united(Region a, const Region& b);

}  // namespace gridsweep
