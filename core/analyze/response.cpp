#include "core/analyze/response.hpp"

#include <algorithm>
#include <utility>

#include "core/analyze/warm_solver.hpp"

namespace gridsweep {
namespace {

/// Adds the breakpoints that lie among the samples, and puts all in rising order.
std::vector<double> with_breakpoints(std::vector<double> samples, std::span<const Breakpoint> breakpoints) {
  if (samples.empty()) return samples;
  const auto [least, most] = std::ranges::minmax(samples);
  for (const Breakpoint& breakpoint : breakpoints)
    if (least < breakpoint.at && breakpoint.at < most) samples.push_back(breakpoint.at);
  std::ranges::sort(samples);
  return samples;
}

}  // namespace

std::vector<ResponsePoint> response_curves(const World& world, Parameter parameter, State state,
                                           std::vector<double> samples, std::span<const Breakpoint> breakpoints,
                                           const Monitor& monitor) {
  std::vector<ResponsePoint> points;
  if (!Model(world).is_state(state)) return points;
  WarmSolver solver;
  for (const double at : with_breakpoints(std::move(samples), breakpoints)) {
    const Model model(parameter.with(world, at));
    const Values values = solver.solution_of(model, monitor).values;
    points.push_back({at, values[state], q_values(model, state, values)});
  }
  return points;
}

std::vector<PolicyInterval> policy_gallery(const World& world, const ParameterRange& range,
                                           std::span<const Breakpoint> breakpoints, const Monitor& monitor) {
  const std::vector<double> ends = with_breakpoints({range.from, range.to}, breakpoints);
  std::vector<PolicyInterval> gallery;
  WarmSolver solver;
  for (std::size_t index = 1; index < ends.size(); ++index) {
    const double middle = (ends[index - 1] + ends[index]) / 2;
    Optimal optimal = solver.solve(Model(range.parameter.with(world, middle)), monitor);
    gallery.push_back({ends[index - 1], ends[index], std::move(optimal.best), std::move(optimal.solution)});
  }
  return gallery;
}

}  // namespace gridsweep
