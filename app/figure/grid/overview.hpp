// How a map too large for arrows still reads: contour lines, and the path from one cell.
#pragma once

#include "app/figure/grid/grid_frame.hpp"
#include "app/figure/grid/marks.hpp"
#include "app/figure/grid/views.hpp"

namespace gridsweep {

void draw_contours(Figure& figure, const Panel& panel, const GridFrame& frame);

/// The arrows of every few cells.
void draw_flow(Figure& figure, const Panel& panel, const GridFrame& frame, ArrowMode mode);

/// Where the arrows lead from `start` if nothing slips. It ends where they end, loop or cannot be told apart.
std::vector<State> path_from(const Moment& moment, State start, ArrowMode mode);

void draw_path(Figure& figure, const Grid<KindId>& map, const GridFrame& frame, const std::vector<State>& path);

}  // namespace gridsweep
