// The worlds that ship with the program.
#pragma once

#include <span>
#include <string_view>

#include "core/model/world.hpp"

namespace gridsweep {

struct Preset {
  std::string_view name;
  std::string_view course;

  World world() const;
};

/// Course by course. The window opens on the first.
std::span<const Preset> presets();

/// Null if there is none of that name.
const Preset* find_preset(std::string_view name);

/// When the world pays, in a few words.
std::string_view convention_words(const World& world);

}  // namespace gridsweep
