#include "app/figure/charts/convergence_chart.hpp"

#include "app/figure/text/words.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

constexpr std::int64_t most_points = 400;

}  // namespace

Trace trace_of(std::shared_ptr<const Problem> problem, const History& history) {
  Trace trace{.optimal_from = history.optimal_from,
              .ending = history.ending,
              .last_pass = history.last_pass(),
              .last_error = history.passes.back().error};
  const double gamma = problem->model->gamma();
  const MethodInfo& method = info(problem->settings.method);
  const bool contracts = gamma < 1 && method.sweeps && method.policy_use != PolicyUse::improves &&
                         problem->settings.order != Order::prioritized;
  const std::int64_t stride = 1 + trace.last_pass / most_points;
  for (std::int64_t next = 0; next < trace.last_pass + stride; next += stride) {
    const std::int64_t pass = std::min(next, trace.last_pass);
    const Progress& progress = history.passes[pass];
    const auto x = static_cast<double>(pass);
    trace.errors.push_back({x, progress.error});
    if (pass > 0 && progress.phase == Phase::sweep) trace.residuals.push_back({x, progress.change});
    if (contracts) trace.bound.push_back({x, std::pow(gamma, x) * history.passes.front().error});
  }
  trace.problem = std::move(problem);
  return trace;
}

Trace trace_of(std::shared_ptr<const Problem> problem, std::span<const LearnError> episodes, std::int64_t pass_length,
               bool has_ended) {
  Trace trace{.problem = std::move(problem),
              .ending = has_ended ? Ending::converged : Ending::none,
              .last_pass = (episodes.back().position + pass_length - 1) / pass_length,
              .last_error = episodes.back().root_mean_square};
  for (const LearnError& error : episodes) {
    if (trace.episode_ends.size() % (1 + episodes.size() / most_points) == 0) {
      trace.errors.push_back({static_cast<double>(error.position) / static_cast<double>(pass_length), error.largest});
      trace.by_episode.push_back({static_cast<double>(error.episodes), error.root_mean_square});
    }
    trace.episode_ends.push_back(error.position);
  }
  return trace;
}

Chart convergence_chart(std::span<const Trace> traces, double last_pass) {
  Chart chart{.x = {"sweep", 0, last_pass, false, true}, .y = {.logarithmic = true}};
  if (traces.size() == 1 && !traces.front().episode_ends.empty()) {
    chart.x.title = "episode";
    chart.series.push_back({"root-mean-square error against the exact values", traces.front().by_episode});
    chart.y.logarithmic = false;
    chart.fit_y();
    chart.y.low = 0;
    return chart;
  }
  if (traces.size() == 1) {
    const Trace& trace = traces.front();
    const Display& display = trace.problem->model->world().display;
    const std::string name = "error ‖" + v_symbol(display, "k") + " − " +
                             v_symbol(display, trace.problem->evaluated_policy() ? "π" : "*") + "‖";
    if (trace.ending != Ending::diverges || trace.errors.front().y > 0)
      chart.series.push_back({trace.ending == Ending::diverges ? "error of finite cells" : name, trace.errors, 0});
    if (!trace.residuals.empty()) chart.series.push_back({"residual", trace.residuals, 2});
    if (!trace.bound.empty()) chart.series.push_back({"γ^{k} bound", trace.bound, 8, Series::Style::dashed});
    if (trace.optimal_from && trace.ending != Ending::none)
      chart.landmarks.push_back({static_cast<double>(*trace.optimal_from),
                                 trace.problem->evaluated_policy() ? "greedy optimal" : "policy optimal"});
    const MethodInfo& method = info(trace.problem->settings.method);
    if (!method.sweeps || method.policy_use == PolicyUse::improves) chart.x.title = "step";
  } else {
    chart.y.title = "largest error";
    if (std::ranges::any_of(traces, [](const Trace& trace) { return !trace.episode_ends.empty(); }))
      chart.x.title = "backups per cell";
    for (const Trace& trace : traces)
      chart.series.push_back({lane_letter(chart.series.size()), trace.errors, chart.series.size()});
  }
  chart.fit_y();
  // Learners never get near the tolerance, and would be squeezed into the top of such an axis.
  const bool has_planner = std::ranges::any_of(traces, [](const Trace& trace) { return trace.episode_ends.empty(); });
  if (has_planner) chart.y.low = std::min(default_tolerance / 3, chart.y.high / 1000);
  return chart;
}

}  // namespace gridsweep
