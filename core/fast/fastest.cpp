#include "core/fast/fastest.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/exact/exact.hpp"
#include "core/fast/free_steps.hpp"
#include "core/fast/gaining_steps.hpp"
#include "core/fast/iteration.hpp"
#include "core/fast/remainder.hpp"
#include "core/fast/routes.hpp"

namespace gridsweep {
namespace {

using namespace fast;

/// Up to here an exact solve takes a few milliseconds at most, and gives the ties that a book prints.
constexpr int most_classroom_states = 400;
/// Above this, 1 / (1 − γ) overstates the horizon by enough to be worth a look at the costs.
constexpr double nearly_undiscounted = 0.9998;
/// With more states at ±∞ than this, listing their loops would take longer than the solve.
constexpr int most_explained_states = 50'000;

bool has_at_most(int most, const Model& model) {
  int states = 0;
  for (State state = 0; state < model.size() && states <= most; ++state) states += model.is_state(state) ? 1 : 0;
  return states <= most;
}

/// Whether the exact solver's extra digits can be had in a few seconds.
bool can_afford_exactness(const Model& model) {
  return has_at_most(5000, model) || (model.gamma() == 1 && has_at_most(600'000, model) && is_labyrinth(model));
}

/// Whether every step pays the same wherever it leads, terminals aside.
bool rewards_evenly(const Model& model) {
  const World& world = model.world();
  const auto is_like_floor = [&](const CellKind& kind) { return kind.terminal || (!kind.on_leave && !kind.on_enter); };
  return !world.reward.on_bump && world.reward.extra_on_leave.empty() && world.reward.extra_on_enter.empty() &&
         std::ranges::all_of(world.kinds, is_like_floor);
}

/// The kernels stand a huge number in for −∞, and it must stay huge when multiplied by a probability.
bool has_tiny_probabilities(const Model& model, const Policy* policy) {
  const auto is_tiny = [](double probability) { return probability > 0 && probability < 1e-50; };
  return std::ranges::any_of(model.drifts(Action::up, false), is_tiny, &Drift::probability) ||
         (policy && is_tiny(policy->epsilon));
}

std::optional<Solution> solve_discounted(const Model& model, const Policy* policy, Accuracy accuracy,
                                         const Monitor& monitor) {
  const std::optional<StepCost> cost = model.gamma() > nearly_undiscounted ? step_cost(model) : std::nullopt;
  // The huge values of pockets would spoil the bound for the rest, and they are known.
  std::vector<State> pockets;
  if (cost && rewards_evenly(model) && is_reversible(model)) pockets = trapped_states(model, nullptr, monitor);
  return iterate(model, policy, accuracy, cost, std::move(pockets), monitor);
}

std::optional<Solution> solve_undiscounted(const Model& model, const Policy* policy, Accuracy accuracy,
                                           const Monitor& monitor) {
  const std::optional<StepCost> cost = step_cost(model);
  if (!cost && policy) return std::nullopt;
  if (!cost) {
    std::optional<Solution> solution = solve_free_steps(model, monitor);
    if (solution || has_at_most(most_explained_states, model)) return solution;
    return solve_gaining_steps(model, monitor);
  }
  if (has_tiny_probabilities(model, policy)) return std::nullopt;
  const std::vector<State> trapped = trapped_states(model, policy, monitor);
  std::optional<Solution> solution = iterate(model, policy, accuracy, cost, trapped, monitor);
  if (!solution) return solution;
  // Their values are known. This finds the loops to blame.
  if (std::ssize(trapped) <= most_explained_states)
    solve_remainder(model, policy, trapped, *solution, monitor);
  else
    solution->unexplained = -std::numeric_limits<double>::infinity();
  return solution;
}

}  // namespace

std::optional<Solution> solve_by_sweeps(const Model& model, const Policy* policy, Accuracy accuracy,
                                        const Monitor& monitor) {
  return (model.gamma() < 1 ? solve_discounted : solve_undiscounted)(model, policy, accuracy, monitor);
}

Solution solve_fastest(const Model& model, const Policy* policy, double tolerance, const Monitor& monitor) {
  if (has_at_most(most_classroom_states, model)) return solve_exactly(model, policy, monitor);
  std::optional<Solution> quick = solve_by_sweeps(model, policy, {tolerance}, monitor);
  if (quick && (quick->error_bound <= tolerance || !can_afford_exactness(model))) return std::move(*quick);
  Solution exact = solve_exactly(model, policy, monitor);
  if (quick && quick->error_bound < exact.error_bound) return std::move(*quick);
  return exact;
}

}  // namespace gridsweep
