// Where the fastest solver keeps each cell.
//
// The grid is a stack of lines: rows, or columns where there is wind, so that a whole line has the same wind. Each
// line holds its even places and then its odd ones, which puts cells of one chessboard colour side by side. A rim
// around the grid gives every move somewhere to aim.
#pragma once

#include <array>
#include <vector>

#include "core/fast/stencil.hpp"

namespace gridsweep::fast {

inline constexpr int tile_lines = 16;
inline constexpr int tile_places = 32;
inline constexpr int tile_cells = tile_lines * tile_places;

/// A block of cells that is swept as one. A band is `tile_lines` whole lines.
struct Tile {
  int band;
  int column;
};

/// Where the moves from one line aim.
struct Aims {
  bool gusty;
  /// The change of index, by the parity of the place and then by gust.
  std::array<std::array<PerAction<int>, 3>, 2> offsets;
};

class Lattice {
 public:
  Lattice(const Model& model, const Stencil& stencil);

  /// Takes places in the rim too.
  int index(int line, int place) const { return origin_ + line * 2 * half_ + (place & 1) * half_ + (place >> 1); }
  int index(Cell cell) const { return transposed ? index(cell.column, cell.row) : index(cell.row, cell.column); }
  Cell cell(int line, int place) const { return transposed ? Cell{place, line} : Cell{line, place}; }
  Tile tile(Cell cell) const {
    const Cell at = this->cell(cell.row, cell.column);
    return {at.row / tile_lines, at.column / tile_places};
  }
  /// Above every index.
  int size() const { return index(lines + 1, 0); }
  const Aims& aims(int line) const { return aims_[transposed ? aims_of_line_[line] : 0]; }

  /// A move that aims off the grid ends at the nearest cell, so the rim beside a tile repeats that cell's value.
  void copy_to_rim(Tile tile, double* values) const;

  bool transposed;
  int lines;
  int places;
  int bands;
  int tile_columns;
  /// The furthest that a move goes along a line.
  int reach = 1;
  /// Whether a move can change its line and its place at once. If not, all that aim off the grid are blocked.
  bool slants;

 private:
  int half_ = 0;
  int origin_ = 0;
  std::vector<Aims> aims_;
  std::vector<int> aims_of_line_;
};

}  // namespace gridsweep::fast
