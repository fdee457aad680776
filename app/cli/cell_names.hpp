// Reading the flags that name a cell.
#pragma once

#include <string_view>

#include "core/model/model.hpp"

namespace gridsweep {

/// Reads "2,0" or "[2, 0]" as a cell of the map. Throws InputError, which names `flag`.
Cell cell_named(std::string_view flag, std::string_view text, const Grid<KindId>& map);

/// The same for a cell that the agent can be in.
State state_named(std::string_view flag, std::string_view text, const Model& model);

}  // namespace gridsweep
