// Whole grids with their headings, axes and colour bars.
#pragma once

#include <span>

#include "app/figure/grid/grid_frame.hpp"
#include "app/figure/grid/marks.hpp"
#include "app/figure/grid/views.hpp"

namespace gridsweep {

/// The cells alone.
void draw_grid(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks);

/// The panels side by side, or in rows where that makes them larger. Returns where each one's cells are.
std::vector<GridFrame> draw_boards(Figure& figure, std::span<const Panel> panels, Box box, const Camera& camera,
                                   const Marks& marks);

/// The height at which `draw_boards` leaves no space empty, if it puts `columns` panels in a row.
double boards_height(std::span<const Panel> panels, double width, int columns, double unit);

/// "γ = 0.9   slip 0.2   step −0.04"
std::string parameter_words(const World& world);

}  // namespace gridsweep
