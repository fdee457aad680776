#include "core/analyze/check_sweeps.hpp"

#include <algorithm>

#include "core/solve/methods.hpp"
#include "core/solve/solver.hpp"

namespace gridsweep {
namespace {

ActionSet offered_actions(const Model& model, State state, Offered offered) {
  if (offered == Offered::all || model.role(state) != Role::acts) return model.actions();
  ActionSet actions;
  for (const Action action : model.actions()) {
    const Cell aim = model.map().cell(state) + action_offsets[action];
    if (model.map().contains(aim) &&
        (offered == Offered::not_into_edge || model.role(model.map().state(aim)) != Role::wall))
      actions.insert(action);
  }
  return actions.empty() ? model.actions() : actions;
}

}  // namespace

Scenario in_settings(Scenario scenario) {
  if (scenario.rules.offered == Offered::all || !scenario.evaluates()) return scenario;
  const Model model(scenario.world);
  Policy policy = Policy::uniform(model, {});
  for (const State state : model.states()) policy.set(state, offered_actions(model, state, scenario.rules.offered));
  scenario.settings.policy = {.source = PolicyChoice::Source::table,
                              .table = std::make_shared<const Policy>(std::move(policy))};
  scenario.rules.offered = Offered::all;
  return scenario;
}

Bellman::Bellman(const Scenario& scenario, const Monitor& monitor) {
  monitor.check();
  Scenario plain = in_settings(scenario);
  problem = std::make_shared<const Problem>(std::move(plain.world), plain.settings, monitor);
  model = problem->model;
  offered = plain.rules.offered;
}

double Bellman::operator()(State state, const Values& values) const {
  if (offered == Offered::all) return backup(*model, state, values, problem->evaluated_policy());
  const ActionValues q = q_values(*model, state, values);
  return q[best_actions(offered_actions(*model, state, offered), q).first()];
}

Backup Bellman::recorded(State state, const Values& values) const {
  Backup record = recorded_backup(*model, state, values, problem->evaluated_policy());
  if (offered == Offered::all) return record;
  record.best = best_actions(offered_actions(*model, state, offered), record.q);
  record.value = record.q[record.best.first()];
  return record;
}

Bellman Bellman::with(const Parameter& parameter, double value) const {
  Bellman changed = *this;
  changed.model = std::make_shared<const Model>(parameter.with(model->world(), value));
  return changed;
}

bool Sweeps::can_follow(const Scenario& scenario) {
  const MethodId method = scenario.settings.method;
  return method == MethodId::value_iteration || method == MethodId::policy_evaluation ||
         (method == MethodId::q_iteration && scenario.settings.order == Order::synchronous);
}

Sweeps::Sweeps(const Scenario& scenario, Bellman bellman)
    : bellman_(std::move(bellman)),
      decimals_(scenario.rules.decimals),
      is_in_place_(bellman_.problem->settings.order != Order::synchronous),
      method_(make_value_iteration(*bellman_.problem)),
      order_(*bellman_.problem),
      values_(bellman_.problem->start_values()) {
  const Model& model = *bellman_.model;
  if (!is_in_place_ && !decimals_ && bellman_.offered == Offered::all) kernel_.emplace(bellman_.model);
  if (!scenario.rules.starts_at_terminal_rewards) return;
  for (const State state : order_.states())
    if (model.role(state) == Role::terminal) values_[state] = model.on_leave(state);
}

void Sweeps::advance(const Amend& amend) {
  ++count_;
  change_before_ = largest_change_;
  if (kernel_ && !amend) {
    before_.resize(values_.size());
    before_.swap(values_);
    largest_change_ = (*kernel_)(before_, values_, bellman_.problem->evaluated_policy());
    return;
  }
  before_ = values_;
  largest_change_ = 0;
  const Values& read = is_in_place_ ? values_ : before_;
  const double unit = std::pow(10.0, decimals_.value_or(0));
  order_.begin_sweep(count_, *method_, values_);
  for (std::int64_t index = 0; index < std::ssize(order_.states()); ++index) {
    const State state = order_.next(index);
    double value = bellman_(state, read);
    // On paper a half is exact, and is rounded away from zero.
    if (decimals_) value = std::round(value * unit * (1 + 1e-12)) / unit;
    if (amend) value = amend(state, value, read);
    largest_change_ = std::max(largest_change_, distance(value, values_[state]));
    values_[state] = value;
    order_.after_backup(state, *method_, values_);
  }
  order_.end_sweep();
}

Sweeps Sweeps::amended(const Amend& amend) const {
  Sweeps run = *this;
  run.values_ = before_;
  --run.count_;
  run.advance(amend);
  return run;
}

Values values_of(const Scenario& scenario, const Bellman& bellman, const Monitor& monitor) {
  if (!scenario.sweep && bellman.offered == Offered::all)
    return bellman.problem->true_values(default_tolerance / 100, monitor).values;
  if (scenario.sweep && scenario.rules == SweepRules()) {
    Solver solver(bellman.problem);
    solver.run_to_sweep(*scenario.sweep, monitor);
    return solver.values();
  }
  // The exact solver offers every action, so this limit comes from sweeps. It is undefined if they do not settle.
  constexpr std::int64_t most_sweeps = 3000;
  Sweeps run(scenario, bellman);
  while (run.count() < scenario.sweep.value_or(most_sweeps)) {
    monitor.check();
    run.advance();
    if (run.largest_change() < 1e-10) return run.values();
  }
  return scenario.sweep ? run.values() : Values(run.values().size(), std::numeric_limits<double>::quiet_NaN());
}

}  // namespace gridsweep
