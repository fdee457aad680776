// What is drawn across and around cells: jumps, loops, the sweep's cursor, changes and the selection.
#pragma once

#include "app/figure/grid/grid_frame.hpp"
#include "app/figure/grid/marks.hpp"
#include "app/figure/grid/views.hpp"

namespace gridsweep {

void draw_overlays(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks);

/// A frame around one cell that shows however small the cells are.
void draw_halo(Figure& figure, const GridFrame& frame, Cell cell, Colour colour);

}  // namespace gridsweep
