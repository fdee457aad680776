// The vector kernels of the fastest solver: the backup of `Board`, over a tile or a line.
#pragma once

#include "core/fast/board.hpp"

namespace gridsweep::fast {

/// A backup that changes a value by no more than this share of it has only rounded it.
inline constexpr double settled_share = 4 * std::numeric_limits<double>::epsilon();

/// The largest change that backups made or would make, and the largest |X| that they gave.
struct Change {
  double largest = 0;
  double magnitude = 0;
};

/// The kernels that suit one board and this processor.
struct Kernels {
  /// Backs up a tile in place, one chessboard colour after the other, and returns the largest change. Measuring is a
  /// third of the work, so it ends once a change is above `enough`.
  double (*relax)(const Board&, Tile, double enough);
  /// The same, but a change counts only by how far it exceeds `settled_share` of the cell's own value.
  double (*relax_relatively)(const Board&, Tile, double enough);
  /// Measures both, without the over-relaxation, and changes nothing.
  Change (*measure)(const Board&, Tile);
  /// E(s) along a line, in order of place and 0 in idle cells. `out` has room for whole tiles.
  void (*look_ahead)(const Board&, int line, double* out);
  /// About what one backup costs.
  Work work_per_cell = 1;
};

Kernels kernels_for(const Board& board);

}  // namespace gridsweep::fast
