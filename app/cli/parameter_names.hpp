// What flags call the parameters of a world.
#pragma once

#include "core/model/parameter.hpp"

namespace gridsweep {

/// In the order of `Parameter::Field`.
inline constexpr std::array<std::string_view, 5> field_names = {"gamma", "slip", "on-leave", "on-enter", "on-bump"};

/// A field's name, a kind's symbol or name, or both as in pit:on-enter. Throws InputError, which names `flag`.
Parameter parameter_named(std::string_view flag, const World& world, const std::string& name);

}  // namespace gridsweep
