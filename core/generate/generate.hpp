// Seeded worlds of any size: mazes, rooms and scattered obstacles.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/model/world.hpp"

namespace gridsweep {

enum class Layout : std::uint8_t { maze, rooms, obstacles };

/// In the order of `Layout`.
inline constexpr std::array<std::string_view, 3> layout_names = {"maze", "rooms", "obstacles"};

/// The same world on every platform, from a start at the top left to a goal at the bottom right that every floor
/// can reach. γ and the step reward suit the size, so that value varies over the whole map.
/// Throws std::invalid_argument unless both sides are from 1 to `max_side`.
World generate_world(Layout layout, int rows, int columns, std::uint64_t seed);

}  // namespace gridsweep
