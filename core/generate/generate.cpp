#include "core/generate/generate.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "core/model/rng.hpp"

namespace gridsweep {
namespace {

constexpr KindId goal_kind = start_kind + 1;
constexpr KindId pit_kind = start_kind + 2;
constexpr std::array<Cell, 4> sides = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

/// A map in the making, and its dice.
class Sketch {
 public:
  Sketch(int height, int width, std::uint64_t seed)
      : rows(height), columns(width), kinds(static_cast<std::size_t>(height) * width, floor_kind), rng_(seed) {}

  KindId& operator[](Cell cell) { return kinds[cell.row * columns + cell.column]; }
  bool holds(Cell cell, KindId kind) {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns && (*this)[cell] == kind;
  }
  Cell last() const { return {rows - 1, columns - 1}; }

  int below(int limit) { return rng_.below(limit); }
  bool one_in(int odds) { return below(odds) == 0; }

  int rows;
  int columns;
  std::vector<KindId> kinds;

 private:
  Rng rng_;
};

/// Joins the cells whose row and column are both even, by a depth-first walk.
void carve_passages(Sketch& map) {
  std::ranges::fill(map.kinds, wall_kind);
  std::vector<Cell> trail = {{0, 0}};
  map[{0, 0}] = floor_kind;
  while (!trail.empty()) {
    const Cell here = trail.back();
    std::array<Cell, 4> choices;
    int count = 0;
    for (const Cell side : sides)
      if (map.holds(here + side + side, wall_kind)) choices[count++] = side;
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Cell side = choices[map.below(count)];
    map[here + side] = map[here + side + side] = floor_kind;
    trail.push_back(here + side + side);
  }
}

void draw_maze(Sketch& map) {
  carve_passages(map);
  // Without loops the way out is so long that any useful γ leaves most of the maze flat.
  for (int row = 0; row < map.rows; ++row)
    for (int column = 1 - row % 2; column < map.columns; column += 2)
      if (map.one_in(12)) map[{row, column}] = floor_kind;
  // An even side has one line to spare, which widens the passages beside it.
  if (map.rows % 2 == 0)
    for (int column = 0; column < map.columns; ++column) map[{map.rows - 1, column}] = map[{map.rows - 2, column}];
  if (map.columns % 2 == 0)
    for (int row = 0; row < map.rows; ++row) map[{row, map.columns - 1}] = map[{row, map.columns - 2}];
}

/// Where the walls stand along one side, with −1 and `length` for the edges.
std::vector<int> room_borders(int length, int room_side) {
  const int count = std::max(1, (length + 1) / (room_side + 1));
  std::vector<int> borders;
  for (int room = 0; room <= count; ++room) borders.push_back(room * (length + 1) / count - 1);
  return borders;
}

void draw_rooms(Sketch& map) {
  int room_side = 4;
  while (room_side * room_side < 2 * std::max(map.rows, map.columns)) ++room_side;
  const int door_width = 1 + room_side / 12;

  const auto draw_walls = [&](const std::vector<int>& walls, const std::vector<int>& crossings, auto cell_at) {
    for (std::size_t wall = 1; wall + 1 < walls.size(); ++wall) {
      for (std::size_t room = 0; room + 1 < crossings.size(); ++room) {
        const int first = crossings[room] + 1;
        const int end = crossings[room + 1];
        const int door = first + map.below(std::max(1, end - first - door_width + 1));
        for (int along = std::max(0, first - 1); along < end; ++along)
          if (along < door || along >= door + door_width) map[cell_at(walls[wall], along)] = wall_kind;
      }
    }
  };
  const std::vector<int> rows = room_borders(map.rows, room_side);
  const std::vector<int> columns = room_borders(map.columns, room_side);
  draw_walls(rows, columns, [](int wall, int along) { return Cell{wall, along}; });
  draw_walls(columns, rows, [](int wall, int along) { return Cell{along, wall}; });
}

void wall_up_pockets(Sketch& map) {
  std::vector<KindId> reached(map.kinds.size(), wall_kind);
  std::vector<Cell> frontier;
  const auto reach = [&](Cell cell) {
    map[cell] = wall_kind;
    reached[cell.row * map.columns + cell.column] = floor_kind;
    frontier.push_back(cell);
  };
  reach(map.last());
  while (!frontier.empty()) {
    for (const Cell here : std::exchange(frontier, {}))
      for (const Cell side : sides)
        if (map.holds(here + side, floor_kind)) reach(here + side);
  }
  map.kinds = std::move(reached);
}

void draw_obstacles(Sketch& map) {
  for (KindId& kind : map.kinds) kind = map.one_in(5) ? wall_kind : floor_kind;
  // One clear staircase keeps the start and the goal joined.
  for (Cell cell; cell != map.last();) {
    map[cell] = floor_kind;
    const int rows_left = map.rows - 1 - cell.row;
    ++(map.below(rows_left + map.columns - 1 - cell.column) < rows_left ? cell.row : cell.column);
  }
  wall_up_pockets(map);
}

/// Only where there is floor all round, so that a pit never blocks a way.
void dig_pits(Sketch& map, int odds) {
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      const Cell cell = {row, column};
      const auto is_floor = [&](Cell offset) { return map.holds(cell + offset, floor_kind); };
      if (map.one_in(odds) && std::ranges::all_of(action_offsets.entries, is_floor)) map[cell] = pit_kind;
    }
  }
}

/// The first of 10, 20, 50, 100, … that is at least `steps`.
int round_horizon(int steps) {
  for (int power = 10;; power *= 10)
    for (const int digit : {1, 2, 5})
      if (digit * power >= steps) return digit * power;
}

}  // namespace

World generate_world(Layout layout, int rows, int columns, std::uint64_t seed) {
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > max_side)
    throw std::invalid_argument(fmt::format("a world has from 1 to {} rows and columns", max_side));

  Sketch map(rows, columns, seed);
  std::string_view title = "Maze";
  if (layout == Layout::maze) {
    draw_maze(map);
  } else if (layout == Layout::rooms) {
    title = "Rooms";
    draw_rooms(map);
    dig_pits(map, 40 + (rows + columns) / 2);
  } else {
    title = "Obstacles";
    draw_obstacles(map);
    dig_pits(map, 8 + (rows + columns) / 16);
  }
  map[{0, 0}] = start_kind;
  map[map.last()] = goal_kind;

  // With 1 / (1 − γ) near the length of the way out, and walking for ever worth −1, values fall from 1 to about −½.
  const double horizon = round_horizon((rows + columns) * (layout == Layout::maze ? 9 : 6) / 10);
  World world{.title = fmt::format("{} {}×{}, seed {}", title, rows, columns, seed),
              .gamma = (horizon - 1) / horizon,
              .map = {rows, columns, std::move(map.kinds)},
              .moves = {.slip = 0.2},
              .reward = {.on_leave = -1 / horizon}};
  world.kinds.push_back({.symbol = "+", .name = "goal", .terminal = true, .on_leave = 1});
  if (layout != Layout::maze) world.kinds.push_back({.symbol = "-", .name = "pit", .terminal = true, .on_leave = -1});
  return world;
}

}  // namespace gridsweep
