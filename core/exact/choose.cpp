#include "core/exact/choose.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/exact/reach.hpp"
#include "core/exact/stopping.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {
namespace {

using namespace exact;

/// Actions count as tied only if they are known to agree to this share of their distance from the baseline.
constexpr double widest_tie = 1e-10;

/// Actions that tie may differ by rounding. In an episode of more steps than this, that could add up to a real loss.
constexpr double most_steps_on_ties = 1e6;

/// Makes the routes the quickest on average, and returns the longest expected duration. With more than `most_nodes`
/// it leaves them as they are, which is the quickest without slip, and returns ∞.
double quicken(const Graph& graph, Routes& routes, std::size_t most_nodes, const Monitor& monitor) {
  std::vector<Node> nodes;
  for (Node node = 0; node < graph.size(); ++node)
    if (routes.reached[node]) nodes.push_back(node);
  if (nodes.size() > most_nodes) return std::numeric_limits<double>::infinity();
  Subgraph timed = subgraph(graph, nodes, routes.usable);
  if (timed.choice_count() == timed.size()) return 0;

  DeterministicPolicy chosen(timed.size());
  for (ChoiceId id = 0; id < timed.choice_count(); ++id) {
    Choice& choice = timed.choices[id];
    choice.reward = -1;
    if (timed.parent_choice[id] == routes.policy[nodes[choice.from]]) chosen[choice.from] = id;
  }
  const Optimum quickest = best_policy(timed, Reals(timed.size(), no_prize), chosen, 0, monitor);
  for (Node node = 0; node < timed.size(); ++node)
    routes.policy[nodes[node]] = timed.parent_choice[quickest.policy[node]];
  return static_cast<double>(-std::ranges::min(quickest.values));
}

}  // namespace

Greedy judge_actions(const Model& model, const Solution& solution, State state, const Judgement& judgement) {
  if (model.role(state) != Role::acts) return {model.actions()};
  const Lookahead ahead = look_ahead(model, state, solution.values);
  const bool is_finite = std::isfinite(ahead.best);
  const double margin = is_finite ? judgement.underflow + (solution.margin ? solution.margin(ahead.size) : 0) : 0;
  Greedy greedy{best_actions(model.actions(), ahead.q, margin, ahead.size)};

  if (is_finite && greedy.possible.size() > 1) {
    double distance = ahead.size;
    for (const double baseline : judgement.baselines) distance = std::min(distance, std::abs(ahead.best - baseline));
    greedy.undecided = margin + relative_tie * ahead.size > widest_tie * distance;

    const double horizon = std::min(solution.horizon, 1 / (1 - model.gamma()));
    const double rounding = 4 * std::numeric_limits<double>::epsilon() * ahead.size;
    const double least = ahead.best - std::max(rounding, judgement.tolerance / (2 * horizon));
    if (std::isfinite(horizon)) {
      greedy.safe = {};
      for (const Action action : greedy.possible)
        if (ahead.q[action] >= least) greedy.safe.insert(action);
    }
  }
  // A winning bet between +∞ and −∞ has no Q to show for it.
  if (!solution.policy.empty() && !greedy.possible.contains(solution.policy[state])) {
    if (!std::isfinite(solution.values[state])) greedy = {};
    greedy.possible.insert(solution.policy[state]);
    greedy.safe.insert(solution.policy[state]);
  }
  return greedy;
}

Greedy greedy_of(const Model& model, const Solution& solution, State state) {
  return solution.greedy.empty() ? judge_actions(model, solution, state, {}) : solution.greedy[state];
}

std::vector<Action> choose_policy(const Model& model, const Solution& solution, const std::vector<ActionSet>& tied,
                                  const Monitor& monitor) {
  const bool has_own = model.gamma() == 1 && !solution.policy.empty();
  const Graph graph = graph_of(model, 1, [&](State state) {
    return has_own && !std::isfinite(solution.values[state]) ? ActionSet(solution.policy[state]) : tied[state];
  });
  Routes sure = sure_routes(graph, graph.all(), Flags(graph.size()), monitor);
  // Without a limit on the horizon, only the episode's own length limits what the ties can cost.
  const bool is_random = std::ranges::any_of(graph.choices, [](const Choice& choice) { return choice.edge_count > 1; });
  const bool may_lose = is_random && !solution.policy.empty() && 1 - model.gamma() < 1e-8;
  const double duration = quicken(graph, sure, may_lose ? 100'000 : 20'000, monitor);
  if (may_lose && duration > most_steps_on_ties) return solution.policy;
  const Routes possible = possible_routes(graph, graph.all(), sure.reached, false);

  std::vector<Action> policy(model.size(), Action::up);
  for (const State state : model.states()) {
    const ChoiceId route = sure.reached[state] ? sure.policy[state] : possible.policy[state];
    if (has_own && route == no_choice)
      policy[state] = solution.policy[state];
    else
      policy[state] = route == no_choice ? tied[state].first() : graph.choices[route].action;
  }
  if (solution.undecided == 0) return policy;

  // An undecided cell is too far from any reward for doubles. The nearest end would be a hole, so it heads for the
  // cells that know the way.
  Flags decided(model.size());
  for (const State state : model.states())
    decided[state] = model.role(state) == Role::acts && !solution.greedy[state].undecided;
  const Routes back = possible_routes(graph, graph.all(), decided, false);
  for (const State state : model.states())
    if (solution.greedy[state].undecided && back.policy[state] != no_choice)
      policy[state] = graph.choices[back.policy[state]].action;
  return policy;
}

std::vector<Action> choose_policy(const Model& model, const Solution& solution, const Monitor& monitor) {
  std::vector<ActionSet> tied(model.size());
  for (const State state : model.states()) tied[state] = greedy_of(model, solution, state).safe;
  return choose_policy(model, solution, tied, monitor);
}

}  // namespace gridsweep
