#include "core/analyze/warm_solver.hpp"

#include <algorithm>

#include "core/exact/choose.hpp"
#include "core/exact/exact.hpp"
#include "core/fast/fastest.hpp"

namespace gridsweep {

using namespace exact;

Solution WarmSolver::solution_of(const Model& model, const Monitor& monitor) {
  if (!is_small(model)) return solve_fastest(model, nullptr, 1e-10, monitor);
  const Graph graph = graph_of(model, model.gamma(), [&](State) { return model.actions(); });
  // Where every loop loses, the best plan that ends is the best of all.
  const bool loops_lose =
      std::ranges::all_of(graph.choices, [](const Choice& choice) { return choice.exit > 0 || choice.reward < 0; });
  policy_.resize(model.size());
  Plan plan = plan_of(graph, policy_);
  if (!loops_lose || !iteration_.optimise(graph, plan)) return solve_exactly(model, nullptr, monitor);
  Solution solution{.values = iteration_.values(),
                    .error_bound = relative_noise * std::ranges::max(iteration_.sizes())};
  solution.policy.reserve(plan.size());
  for (const ChoiceId id : plan) solution.policy.push_back(id == no_choice ? Action::up : graph.choices[id].action);
  return solution;
}

Optimal WarmSolver::solve(const Model& model, const Monitor& monitor) {
  monitor.check();
  Optimal optimal{solution_of(model, monitor), std::vector<ActionSet>(model.size())};
  policy_ = optimal.solution.policy;
  for (State state = 0; state < model.size(); ++state)
    if (model.role(state) == Role::acts) optimal.best[state] = tied_actions(model, optimal.solution, state);
  return optimal;
}

}  // namespace gridsweep
