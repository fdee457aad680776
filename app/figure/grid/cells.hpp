// What is drawn inside each cell: numbers, arrows, and what kind of cell it is.
#pragma once

#include "app/figure/grid/grid_frame.hpp"
#include "app/figure/grid/marks.hpp"
#include "app/figure/grid/views.hpp"

namespace gridsweep {

/// Cells smaller than this many units show their colour alone. It also bounds the cells drawn per frame.
inline constexpr double least_cell_for_arrows = 17;

void draw_cells(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks);

/// For the small words in a cell, such as "start" and its label.
Font tag_font(double cell_size, double unit);

/// One arrow, or several from the centre, within a square of side `size`.
void draw_arrows(Figure& figure, const Arrows& arrows, Point centre, double size, Colour colour);

}  // namespace gridsweep
