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
  const Routes::ActionSets endless = routes.endless();
  std::vector<State> havens;
  for (State state = 0; state < model.size(); ++state)
    if (!endless[state].empty()) havens.push_back(state);

  Solution solution = solve_beside(model, routes.possibly_to(havens), endless, infinity, monitor);
  if (!havens.empty()) solution.unexplained = infinity;
  return solution;
}

}  // namespace gridsweep::fast
