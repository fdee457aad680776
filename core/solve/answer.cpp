#include "core/solve/answer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/exact/choose.hpp"
#include "core/model/parameter.hpp"
#include "core/solve/greedy.hpp"

namespace gridsweep {
namespace {

/// ‖V − V_true‖ ≤ ‖TV − V‖ / (1 − γ), widened by what rounding can hide in TV.
double contraction_bound(const Problem& problem, const Values& values) {
  Values next(values.size());
  const double residual = SynchronousSweep(problem.model)(values, next, problem.evaluated_policy());
  const auto [least, most] = std::ranges::minmax(values);
  const double size = largest_reward(problem.model->world()) + std::max(-least, most);
  return (residual + 32 * std::numeric_limits<double>::epsilon() * size) / (1 - problem.model->gamma());
}

/// Lets a progress display follow a stepped run.
void offer_preview(const Monitor& monitor, const Solver& solver, double error) {
  if (monitor.wants_preview && monitor.wants_preview()) monitor.preview({solver.values(), error});
}

}  // namespace

ActionValues Answer::q(State state) const {
  return solver ? solver->q(state) : q_values(*problem->model, state, truth->values);
}

void Answer::find_greedy_actions(const Monitor& monitor) {
  if (status == Status::stopped) return;
  truth = std::make_shared<const Solution>(
      with_greedy_actions(*problem->model, problem->evaluated_policy(), *truth, tolerance, monitor));
  if (!solver) error_bound = truth->error_bound;
}

Greedy Answer::greedy(State state) const {
  return status == Status::stopped && solver ? solver->greedy(state) : greedy_of(*problem->model, *truth, state);
}

std::vector<Action> Answer::policy(const Monitor& monitor) const {
  const Model& model = *problem->model;
  if (status != Status::stopped) return choose_policy(model, *truth, monitor);
  std::vector<ActionSet> tied(model.size());
  for (const State state : model.states()) tied[state] = greedy(state).possible;
  return choose_policy(model, {}, tied, monitor);
}

Answer answer_fastest(std::shared_ptr<const Problem> problem, double tolerance, const Monitor& monitor) {
  auto truth = std::make_shared<const Solution>(problem->true_values(tolerance, monitor));
  const bool diverges = problem->model->gamma() == 1 && !is_finite(truth->values);
  return {.status = diverges ? Status::diverges : Status::converged,
          .sweeps = truth->sweeps,
          .error_bound = truth->error_bound,
          .tolerance = tolerance,
          .problem = std::move(problem),
          .truth = std::move(truth)};
}

Answer answer_converged(std::shared_ptr<const Problem> problem, double tolerance, const Monitor& monitor) {
  Answer answer = answer_fastest(std::move(problem), tolerance / 100, monitor);
  answer.sweeps = 0;
  if (answer.status == Status::diverges) return answer;

  Convergence run(answer.problem, answer.truth, tolerance);
  while (!run.has_ended()) {
    run.extend(monitor);
    offer_preview(monitor, run.solver(), run.history().passes.back().error);
  }
  const double error = run.history().passes.back().error;
  answer.sweeps = run.solver().sweeps();
  if (run.history().ending == Ending::converged) {
    answer.solver = run.solver();
    answer.error_bound += error;
  } else {
    answer.note = fmt::format(
        "The sweeps {} {:.3g} away from the true values, so these come from an exact solve.",
        run.history().ending == Ending::too_slow ? "were stopped while still" : "get no nearer, and stay", error);
  }
  return answer;
}

Answer answer_after(std::shared_ptr<const Problem> problem, std::int64_t sweeps, const Monitor& monitor) {
  constexpr double unbounded = std::numeric_limits<double>::infinity();
  Answer answer{.status = Status::stopped, .sweeps = sweeps, .problem = std::move(problem)};
  Solver& solver = answer.solver.emplace(answer.problem);
  while (solver.sweeps() < sweeps) {
    solver.finish_pass(monitor);
    offer_preview(monitor, solver, unbounded);
  }
  if (answer.problem->model->gamma() < 1) {
    answer.error_bound = contraction_bound(*answer.problem, solver.values());
    return answer;
  }
  answer.truth = std::make_shared<const Solution>(answer.problem->true_values(default_tolerance / 100, monitor));
  if (is_finite(answer.truth->values)) {
    answer.error_bound = largest_distance(solver.values(), answer.truth->values) + answer.truth->error_bound;
  } else {
    answer.error_bound = unbounded;
    answer.note = "These values have no finite limit.";
  }
  return answer;
}

}  // namespace gridsweep
