// What all imported formats have in common: rows of tiles and numbers, a few settings, and the World that they mean.
#pragma once

#include <array>
#include <cstdint>

#include "core/io/import_source.hpp"

namespace gridsweep {

enum class Tile : std::uint8_t { floor, wall, start, ice, hole, goal, pit, number };

/// The tile that a word such as "#", "S" or "wall" stands for, in any letter case.
std::optional<Tile> tile_named(std::string_view word);

/// The word for a tile that `word` is probably a misspelling of.
std::optional<std::string_view> misspelt_tile(std::string_view word);

/// The message for a word that is neither a tile nor a number.
std::string why_not_a_cell(std::string_view word);

/// The setting that `key` is probably a misspelling of.
std::optional<std::string_view> misspelt_setting(std::string_view key);

/// Every view passed in is a part of the source's text, so that errors can say where.
class Draft {
 public:
  explicit Draft(ImportSource& source) : source_(source) {}

  void add(Tile tile);
  void add(double reward, std::string_view where);
  /// A tile's name or a number.
  void add(std::string_view word);
  void end_row(std::string_view where);

  /// Takes a setting under any of its usual names, such as gamma or discount. False where `key` is not one.
  bool set(std::string_view key, std::string_view value);
  /// Takes a line above or below the grid: a setting such as "gamma = 0.9", or else the title or a remark.
  void add_caption(std::string_view line);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  Tile tile(Cell cell) const { return tiles_[index(cell)]; }
  /// Whether the cell has a number other than the most common one.
  bool stands_out(Cell cell) const;
  /// Whether it is all S, F, H and G.
  bool is_lake() const;

  /// The cells that end the episode, where the format says. Other numbers are then paid on leaving.
  std::optional<std::vector<Cell>> terminals;
  /// The start, where it is a cell with a number.
  std::optional<Cell> start;
  /// Whether the format itself makes every number an exit, so that there is no need to ask.
  bool numbers_are_exits = false;
  /// The format's own γ, slip and step reward. Settings in the text override them.
  World defaults;

  World finish();

 private:
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * columns_ + cell.column; }
  std::size_t count(Tile tile) const { return counts_[static_cast<std::size_t>(tile)]; }
  double usual_reward() const;
  bool could_be_all_rewards() const;
  [[noreturn]] void ask_for_terminals() const;
  std::vector<Cell> listed_cells(std::string_view answer) const;
  std::vector<bool> find_exits();
  void place_tiles(World& world, std::vector<KindId>& map) const;
  void place_numbers(World& world, std::vector<KindId>& map, const std::vector<bool>& exits, bool are_exits) const;

  ImportSource& source_;
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Tile> tiles_;
  /// By cell, as far as the last number.
  std::vector<double> rewards_;
  mutable std::optional<double> usual_reward_;
  std::array<std::size_t, 8> counts_{};
  std::string title_;
  std::optional<double> gamma_;
  std::optional<double> slip_;
  std::optional<double> step_reward_;
};

}  // namespace gridsweep
