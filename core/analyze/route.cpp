#include "core/analyze/route.hpp"

#include <algorithm>
#include <limits>

namespace gridsweep {
namespace {

bool touches(const Grid<KindId>& map, State state, KindId kind) {
  return std::ranges::any_of(std::array{Action::stay, Action::up, Action::right, Action::down, Action::left},
                             [&](Action side) {
                               const Cell cell = map.cell(state) + action_offsets[side];
                               return map.contains(cell) && map[cell] == kind;
                             });
}

}  // namespace

std::optional<KindId> hazard_of(const World& world) {
  const auto pay = [&](std::size_t kind) {
    return world.on_leave(world.kinds[kind]) + world.on_enter(world.kinds[kind]);
  };
  const std::vector<bool> used = kinds_in_use(world);
  double best_end = -std::numeric_limits<double>::infinity();
  for (std::size_t kind = start_kind + 1; kind < used.size(); ++kind)
    if (used[kind] && world.kinds[kind].terminal) best_end = std::max(best_end, pay(kind));
  std::optional<KindId> worst;
  for (std::size_t kind = start_kind + 1; kind < used.size(); ++kind) {
    const bool is_bad =
        pay(kind) < pay(floor_kind) || (world.kinds[kind].terminal && pay(kind) <= 0 && pay(kind) < best_end);
    if (used[kind] && is_bad && (!worst || pay(kind) < pay(*worst))) worst = kind;
  }
  return worst;
}

Route route_of(const Model& model, const std::vector<ActionSet>& best, State start, std::optional<KindId> hazard,
               const Monitor& monitor) {
  const Absorption absorption = absorption_of(model, best, start, monitor);
  if (!absorption.likeliest_end) return {Route::Way::endless};
  const auto is_free = [&](State state) { return best[state].empty() || best[state] == model.actions(); };
  if (model.gamma() < 1 && !best[start].empty() && std::ranges::all_of(absorption.path, is_free))
    return {Route::Way::indifferent};
  if (!hazard || hazard == absorption.likeliest_end) return {Route::Way::plain, *absorption.likeliest_end};
  // The agent has no say in what lies beside the two ends of its path.
  bool passes = false;
  for (std::size_t index = 1; index + 1 < absorption.path.size(); ++index)
    passes |= touches(model.map(), absorption.path[index], *hazard);
  return {passes ? Route::Way::by : Route::Way::around, *absorption.likeliest_end, *hazard};
}

std::string label_of(const World& world, const Route& route) {
  if (route.way == Route::Way::endless) return "never ends";
  if (route.way == Route::Way::indifferent) return "no preference";
  if (route.way == Route::Way::undecided) return "undecided";
  if (route.way == Route::Way::plain) return name_of(world, route.end);
  return name_of(world, route.end) + (route.way == Route::Way::by ? ", by " : ", around ") +
         definite_name_of(world, route.hazard);
}

std::string definite_name_of(const World& world, KindId kind) {
  return (world.kinds[kind].name.empty() ? "" : "the ") + name_of(world, kind);
}

}  // namespace gridsweep
