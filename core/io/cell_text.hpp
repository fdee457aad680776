// Cells as people type them, and as files and messages give them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.hpp"

namespace gridsweep {

/// "[2, 0]", which is TOML and JSON too.
std::string format_cell(Cell cell);

/// Reads pairs of row and column, as in "2,0", "[2, 0]" or "(0,3) (1,3)". Gives none for any other text.
std::vector<Cell> parse_cells(std::string_view text);

}  // namespace gridsweep
