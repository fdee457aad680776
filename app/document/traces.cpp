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

}  // namespace

bool Traces::have_ended() const {
  return std::ranges::none_of(lanes, [](const Trace& trace) { return trace.ending == Ending::none; });
}

std::int64_t Traces::last_pass() const {
  std::int64_t last = 1;
  for (const Trace& trace : lanes) last = std::max(last, trace.last_pass);
  return last;
}

TraceRequest trace_request(const Snapshot& snapshot) {
  TraceRequest request;
  for (const Moment& moment : snapshot.moments)
    if (snapshot.is_final) request.emplace_back(moment.problem, moment.truth);
  return request;
}

void follow_runs(const TraceRequest& request, const Monitor& monitor, const std::function<void(Traces)>& publish) {
  if (request.empty()) return;
  const State cells = request.front().first->model->size();
  if (cells > most_cells_at_once) wait_for_calm(monitor, 250ms);

  std::vector<Convergence> runs;
  std::vector<std::optional<Convergence>> iterated(request.size());
  for (const auto& [problem, truth] : request) {
    std::shared_ptr<const Solution> optimal = cells <= most_cells_with_mark ? truth : nullptr;
    if (optimal && problem->evaluated_policy())
      optimal = std::make_shared<const Solution>(solve_fastest(*problem->model, nullptr, default_tolerance, monitor));
    if (problem->settings.method == MethodId::linear_solve) {
      auto sweeping = std::make_shared<Problem>(*problem);
      sweeping->settings = {.method = MethodId::policy_evaluation};
      iterated[runs.size()].emplace(sweeping, truth, default_tolerance);
    }
    runs.emplace_back(problem, truth, default_tolerance, optimal);
  }

  Pace pace(30ms, 150ms);
  for (bool is_running = true; is_running;) {
    is_running = false;
    const auto extend = [&](Convergence& run) {
      if (!run.has_ended()) run.extend(monitor);
      is_running |= !run.has_ended();
    };
    std::ranges::for_each(runs, extend);
    for (std::optional<Convergence>& run : iterated)
      if (run) extend(*run);
    if (is_running && !pace.is_due()) continue;

    Traces traces;
    for (std::size_t lane = 0; lane < runs.size(); ++lane) {
      const std::optional<Convergence>& sweeping = iterated[lane];
      traces.lanes.push_back(trace_of(request[lane].first, runs[lane].history()));
      traces.iterated.push_back(sweeping ? std::optional(trace_of(request[lane].first, sweeping->history()))
                                         : std::nullopt);
    }
    publish(std::move(traces));
  }
}

}  // namespace gridsweep
