#include "core/fast/remainder.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/exact.hpp"
#include "core/exact/undiscounted.hpp"

namespace gridsweep::fast {
namespace {

using namespace exact;

/// A move to a settled state ends the episode and pays that state's value.
void add_choice(Graph& graph, const Step& step, ActionSet actions, const PerAction<double>& probabilities,
                const std::vector<State>& states, const Values& values) {
  Choice choice{
      .from = graph.size(), .action = actions.first(), .first_edge = static_cast<int>(graph.all_edges.size())};
  for (const Action action : actions) {
    step.for_each_outcome(action, [&](const Outcome& outcome) {
      const double probability = probabilities[action] * outcome.probability;
      choice.reward += probability * outcome.reward;
      if (probability == 0 || outcome.next == step.state()) return;
      choice.out += probability;
      const auto found = std::ranges::lower_bound(states, outcome.next);
      if (found == states.end() || *found != outcome.next) {
        choice.exit += probability;
        choice.reward += probability * values[outcome.next];
        return;
      }
      const auto node = static_cast<Node>(found - states.begin());
      auto edge =
          std::ranges::find(graph.all_edges.begin() + choice.first_edge, graph.all_edges.end(), node, &Edge::to);
      if (edge == graph.all_edges.end()) edge = graph.all_edges.insert(edge, {node, 0});
      edge->probability += probability;
    });
  }
  choice.edge_count = static_cast<int>(graph.all_edges.size()) - choice.first_edge;
  graph.choices.push_back(choice);
}

}  // namespace

void solve_remainder(const Model& model, const Policy* policy, const std::vector<State>& states, Solution& solution,
                     const Monitor& monitor) {
  if (states.empty()) return;
  check_exact_size(states.size());
  PerAction<double> certain;
  certain.entries.fill(1);
  Graph graph;
  for (const State state : states) {
    if (graph.size() % 4096 == 0) monitor.check();
    const Step step(model, state);
    if (policy) {
      add_choice(graph, step, model.actions(), policy->probabilities(state, model.actions()), states, solution.values);
    } else {
      for (const Action action : model.role(state) == Role::acts ? model.actions() : ActionSet(Action::up))
        add_choice(graph, step, ActionSet(action), certain, states, solution.values);
    }
    graph.first_choice.push_back(graph.choice_count());
  }

  std::vector<Loop> loops;
  const Optimum optimum = best_undiscounted(graph, loops, monitor);
  for (Node node = 0; node < graph.size(); ++node) {
    solution.values[states[node]] = static_cast<double>(optimum.values[node]) + 0.0;
    if (!solution.policy.empty() && optimum.policy[node] != no_choice)
      solution.policy[states[node]] = graph.choices[optimum.policy[node]].action;
  }
  solution.error_bound += optimum.error_bound;
  for (Loop& loop : loops) {
    for (State& member : loop.states) member = states[member];
    solution.loops.push_back(std::move(loop));
  }
}

Solution solve_beside(const Model& model, const Routes::ActionSets& way, const Routes::ActionSets& endless,
                      double value, const Monitor& monitor) {
  Solution solution{.values = Values(model.size()), .policy = std::vector(model.size(), Action::up)};
  std::vector<State> unsettled;
  for (State state = 0; state < model.size(); ++state) {
    if (model.role(state) == Role::terminal) {
      solution.values[state] = model.on_leave(state);
    } else if (!way[state].empty()) {
      solution.values[state] = value;
      solution.policy[state] = (endless[state].empty() ? way : endless)[state].first();
    } else if (model.is_state(state)) {
      unsettled.push_back(state);
    }
  }
  solve_remainder(model, nullptr, unsettled, solution, monitor);
  return solution;
}

}  // namespace gridsweep::fast
