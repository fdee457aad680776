// Changes to a world's map. They may leave a jump without its target, which `mend_targets` puts right.
#pragma once

#include "core/model/regions.hpp"

namespace gridsweep {

/// All floor, with a goal and a pit ready to be painted.
World blank_world(int rows, int columns);

/// Floor and walls also wipe out the cells' extra rewards.
void paint_kind(World& world, const Region& region, KindId kind);
/// Sets the wind of every column that the region touches.
void paint_wind(World& world, const Region& region, int strength);
void paint_extra(World& world, const Region& region, bool on_entering, double amount);

void replace_cells(World& world, KindId from, KindId to);
/// Its cells become floor. It must not be one of the first three.
void remove_kind(World& world, KindId kind);
/// A character that no kind has yet.
std::string free_symbol(const World& world);

/// Keeps the top left corner, and fills new cells with floor.
void resize_map(World& world, int rows, int columns);

bool can_lead_to(const World& world, const CellKind& kind, Cell target);
/// Moves each target that will no longer do to the nearest cell that will. Returns whether it moved any.
bool mend_targets(World& world);

}  // namespace gridsweep
