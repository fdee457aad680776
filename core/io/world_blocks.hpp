// The parts of a world file that grow with the grid: the map, and the tables of rewards.
// They are lifted out before the TOML parser runs, which would take many times as long over them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/text.hpp"
#include "core/model/world.hpp"

namespace gridsweep {

/// The contents of a string, and the line of the file on which they begin.
struct Block {
  std::string_view text;
  Place place;
};

struct Outline {
  /// The file with its blocks emptied, and every other line where it was.
  std::string toml;
  /// By the line of their key.
  std::map<std::size_t, Block> blocks;
};

/// Also refuses what typing in a word processor leaves outside strings, such as curly quotes.
Outline outline_of(std::string_view text, std::string_view name);

Grid<KindId> read_map(const Block& block, const std::vector<CellKind>& kinds);

/// Rows of numbers with spaces between them.
Grid<double> read_reward_table(const Block& block);

}  // namespace gridsweep
