#include "core/model/model.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

Role role_of(const CellKind& kind, std::size_t id) {
  if (id == wall_kind) return Role::wall;
  if (kind.redirect) return Role::redirect;
  if (kind.terminal) return Role::terminal;
  return kind.jump.empty() ? Role::acts : Role::jump;
}

std::vector<Drift> calm_drifts(const Moves& moves, Action action) {
  if (action == Action::stay || moves.slip == 0) return {{1, action}};
  const SlipShape& shape = moves.slip_to;
  const double total = shape.left + shape.right + shape.back + shape.stay;
  std::vector<Drift> drifts = {{1 - moves.slip, action, Slip::none},
                               {moves.slip * (shape.left / total), turned(action, 3), Slip::left},
                               {moves.slip * (shape.right / total), turned(action, 1), Slip::right},
                               {moves.slip * (shape.back / total), turned(action, 2), Slip::back},
                               {moves.slip * (shape.stay / total), Action::stay, Slip::stay}};
  std::erase_if(drifts, [](const Drift& drift) { return drift.probability == 0; });
  return drifts;
}

}  // namespace

Model::Model(World world) : world_(std::move(world)), actions_(actions_of(world_)) {
  for (const CellKind& kind : world_.kinds) {
    kinds_.push_back({world_.on_leave(kind), world_.on_enter(kind), map().state(kind.redirect.value_or(Cell{})),
                      role_of(kind, kinds_.size())});
  }
  for (const Action action : actions_) {
    drifts_[0][action] = calm_drifts(world_.moves, action);
    for (const Drift& calm : drifts_[0][action]) {
      directions_.insert(calm.direction);
      for (const int gust : {-1, 0, 1})
        drifts_[1][action].push_back({calm.probability / 3, calm.direction, calm.slip, static_cast<std::int8_t>(gust)});
    }
  }
}

std::vector<State> Model::states() const {
  std::vector<State> states;
  states.reserve(size());
  for (State state = 0; state < size(); ++state)
    if (is_state(state)) states.push_back(state);
  return states;
}

// A move spans at most two columns. It gets through if it can follow its own column for a while, cross over, and
// follow the other column to the end, all on open cells.
bool Model::is_open_between(Cell from, Cell to) const {
  const int onward = to.row > from.row ? 1 : -1;
  int last_row = from.row;
  while (last_row != to.row && map()[Cell{last_row + onward, from.column}] != wall_kind) last_row += onward;
  for (int row = last_row; map()[Cell{row, to.column}] != wall_kind; row += onward)
    if (row == to.row) return true;
  return false;
}

Landing Model::land(Cell from, Action direction, int gust) const {
  const Cell aim = from + stride(from.column, direction, gust);
  const Cell to = {std::clamp(aim.row, 0, map().rows() - 1), std::clamp(aim.column, 0, map().columns() - 1)};
  const bool is_beside = std::abs(to.row - from.row) + std::abs(to.column - from.column) <= 1;

  Obstacle obstacle = Obstacle::none;
  if (to == from && aim != from) obstacle = Obstacle::edge;
  if (map()[to] == wall_kind || (!is_beside && !is_open_between(from, to))) obstacle = Obstacle::wall;

  const State origin = map().state(from);
  const State entered = obstacle == Obstacle::none ? map().state(to) : origin;
  const double arrival =
      obstacle != Obstacle::none && world_.reward.on_bump ? *world_.reward.on_bump : on_enter(entered);
  return {after_redirect(entered), entered, on_leave(origin) + arrival, obstacle};
}

Step::Step(const Model& model, State state) : model_(model), state_(state), role_(model.role(state)) {
  if (role_ != Role::acts) return;
  const Cell cell = model.map().cell(state);
  gusty_ = model.is_gusty(cell.column);
  const int spread = gusty_ ? 1 : 0;
  for (const Action direction : model.directions_)
    for (int gust = -spread; gust <= spread; ++gust)
      landings_[slot(direction, gust)] = model.land(cell, direction, gust);
}

}  // namespace gridsweep
