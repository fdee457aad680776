#include "core/exact/exact.hpp"

#include "core/exact/reach.hpp"
#include "core/exact/undiscounted.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

using namespace exact;

Optimum best_discounted(const Graph& graph, const Monitor& monitor) {
  // Heading for the nearest terminal is a start that spares a maze hundreds of rounds.
  Flags terminals(graph.size());
  for (const Choice& choice : graph.choices) terminals[choice.from] = choice.exit == 1;
  DeterministicPolicy chosen = possible_routes(graph, graph.all(), terminals, false).policy;
  Reals prizes(graph.size(), 0);
  for (Node node = 0; node < graph.size(); ++node) {
    if (graph.choices_of(node).empty()) continue;
    if (chosen[node] == no_choice) chosen[node] = graph.first_choice[node];
    prizes[node] = no_prize;
  }
  return best_policy(graph, prizes, chosen, 0, monitor);
}

}  // namespace

void check_exact_size(std::size_t states) {
  if (states > 1'500'000)
    throw InputError(
        "at this γ the world needs the exact solver, which takes up to 1,500,000 states; lower γ, or make the map "
        "smaller");
}

Solution solve_exactly(const Model& model, const Policy* policy, const Monitor& monitor) {
  check_exact_size(model.states().size());
  const Graph graph =
      policy ? graph_of(model, *policy) : graph_of(model, model.gamma(), [&](State) { return model.actions(); });
  Solution solution;
  const Optimum optimum =
      model.gamma() < 1 ? best_discounted(graph, monitor) : best_undiscounted(graph, solution.loops, monitor);
  // Adding 0 turns −0 into 0.
  for (const Real& value : optimum.values) solution.values.push_back(static_cast<double>(value) + 0.0);
  solution.error_bound = optimum.error_bound;
  if (!policy)
    for (const ChoiceId id : optimum.policy)
      solution.policy.push_back(id == no_choice ? Action::up : graph.choices[id].action);
  return solution;
}

}  // namespace gridsweep
