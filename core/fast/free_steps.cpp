#include "core/fast/free_steps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/fast/remainder.hpp"
#include "core/fast/routes.hpp"

namespace gridsweep::fast {
namespace {

bool steps_are_free(const Model& model) {
  if (model.world().reward.on_bump.value_or(0) != 0) return false;
  // A jump or a redirect skips the on_enter of where it leads, which would give one terminal two prizes.
  const auto rewards_entering = [&](State state) { return model.on_enter(model.after_redirect(state)) != 0; };
  for (State state = 0; state < model.size(); ++state) {
    const Role role = model.role(state);
    if (role == Role::wall || role == Role::terminal) continue;
    if (model.on_enter(state) != 0 || (role == Role::redirect ? rewards_entering(state) : model.on_leave(state) != 0))
      return false;
    for (const Cell target : model.world().kind(state).jump)
      if (rewards_entering(model.map().state(target))) return false;
  }
  return true;
}

}  // namespace

std::optional<Solution> solve_free_steps(const Model& model, const Monitor& monitor) {
  if (!steps_are_free(model)) return std::nullopt;
  const auto prize = [&](State state) { return model.on_enter(state) + model.on_leave(state); };
  double best = 0;
  double largest = 0;
  for (State state = 0; state < model.size(); ++state) {
    if (model.role(state) != Role::terminal) continue;
    best = std::max(best, prize(state));
    largest = std::max(largest, std::abs(model.on_enter(state)) + std::abs(model.on_leave(state)));
  }

  // Where no terminal pays more than nothing, never ending is as good as any.
  const Routes routes(model, nullptr, monitor);
  const Routes::ActionSets endless = best == 0 ? routes.endless() : Routes::ActionSets(model.size());
  std::vector<State> targets;
  for (State state = 0; state < model.size(); ++state)
    if (model.role(state) == Role::terminal ? prize(state) == best : !endless[state].empty()) targets.push_back(state);

  Solution solution = solve_beside(model, routes.surely_to(targets), endless, best, monitor);
  solution.error_bound += 16 * std::numeric_limits<double>::epsilon() * largest;
  return solution;
}

}  // namespace gridsweep::fast
