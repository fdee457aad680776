#include "core/model/policy.hpp"

namespace gridsweep {
namespace {

Policy::Weights even_weights(ActionSet actions) {
  Policy::Weights weights;
  for (const Action action : actions) weights[action] = 1;
  return weights;
}

}  // namespace

Policy Policy::uniform(const Model& model, ActionSet actions) {
  return {std::vector<Weights>(model.size(), even_weights(actions))};
}

void Policy::set(State state, ActionSet actions) {
  weights[state] = even_weights(actions);
}

PerAction<double> Policy::probabilities(State state, ActionSet offered) const {
  double total = 0;
  for (const Action action : offered) total += weights[state][action];
  const double even = 1.0 / offered.size();
  PerAction<double> probabilities;
  for (const Action action : offered)
    probabilities[action] = total == 0 ? even : (1 - epsilon) * (weights[state][action] / total) + epsilon * even;
  return probabilities;
}

ActionSet Policy::support(State state, ActionSet offered) const {
  ActionSet taken;
  for (const Action action : offered)
    if (weights[state][action] > 0) taken.insert(action);
  return taken.empty() ? offered : taken;
}

}  // namespace gridsweep
