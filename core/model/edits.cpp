#include "core/model/edits.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/io/unicode.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

template <class T>
Grid<T> filled(const Grid<T>& grid, const Region& region, T value) {
  std::vector<T> entries = grid.entries();
  for (const RowRun& run : region) {
    const Cell first = {run.row, std::max(run.first, 0)};
    if (grid.contains(first) && run.last >= first.column)
      std::fill_n(entries.begin() + grid.state(first), std::min(run.last, grid.columns() - 1) - first.column + 1,
                  value);
  }
  return {grid.rows(), grid.columns(), std::move(entries)};
}

template <class T>
Grid<T> resized(const Grid<T>& grid, int rows, int columns) {
  std::vector<T> entries(static_cast<std::size_t>(rows) * columns);
  for (int row = 0; row < std::min(rows, grid.rows()); ++row)
    std::copy_n(&grid[Cell{row, 0}], std::min(columns, grid.columns()), entries.begin() + row * columns);
  return {rows, columns, std::move(entries)};
}

template <class Range>
bool is_all_zero(const Range& numbers) {
  return std::ranges::all_of(numbers, [](auto number) { return number == 0; });
}

void change_cells(World& world, const auto& change) {
  std::vector<KindId> entries = world.map.entries();
  for (KindId& kind : entries) kind = change(kind);
  world.map = {world.map.rows(), world.map.columns(), std::move(entries)};
}

/// Searches in ever larger diamonds. Gives back `wanted` where no cell will do.
Cell nearest_target(const World& world, const CellKind& kind, Cell wanted) {
  const Grid<KindId>& map = world.map;
  const Cell centre = {std::min(wanted.row, map.rows() - 1), std::min(wanted.column, map.columns() - 1)};
  for (int reach = 0; reach < map.rows() + map.columns(); ++reach) {
    for (int down = std::max(-reach, -centre.row); down <= std::min(reach, map.rows() - 1 - centre.row); ++down) {
      const int across = reach - std::abs(down);
      for (const Cell cell : {centre + Cell{down, -across}, centre + Cell{down, across}})
        if (can_lead_to(world, kind, cell)) return cell;
    }
  }
  return wanted;
}

}  // namespace

World blank_world(int rows, int columns) {
  World world{.map = resized(Grid<KindId>(), rows, columns)};
  world.kinds.push_back({.symbol = "+", .name = "goal", .terminal = true, .on_leave = 1});
  world.kinds.push_back({.symbol = "-", .name = "pit", .terminal = true, .on_leave = -1});
  return world;
}

void paint_kind(World& world, const Region& region, KindId kind) {
  world.map = filled(world.map, region, kind);
  if (kind != floor_kind && kind != wall_kind) return;
  for (const bool on_entering : {false, true}) paint_extra(world, region, on_entering, 0);
}

void paint_wind(World& world, const Region& region, int strength) {
  std::vector<int>& wind = world.moves.wind;
  wind.resize(world.map.columns());
  for (const RowRun& run : region)
    for (int column = std::max(run.first, 0); column <= std::min(run.last, world.map.columns() - 1); ++column)
      wind[column] = strength;
  if (is_all_zero(wind)) wind.clear();
}

void paint_extra(World& world, const Region& region, bool on_entering, double amount) {
  Grid<double>& extra = on_entering ? world.reward.extra_on_enter : world.reward.extra_on_leave;
  if (extra.empty() && amount == 0) return;
  extra = filled(extra.empty() ? resized(extra, world.map.rows(), world.map.columns()) : extra, region, amount);
  if (is_all_zero(extra.entries())) extra = {};
}

void replace_cells(World& world, KindId from, KindId to) {
  change_cells(world, [=](KindId kind) { return kind == from ? to : kind; });
}

void remove_kind(World& world, KindId kind) {
  change_cells(world, [=](KindId any) { return static_cast<KindId>(any == kind ? floor_kind : any - (any > kind)); });
  world.kinds.erase(world.kinds.begin() + kind);
}

std::string free_symbol(const World& world) {
  std::unordered_set<std::string_view> taken;
  for (const CellKind& kind : world.kinds) taken.insert(kind.symbol);
  for (char32_t character = 'A';; ++character) {
    std::string symbol = utf8_of(character);
    const bool is_punctuation = (character > 'Z' && character < 'a') || (character > 'z' && character < 0xc0);
    if (!is_punctuation && is_symbol(symbol) && !taken.contains(symbol)) return symbol;
  }
}

void resize_map(World& world, int rows, int columns) {
  static_assert(floor_kind == KindId());
  world.map = resized(world.map, rows, columns);
  for (Grid<double>* extra : {&world.reward.extra_on_leave, &world.reward.extra_on_enter})
    if (!extra->empty()) *extra = resized(*extra, rows, columns);
  if (!world.moves.wind.empty()) world.moves.wind.resize(columns);
}

bool can_lead_to(const World& world, const CellKind& kind, Cell target) {
  return world.map.contains(target) && world.map[target] != wall_kind &&
         !(kind.redirect && world.kinds[world.map[target]].redirect);
}

bool mend_targets(World& world) {
  if (std::ranges::none_of(world.kinds, [](const CellKind& kind) { return kind.redirect || !kind.jump.empty(); }))
    return false;
  const std::vector<bool> used = kinds_in_use(world);
  // Many kinds may share a target, and one search can cover the whole map.
  std::map<std::pair<Cell, bool>, Cell> moved;
  for (std::size_t id = 0; id < used.size(); ++id) {
    CellKind& kind = world.kinds[id];
    const auto mend = [&](Cell& target) {
      if (!used[id] || can_lead_to(world, kind, target)) return;
      const auto [entry, is_new] = moved.try_emplace({target, kind.redirect.has_value()});
      if (is_new) entry->second = nearest_target(world, kind, target);
      target = entry->second;
    };
    std::ranges::for_each(kind.jump, mend);
    if (kind.redirect) mend(*kind.redirect);
  }
  return !moved.empty();
}

}  // namespace gridsweep
