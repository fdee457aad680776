// Pictures of a world as it is described, before anything is solved.
#pragma once

#include "app/figure/canvas/figure.hpp"
#include "app/figure/grid/grid_frame.hpp"
#include "core/model/world.hpp"

namespace gridsweep {

/// Blue where the kind pays and red where it costs.
std::uint8_t sketch_shade(const World& world, KindId kind);
Shades sketch_shades(const World& world);

/// One tile of the kind, with the mark of what it does.
void draw_kind_tile(Figure& figure, const World& world, KindId kind, const Box& tile);

/// Coloured cells that fit into `box`.
GridFrame draw_small_grid(Figure& figure, const Shades& shades, const Box& box);

/// The map with its starts, terminals and rewards.
void draw_world_sketch(Figure& figure, const World& world, const Shades& shades, const Box& box);

/// Where the agent ends up, and how often, when it means to go up.
void draw_slip_diagram(Figure& figure, const Moves& moves, const Box& box);

}  // namespace gridsweep
