#include "app/document/explore/traces.hpp"

#include <algorithm>

#include "app/document/tasks/latest.hpp"
#include "core/solve/greedy.hpp"

namespace gridsweep {
namespace {

using namespace std::chrono_literals;

/// Larger worlds wait until a drag has ended, and do without the mark where the arrows become optimal.
constexpr State most_cells_at_once = 64 * 64;
constexpr State most_cells_with_mark = 256 * 256;
constexpr std::int64_t budget_of_backups = 500'000'000;

/// About what a pass costs, in backups of a synchronous sweep.
std::int64_t cost_of_pass(const Problem& problem) {
  const Settings& settings = problem.settings;
  const bool solves =
      settings.method == MethodId::policy_iteration && settings.eval_sweeps == Settings::exact_evaluation;
  const bool has_kernel = settings.order == Order::synchronous && settings.method != MethodId::q_iteration;
  return std::int64_t{problem.model->size()} * (solves || settings.order == Order::prioritized ? 200
                                                : has_kernel                                   ? 1
                                                                                               : 20);
}

}  // namespace

/// One lane's run, a pass or an episode at a time.
class TraceMaker::Follower {
 public:
  Follower(const TracedRun& run, const Monitor& monitor) : run_(run) {
    const Model& model = *run.problem->model;
    if (run.learning) {
      errors_.push_back(
          error_of(learner_.emplace(std::make_shared<const LearnProblem>(model.world(), *run.learning, monitor)),
                   run.truth->values));
      return;
    }
    std::shared_ptr<const Solution> optimal = model.size() <= most_cells_with_mark ? run.truth : nullptr;
    if (optimal && run.problem->evaluated_policy())
      optimal = std::make_shared<const Solution>(solve_with_greedy_actions(model, nullptr, default_tolerance, monitor));
    planners_.emplace_back(run.problem, run.truth, default_tolerance, optimal);
    if (run.problem->settings.method != MethodId::linear_solve) return;
    auto sweeping = std::make_shared<Problem>(*run.problem);
    sweeping->settings = {.method = MethodId::policy_evaluation};
    planners_.emplace_back(sweeping, run.truth, default_tolerance);
  }

  /// Returns whether there is more to do.
  bool extend(std::int64_t horizon, const Monitor& monitor) {
    const auto goes_on = [&](const Convergence& planner) {
      return !planner.has_ended() && planner.history().last_pass() < horizon;
    };
    if (learner_ && !has_learned()) {
      learner_->run_to_episode(std::ssize(errors_), monitor);
      errors_.push_back(error_of(*learner_, run_.truth->values));
    }
    for (Convergence& planner : planners_)
      if (goes_on(planner)) planner.extend(monitor);
    return learner_ ? !has_learned() : std::ranges::any_of(planners_, goes_on);
  }

  void report(Traces& traces) const {
    traces.lanes.push_back(learner_
                               ? trace_of(run_.problem, errors_, pass_length_of(*run_.problem->model), has_learned())
                               : trace_of(run_.problem, planners_.front().history()));
    traces.iterated.push_back(planners_.size() > 1 ? std::optional(trace_of(run_.problem, planners_.back().history()))
                                                   : std::nullopt);
  }

 private:
  bool has_learned() const { return std::ssize(errors_) > run_.episodes; }

  TracedRun run_;
  std::vector<Convergence> planners_;
  std::optional<Learner> learner_;
  std::vector<LearnError> errors_;
};

bool Traces::have_ended() const {
  return std::ranges::none_of(lanes, [](const Trace& trace) { return trace.ending == Ending::none; });
}

std::int64_t Traces::last_pass() const {
  std::int64_t last = 1;
  for (const Trace& trace : lanes) last = std::max(last, trace.last_pass);
  return last;
}

TraceRequest trace_request(const Snapshot& snapshot, const Study& study) {
  TraceRequest request;
  for (std::size_t lane = 0; snapshot.is_final && lane < snapshot.moments.size(); ++lane) {
    const Moment& moment = snapshot.moments[lane];
    request.runs.push_back({moment.problem, moment.truth,
                            moment.learner ? std::optional(moment.learner->problem().settings) : std::nullopt,
                            study.lanes[lane].episodes});
  }
  request.horizons.assign(request.runs.size(), most_passes);
  return request;
}

TraceRequest trace_request_within_budget(const Snapshot& snapshot, const Study& study, Position position) {
  TraceRequest request = trace_request(snapshot, study);
  for (std::size_t lane = 0; lane < request.runs.size(); ++lane) {
    std::int64_t horizon = std::max<std::int64_t>(budget_of_backups / cost_of_pass(*request.runs[lane].problem), 2);
    while (horizon < most_passes && horizon * snapshot.pass_length < position.value_or(0)) horizon *= 2;
    request.horizons[lane] = std::min(horizon, most_passes);
  }
  return request;
}

TraceMaker::TraceMaker() = default;
TraceMaker::~TraceMaker() = default;

void TraceMaker::follow(const TraceRequest& request, const Monitor& monitor,
                        const std::function<void(Traces)>& publish) {
  if (request.runs.empty()) return;
  if (request.runs != resumable_) {
    resumable_.clear();
    followers_.clear();
    if (request.runs.front().problem->model->size() > most_cells_at_once) wait_for_calm(monitor, 250ms);
    for (const TracedRun& run : request.runs) followers_.emplace_back(run, monitor);
  }

  Pace pace(30ms, 150ms);
  for (bool is_running = true; is_running;) {
    monitor.check();
    // A pass that is cancelled halfway cannot be taken up again.
    resumable_.clear();
    is_running = false;
    for (std::size_t lane = 0; lane < followers_.size(); ++lane)
      is_running |= followers_[lane].extend(request.horizons[lane], monitor);
    resumable_ = request.runs;
    if (is_running && !pace.is_due()) continue;
    Traces traces;
    for (const Follower& follower : followers_) follower.report(traces);
    publish(std::move(traces));
  }
}

}  // namespace gridsweep
