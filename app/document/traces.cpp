#include "app/document/traces.hpp"

#include <algorithm>

#include "app/document/latest.hpp"
#include "core/fast/fastest.hpp"

namespace gridsweep {
namespace {

using namespace std::chrono_literals;

/// Larger worlds wait until a drag has ended, and do without the mark where the arrows become optimal.
constexpr State most_cells_at_once = 64 * 64;
constexpr State most_cells_with_mark = 256 * 256;

/// One lane's run, a pass or an episode at a time.
class Follower {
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
      optimal = std::make_shared<const Solution>(solve_fastest(model, nullptr, default_tolerance, monitor));
    planners_.emplace_back(run.problem, run.truth, default_tolerance, optimal);
    if (run.problem->settings.method != MethodId::linear_solve) return;
    auto sweeping = std::make_shared<Problem>(*run.problem);
    sweeping->settings = {.method = MethodId::policy_evaluation};
    planners_.emplace_back(sweeping, run.truth, default_tolerance);
  }

  /// Returns whether there is more to do.
  bool extend(const Monitor& monitor) {
    if (learner_ && !has_learned()) {
      monitor.check();
      learner_->run_to_episode(std::ssize(errors_), monitor);
      errors_.push_back(error_of(*learner_, run_.truth->values));
    }
    for (Convergence& planner : planners_)
      if (!planner.has_ended()) planner.extend(monitor);
    return learner_ ? !has_learned() : !std::ranges::all_of(planners_, &Convergence::has_ended);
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

  const TracedRun& run_;
  std::vector<Convergence> planners_;
  std::optional<Learner> learner_;
  std::vector<LearnError> errors_;
};

}  // namespace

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
    request.push_back({moment.problem, moment.truth,
                       moment.learner ? std::optional(moment.learner->problem().settings) : std::nullopt,
                       study.lanes[lane].episodes});
  }
  return request;
}

void follow_runs(const TraceRequest& request, const Monitor& monitor, const std::function<void(Traces)>& publish) {
  if (request.empty()) return;
  if (request.front().problem->model->size() > most_cells_at_once) wait_for_calm(monitor, 250ms);
  std::vector<Follower> followers;
  followers.reserve(request.size());
  for (const TracedRun& run : request) followers.emplace_back(run, monitor);

  Pace pace(30ms, 150ms);
  for (bool is_running = true; is_running;) {
    is_running = false;
    for (Follower& follower : followers) is_running |= follower.extend(monitor);
    if (is_running && !pace.is_due()) continue;
    Traces traces;
    for (const Follower& follower : followers) follower.report(traces);
    publish(std::move(traces));
  }
}

}  // namespace gridsweep
