// The rules for a valid World. `Model` relies on them; the file reader, the importers and the editor all ask here.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/world.hpp"

namespace gridsweep {

inline constexpr int max_decimals = 6;

struct WorldProblem {
  /// The world file's key that is at fault, such as {"cell", "A", "jump"}.
  std::vector<std::string> key;
  /// The cause, and what would put it right.
  std::string message;
};

std::optional<WorldProblem> first_problem(const World& world);

/// Why a map cannot have this size, if it cannot. Readers ask before they store anything.
std::optional<std::string> size_problem(std::size_t rows, std::size_t columns);

/// Whether the text is one Unicode character that is neither a space nor a control.
bool is_symbol(std::string_view text);

}  // namespace gridsweep
