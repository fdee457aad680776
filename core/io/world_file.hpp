// The world file, which docs/world-file.md describes.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/io/policy_file.hpp"
#include "core/io/world_comments.hpp"
#include "core/model/world.hpp"

namespace gridsweep {

inline constexpr int world_file_format = 1;

/// The file's words for `Notation` and `CellLabels`, in the order of their values.
inline constexpr std::array<std::string_view, 3> notation_keys = {"V", "v", "U"};
inline constexpr std::array<std::string_view, 5> label_keys = {"row-column", "xy-from-0", "xy-from-1", "index-from-0",
                                                               "index-from-1"};

/// One for each lane that a policy can be drawn in.
inline constexpr std::array<std::string_view, 4> policy_keys = {"policy", "policy_2", "policy_3", "policy_4"};

struct WorldFile {
  World world;
  Comments comments;
  /// Those that were drawn on the world.
  Policies policies;
};

/// A valid world, or InputError. `name` is for messages.
WorldFile parse_world_file(std::string_view text, std::string_view name);
World parse_world(std::string_view text, std::string_view name);

/// Text that `parse_world` reads back to an equal world.
std::string format_world(const World& world, const Comments& comments = {}, const Policies& policies = {});

}  // namespace gridsweep
