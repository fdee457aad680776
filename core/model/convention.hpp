// The same rewards, paid at the moment that another textbook pays them.
#pragma once

#include "core/model/world.hpp"

namespace gridsweep {

/// When a cell's own reward is paid, and on entering, whether in place of the step reward or on top of it.
enum class Pay : std::uint8_t { on_leaving, on_entering, on_entering_plus_step };

World paying(World world, Pay pay);

/// Nothing for a world that mixes them.
std::optional<Pay> reward_of(const World& world);

/// What a kind of cell pays of its own, whether on entering or on leaving.
double own_reward(const CellKind& kind);

/// When the kind pays its own reward, or would pay one.
bool rewards_entering(const World& world, const CellKind& kind);

}  // namespace gridsweep
