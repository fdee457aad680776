#include "core/exact/choose.hpp"

#include <cmath>

#include "core/exact/reach.hpp"
#include "core/exact/stopping.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {
namespace {

using namespace exact;

/// Past this many cells the routes stay as they are: the quickest without slip, and close to it with slip.
constexpr std::size_t most_nodes_to_optimise = 20000;

/// Makes the routes the quickest on average.
void quicken(const Graph& graph, Routes& routes, const Monitor& monitor) {
  std::vector<Node> nodes;
  for (Node node = 0; node < graph.size(); ++node)
    if (routes.reached[node]) nodes.push_back(node);
  if (nodes.size() > most_nodes_to_optimise) return;
  Subgraph timed = subgraph(graph, nodes, routes.usable);
  if (timed.choice_count() == timed.size()) return;

  Plan plan(timed.size());
  for (ChoiceId id = 0; id < timed.choice_count(); ++id) {
    Choice& choice = timed.choices[id];
    choice.reward = -1;
    if (timed.parent_choice[id] == routes.plan[nodes[choice.from]]) plan[choice.from] = id;
  }
  plan = best_plan(timed, Reals(timed.size(), no_prize), plan, 0, monitor).plan;
  for (Node node = 0; node < timed.size(); ++node) routes.plan[nodes[node]] = timed.parent_choice[plan[node]];
}

}  // namespace

ActionSet tied_actions(const Model& model, const Solution& solution, State state) {
  const ActionSet greedy = greedy_actions(model, state, solution.values, solution.tie_margin);
  // A winning bet between +∞ and −∞ has no Q to show for it.
  if (!solution.policy.empty() && !greedy.contains(solution.policy[state])) {
    ActionSet widened = std::isfinite(solution.values[state]) ? greedy : ActionSet();
    widened.insert(solution.policy[state]);
    return widened;
  }
  return greedy;
}

std::vector<Action> choose_policy(const Model& model, const Solution& solution, const std::vector<ActionSet>& tied,
                                  const Monitor& monitor) {
  const bool has_own = model.gamma() == 1 && !solution.policy.empty();
  const Graph graph = graph_of(model, 1, [&](State state) {
    return has_own && !std::isfinite(solution.values[state]) ? ActionSet(solution.policy[state]) : tied[state];
  });
  Routes sure = sure_routes(graph, graph.all(), Flags(graph.size()), monitor);
  quicken(graph, sure, monitor);
  const Routes possible = possible_routes(graph, graph.all(), sure.reached, false);

  std::vector<Action> policy(model.size(), Action::up);
  for (const State state : model.states()) {
    const ChoiceId route = sure.reached[state] ? sure.plan[state] : possible.plan[state];
    if (has_own && route == no_choice)
      policy[state] = solution.policy[state];
    else
      policy[state] = route == no_choice ? tied[state].first() : graph.choices[route].action;
  }
  return policy;
}

std::vector<Action> choose_policy(const Model& model, const Solution& solution, const Monitor& monitor) {
  std::vector<ActionSet> tied(model.size());
  for (const State state : model.states()) tied[state] = tied_actions(model, solution, state);
  return choose_policy(model, solution, tied, monitor);
}

}  // namespace gridsweep
