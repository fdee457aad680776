// Marks that say on a greyscale print what hue says on the screen.
#pragma once

#include <functional>

#include "app/figure/charts/chart.hpp"
#include "app/figure/grid/grid_frame.hpp"
#include "app/figure/grid/views.hpp"

namespace gridsweep {

inline constexpr std::string_view hatching_note = "Hatched cells are below zero.";

/// Hatches the parts of `area` whose shade is below zero, asking for it every `step` pixels. Says whether it did.
bool hatch_negatives(Figure& figure, const Box& area, double step, const std::function<std::uint8_t(Point)>& shade_at);

/// Hatches the negative cells of a grid that has been drawn with both signs and without numbers. Says whether it did.
bool hatch_negatives(Figure& figure, const Panel& panel, const GridFrame& frame);

/// Puts + or − on the coloured terminal cells of a grid that shows arrows alone.
void sign_exits(Figure& figure, const Panel& panel, const GridFrame& frame);

/// Draws a chart whose lines are told apart by a tag on each, which the legend repeats.
void draw_tagged_chart(Figure& figure, Chart chart, const Box& box);

}  // namespace gridsweep
