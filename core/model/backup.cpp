#include "core/model/backup.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridsweep {
namespace {

// An undefined Q loses to any number, but beats −∞.
double largest(ActionSet actions, const ActionValues& q) {
  double best = -std::numeric_limits<double>::infinity();
  bool undefined = false;
  for (const Action action : actions) {
    best = std::max(best, q[action]);
    undefined |= std::isnan(q[action]);
  }
  return undefined && std::isinf(best) && best < 0 ? std::numeric_limits<double>::quiet_NaN() : best;
}

}  // namespace

ActionValues q_values(const Model& model, State state, const Values& values) {
  const Step step(model, state);
  ActionValues q;
  for (const Action action : model.actions()) q[action] = q_value(step, action, values, [](const Term&) {});
  return q;
}

double state_value(const Model& model, State state, const ActionValues& q, const Policy* policy) {
  if (!policy || model.role(state) != Role::acts) return largest(model.actions(), q);
  const PerAction<double> probabilities = policy->probabilities(state, model.actions());
  double sum = 0;
  for (const Action action : model.actions())
    if (probabilities[action] > 0) sum += probabilities[action] * q[action];  // 0 × ∞ must not count
  return sum;
}

ActionSet best_actions(ActionSet actions, const ActionValues& q, double margin, double scale) {
  const double best = largest(actions, q);
  const double slack = std::isfinite(best) ? margin + relative_tie * std::max(scale, std::abs(best)) : 0;
  ActionSet tied;
  for (const Action action : actions)
    if (std::isnan(best) ? std::isnan(q[action]) : q[action] >= best - slack) tied.insert(action);
  return tied;
}

Lookahead look_ahead(const Model& model, State state, const Values& values) {
  const Step step(model, state);
  ActionValues q;
  ActionValues sizes;
  for (const Action action : model.actions()) {
    q[action] = q_value(step, action, values, [&](const Term& term) {
      sizes[action] +=
          term.outcome.probability * (std::abs(term.outcome.reward) + model.gamma() * std::abs(term.next_value));
    });
  }
  // Only the leader's terms set the scale: a huge penalty elsewhere must not blur a close race.
  return {q, largest(model.actions(), q), sizes[best_actions(model.actions(), q).first()]};
}

ActionSet greedy_actions(const Model& model, State state, const Values& values) {
  const Lookahead ahead = look_ahead(model, state, values);
  return best_actions(model.actions(), ahead.q, 0, ahead.size);
}

Backup recorded_backup(const Model& model, State state, const Values& values, const Policy* policy) {
  const Step step(model, state);
  Backup record{.state = state, .best = greedy_actions(model, state, values)};
  for (const Action action : model.actions())
    record.q[action] = q_value(step, action, values, [&](const Term& term) { record.terms[action].push_back(term); });
  if (policy) record.probabilities = policy->probabilities(state, model.actions());
  record.value = state_value(model, state, record.q, policy);
  return record;
}

}  // namespace gridsweep
