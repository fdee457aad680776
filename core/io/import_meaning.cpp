// What a draft means: which cells end the episode, and the kinds of cell that stand for its tiles and numbers.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"
#include "core/io/import_draft.hpp"
#include "core/io/number.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

/// Each different number gets a kind of cell, and so a slider, while the symbols last.
constexpr std::string_view exit_symbols = "ABCDEIJKLMNOPQRTUVWXYZ";
constexpr std::string_view reward_symbols = "abcdeijklmnopqrtuvwxyz";

KindId add_kind(World& world, CellKind kind) {
  world.kinds.push_back(std::move(kind));
  return static_cast<KindId>(world.kinds.size() - 1);
}

/// The lowest, where several tie.
double most_common(std::vector<double> numbers) {
  std::ranges::sort(numbers);
  double best = 0;
  std::ptrdiff_t longest = 0;
  for (auto run = numbers.begin(); run != numbers.end();) {
    const auto end = std::upper_bound(run, numbers.end(), *run);
    if (end - run > longest) {
      longest = end - run;
      best = *run;
    }
    run = end;
  }
  return best;
}

/// The kind for each reward, from the best down.
std::map<double, KindId> add_exit_kinds(World& world, const std::set<double, std::greater<>>& rewards) {
  const auto is_free = [&](std::string_view symbol) {
    return std::ranges::count(world.kinds, symbol, &CellKind::symbol) == 0;
  };
  std::map<double, KindId> kinds;
  for (const double reward : rewards) {
    CellKind kind{.symbol = {exit_symbols[kinds.size()]},
                  .name = reward > 0   ? "goal"
                          : reward < 0 ? "pit"
                                       : "exit",
                  .terminal = true,
                  .on_leave = reward};
    if (reward > 0 && is_free("+")) kind.symbol = "+";
    if (reward < 0 && reward == *rewards.rbegin() && is_free("-")) kind.symbol = "-";
    const bool name_is_shared = std::ranges::count_if(rewards, [&](double other) { return other * reward > 0; }) > 1 ||
                                std::ranges::count(world.kinds, kind.name, &CellKind::name) > 0;
    if (name_is_shared) kind.name += ' ' + kind.symbol;
    kinds[reward] = add_kind(world, kind);
  }
  return kinds;
}

}  // namespace

double Draft::usual_reward() const {
  if (!usual_reward_) {
    std::vector<double> numbers;
    for (std::size_t i = 0; i < rewards_.size(); ++i)
      if (tiles_[i] == Tile::number) numbers.push_back(rewards_[i]);
    usual_reward_ = most_common(std::move(numbers));
  }
  return *usual_reward_;
}

bool Draft::stands_out(Cell cell) const {
  return contains(cell) && tile(cell) == Tile::number && rewards_[index(cell)] != usual_reward();
}

bool Draft::is_lake() const {
  return count(Tile::floor) + count(Tile::wall) + count(Tile::pit) + count(Tile::number) == 0;
}

// Were every number an exit, there would be nowhere to walk. Empty margins, which a spreadsheet adds, do not count.
bool Draft::could_be_all_rewards() const {
  const std::size_t floors = count(Tile::floor) + count(Tile::ice);
  if (floors == 0) return count(Tile::number) > (count(Tile::start) > 0 ? 2 : 0);
  if (count(Tile::number) <= floors) return false;
  std::vector<bool> filled_row(rows_);
  std::vector<bool> filled_column(columns_);
  for (std::size_t i = 0; i < tiles_.size(); ++i)
    if (tiles_[i] != Tile::floor) filled_row[i / columns_] = filled_column[i % columns_] = true;
  const auto extent = [](const std::vector<bool>& filled) {
    return filled.rend() - std::ranges::find(filled.rbegin(), filled.rend(), true) -
           (std::ranges::find(filled, true) - filled.begin());
  };
  const std::size_t height = extent(filled_row);
  const std::size_t width = extent(filled_column);
  return height > 1 && width > 1 && tiles_.size() - floors == height * width;
}

void Draft::ask_for_terminals() const {
  source_.ask(
      {},
      {.flag = std::string(terminals_flag),
       .text = "The grid is all numbers, so nothing says which cells are terminal. Which end the episode?",
       .choices = {{"uncommon", fmt::format("every number other than {}", format_exact(usual_reward()))},
                   {"none", "no cell does"},
                   {"all", "every number is an exit"}},
       .typed = {{fmt::format("0,{} {},0", columns_ - 1, rows_ - 1), "cells as row,column from 0 at the top left"}}});
}

std::vector<Cell> Draft::listed_cells(std::string_view answer) const {
  std::vector<Cell> cells = parse_cells(answer);
  if (cells.empty()) {
    fail({source_.name()},
         fmt::format(R"({} is {}, but must be uncommon, none, all, or cells as row,column such as "0,3 1,3")",
                     terminals_flag, in_quotes(answer)));
  }
  for (const Cell cell : cells) {
    if (!contains(cell) || tile(cell) == Tile::wall) {
      fail({source_.name()},
           fmt::format("{} names {}, which is {}; cells are row,column from 0 at the top left", terminals_flag,
                       format_cell(cell), contains(cell) ? "a wall" : "outside the grid"));
    }
  }
  return cells;
}

std::vector<bool> Draft::find_exits() {
  const auto answer = source_.answer(terminals_flag);
  const std::string choice = answer ? lower_case(trimmed(*answer)) : "all";
  if (!answer && !terminals && !numbers_are_exits && could_be_all_rewards()) ask_for_terminals();
  if (answer) terminals.reset();
  if (choice != "all" && choice != "none" && choice != "uncommon") terminals = listed_cells(choice);

  std::vector<bool> exits(tiles_.size());
  if (terminals) {
    for (const Cell cell : *terminals) exits[index(cell)] = true;
  } else if (choice != "none") {
    for (std::size_t i = 0; i < rewards_.size(); ++i)
      exits[i] = tiles_[i] == Tile::number && (choice == "all" || rewards_[i] != usual_reward());
  }
  return exits;
}

void Draft::place_tiles(World& world, std::vector<KindId>& map) const {
  std::array<KindId, 8> kind_of = {floor_kind, wall_kind, start_kind};
  const auto describe = [&](Tile tile, CellKind kind) {
    if (count(tile) > 0) kind_of[static_cast<std::size_t>(tile)] = add_kind(world, std::move(kind));
  };
  CellKind goal{.symbol = "G", .name = "goal", .terminal = true};
  (is_lake() ? goal.on_enter : goal.on_leave) = 1;
  describe(Tile::goal, goal);
  describe(Tile::hole, {.symbol = "H", .name = "hole", .terminal = true});
  describe(Tile::pit, {.symbol = "-", .name = "pit", .terminal = true, .on_leave = -1});
  std::ranges::transform(tiles_, map.begin(), [&](Tile tile) { return kind_of[static_cast<std::size_t>(tile)]; });
}

void Draft::place_numbers(World& world, std::vector<KindId>& map, const std::vector<bool>& exits,
                          bool are_exits) const {
  const auto belongs = [&](std::size_t i) { return are_exits ? exits[i] : !exits[i] && tiles_[i] == Tile::number; };
  // A cell without a number that was named as terminal is a goal.
  const auto reward = [&](std::size_t i) { return tiles_[i] == Tile::number ? rewards_[i] : 1; };
  std::set<double, std::greater<>> different;
  std::vector<double> paid;
  for (std::size_t i = 0; i < map.size(); ++i) {
    if (!belongs(i)) continue;
    if (different.size() <= exit_symbols.size()) different.insert(reward(i));
    paid.push_back(reward(i));
  }
  if (paid.empty()) return;

  if (different.size() > exit_symbols.size()) {
    const KindId kind = are_exits ? add_kind(world, {.symbol = "E", .name = "exit", .terminal = true}) : floor_kind;
    std::vector<double> extras = world.reward.extra_on_leave.entries();
    extras.resize(map.size());
    for (std::size_t i = 0; i < map.size(); ++i) {
      if (!belongs(i)) continue;
      map[i] = kind;
      extras[i] = reward(i);
    }
    world.reward.extra_on_leave = {rows_, columns_, std::move(extras)};
    return;
  }

  std::map<double, KindId> kinds;
  if (are_exits) {
    kinds = add_exit_kinds(world, different);
  } else {
    world.reward.on_leave = most_common(std::move(paid));
    for (const double amount : different) {
      const std::string symbol{reward_symbols[kinds.size()]};
      const std::string name = (amount > world.reward.on_leave ? "bonus " : "penalty ") + symbol;
      kinds[amount] = amount == world.reward.on_leave
                          ? floor_kind
                          : add_kind(world, {.symbol = symbol, .name = name, .on_leave = amount});
    }
  }
  for (std::size_t i = 0; i < map.size(); ++i)
    if (belongs(i)) map[i] = kinds[reward(i)];
}

World Draft::finish() {
  if (rows_ == 0)
    fail({source_.name()}, "there is no grid in it; give rows of cells, such as a world file's map or a spreadsheet's");
  World world = defaults;
  world.title = title_;
  if (is_lake()) {
    world.gamma = 0.99;
    world.moves.slip = 2.0 / 3;
  }
  std::vector<KindId> map(tiles_.size());
  const std::vector<bool> exits = find_exits();
  place_tiles(world, map);
  place_numbers(world, map, exits, true);
  place_numbers(world, map, exits, false);
  if (start && tile(*start) != Tile::wall && !world.kinds[map[index(*start)]].terminal) {
    world.kinds[start_kind].on_leave = world.kinds[map[index(*start)]].on_leave;
    map[index(*start)] = start_kind;
  }
  world.map = {rows_, columns_, std::move(map)};

  if (!gamma_) source_.note(fmt::format("It gives no discount, so γ is {}.", world.gamma));
  if (!slip_) source_.note(fmt::format("It gives no slip, so the slip is {}.", format_exact(world.moves.slip)));
  world.gamma = gamma_.value_or(world.gamma);
  world.moves.slip = slip_.value_or(world.moves.slip);
  world.reward.on_leave = step_reward_.value_or(world.reward.on_leave);
  if (const auto problem = first_problem(world)) fail({source_.name()}, problem->message);
  return world;
}

}  // namespace gridsweep
