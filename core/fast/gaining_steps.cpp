#include "core/fast/gaining_steps.hpp"

#include <algorithm>
#include <limits>

#include "core/fast/remainder.hpp"
#include "core/fast/routes.hpp"

namespace gridsweep::fast {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool steps_gain(const Model& model) {
  double leaving = infinity;
  double arriving = model.world().reward.on_bump.value_or(infinity);
  for (State state = 0; state < model.size(); ++state) {
    const Role role = model.role(state);
    if (role == Role::wall || role == Role::terminal) continue;
    if (role == Role::jump && model.on_leave(state) <= 0) return false;
    if (role == Role::acts) leaving = std::min(leaving, model.on_leave(state));
    arriving = std::min(arriving, model.on_enter(state));
  }
  return leaving + arriving > 0;
}

}  // namespace

std::optional<Solution> solve_gaining_steps(const Model& model, const Monitor& monitor) {
  if (!steps_gain(model)) return std::nullopt;
  const Routes routes(model, nullptr, monitor);
  const Routes::Plan endless = routes.endless();
  std::vector<State> havens;
  for (State state = 0; state < model.size(); ++state)
    if (!endless[state].empty()) havens.push_back(state);
  const Routes::Plan hopeful = routes.possibly_to(havens);

  Solution solution{.values = Values(model.size()), .policy = std::vector(model.size(), Action::up)};
  std::vector<State> bound_to_end;
  for (State state = 0; state < model.size(); ++state) {
    if (model.role(state) == Role::terminal) {
      solution.values[state] = model.on_leave(state);
    } else if (!hopeful[state].empty()) {
      solution.values[state] = solution.unexplained = infinity;
      solution.policy[state] = (endless[state].empty() ? hopeful : endless)[state].first();
    } else if (model.is_state(state)) {
      bound_to_end.push_back(state);
    }
  }
  solve_remainder(model, nullptr, bound_to_end, solution, monitor);
  return solution;
}

}  // namespace gridsweep::fast
