#include "core/solve/problem.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/exact/choose.hpp"
#include "core/fast/fastest.hpp"
#include "core/io/input_error.hpp"
#include "core/model/rng.hpp"
#include "core/solve/greedy.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

Policy chosen_policy(const Problem& problem, const Monitor& monitor) {
  const Model& model = *problem.model;
  const PolicyChoice& choice = problem.settings.policy;
  switch (choice.source) {
    case PolicyChoice::Source::optimal:
      return optimal_policy(model, solve_with_greedy_actions(model, nullptr, default_tolerance / 1000, monitor),
                            monitor);
    case PolicyChoice::Source::greedy: {
      Policy policy = Policy::uniform(model, {});
      const Values start = problem.start_values();
      for (const State state : model.states()) policy.set(state, greedy_actions(model, state, start));
      return policy;
    }
    case PolicyChoice::Source::fixed:
      return Policy::uniform(model, ActionSet(choice.action));
    case PolicyChoice::Source::table:
      if (!choice.table || std::cmp_not_equal(choice.table->weights.size(), model.size()))
        throw InputError("the policy does not have the size of the map");
      return *choice.table;
    case PolicyChoice::Source::random:
      break;
  }
  return Policy::uniform(model, model.actions());
}

}  // namespace

Problem::Problem(World world, Settings chosen, const Monitor& monitor)
    : model(std::make_shared<const Model>(std::move(world))), settings(std::move(chosen)) {
  const MethodInfo& method = info(settings.method);
  if (model->size() > method.most_cells) {
    throw InputError(fmt::format("{} takes up to {} cells, and this world has {}; use policy evaluation", method.title,
                                 method.most_cells, model->size()));
  }
  if (method.policy_use == PolicyUse::none) return;
  Policy table = chosen_policy(*this, monitor);
  if (method.policy_use == PolicyUse::evaluates && settings.policy.epsilon > 0) table.epsilon = settings.policy.epsilon;
  if (method.policy_use == PolicyUse::improves) table.epsilon = 0;
  policy = std::make_shared<const Policy>(std::move(table));
}

const Policy* Problem::evaluated_policy() const {
  return info(settings.method).policy_use == PolicyUse::evaluates ? policy.get() : nullptr;
}

Values Problem::start_values() const {
  Values values(model->size());
  if (settings.start.value == 0) return values;
  Rng rng(settings.seed);
  for (const State state : model->states())
    values[state] = (settings.start.random ? 2 * rng.uniform() - 1 : 1) * settings.start.value;
  return values;
}

Solution Problem::true_values(double tolerance, const Monitor& monitor) const {
  return solve_fastest(*model, evaluated_policy(), tolerance, monitor);
}

Policy optimal_policy(const Model& model, const Solution& optimal, const Monitor& monitor) {
  const std::vector<Action> actions = choose_policy(model, optimal, monitor);
  Policy policy = Policy::uniform(model, {});
  for (State state = 0; state < model.size(); ++state) policy.set(state, ActionSet(actions[state]));
  return policy;
}

}  // namespace gridsweep
