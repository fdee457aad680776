#include "core/analyze/warm_solver.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/choose.hpp"
#include "core/exact/exact.hpp"
#include "core/fast/fastest.hpp"
#include "core/solve/greedy.hpp"

namespace gridsweep {

using namespace exact;

constexpr double tolerance = 1e-10;

Solution WarmSolver::solution_of(const Model& model, const Monitor& monitor) {
  monitor.check();
  if (!is_small(model)) return solve_fastest(model, nullptr, tolerance, monitor);
  const Graph graph = graph_of(model, model.gamma(), [&](State) { return model.actions(); });
  // Where every loop loses, the best policy that ends is the best of all.
  const bool loops_lose =
      std::ranges::all_of(graph.choices, [](const Choice& choice) { return choice.exit > 0 || choice.reward < 0; });
  policy_.resize(model.size());
  DeterministicPolicy chosen = policy_of(graph, policy_);
  if (!loops_lose || !iteration_.optimise(graph, chosen)) {
    Solution solution = solve_exactly(model, nullptr, monitor);
    policy_ = solution.policy;
    return solution;
  }
  Solution solution{.values = iteration_.values(),
                    .error_bound = relative_noise * std::ranges::max(iteration_.sizes())};
  solution.policy.reserve(chosen.size());
  for (const ChoiceId id : chosen) solution.policy.push_back(id == no_choice ? Action::up : graph.choices[id].action);
  policy_ = solution.policy;
  return solution;
}

Optimal WarmSolver::solve(const Model& model, const Monitor& monitor, std::optional<State> only) {
  Optimal optimal{solution_of(model, monitor), std::vector<ActionSet>(model.size())};
  if (only) optimal.best[*only] = judge_actions(model, optimal.solution, *only, {}).possible;
  if (only && optimal.best[*only].size() == 1) return optimal;

  const auto exactly = [&](const Model& measured, const Policy*, const Monitor& own) {
    return is_small(measured) ? solution_of(measured, own) : solve_exactly(measured, nullptr, own);
  };
  optimal.solution = with_greedy_actions(model, nullptr, std::move(optimal.solution), tolerance, monitor, exactly);
  for (State state = 0; state < model.size(); ++state)
    if (model.role(state) == Role::acts) optimal.best[state] = optimal.solution.greedy[state].possible;
  return optimal;
}

}  // namespace gridsweep
