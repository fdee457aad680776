// The worlds, shaders and fonts that the build puts inside the programs.
#pragma once

#include <string_view>

namespace gridsweep {

/// The bytes of the file with this name, followed by a NUL.
std::string_view embedded(std::string_view name);

}  // namespace gridsweep
