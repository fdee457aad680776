#include "core/model/world.hpp"

namespace gridsweep {

ActionSet actions_of(const World& world) {
  ActionSet actions;
  for (unsigned turns = 0; turns < 4; ++turns) {
    actions.insert(turned(Action::up, turns));
    if (world.moves.diagonal) actions.insert(turned(Action::up_right, turns));
  }
  if (world.moves.stay) actions.insert(Action::stay);
  return actions;
}

std::vector<bool> kinds_in_use(const World& world) {
  std::vector<std::uint8_t> used(world.kinds.size());
  for (const KindId kind : world.map.entries()) used[kind] = 1;
  return {used.begin(), used.end()};
}

std::string name_of(const World& world, KindId kind) {
  const CellKind& described = world.kinds[kind];
  if (!described.name.empty()) return described.name;
  if (kind == floor_kind) return "floor";
  if (kind == wall_kind) return "wall";
  if (kind == start_kind) return "start";
  return (described.terminal ? "exit " : "cell ") + described.symbol;
}

}  // namespace gridsweep
