// The exports that move: a run, and a parameter going through its range.
#include "app/document/export/export_makers.hpp"
#include "app/document/tasks/memory_budget.hpp"
#include "app/figure/text/words.hpp"
#include "core/solve/convergence.hpp"

namespace gridsweep {
namespace {

/// The pass after which the printed digits of every lane stand still, or as far as a few seconds of work reach.
std::int64_t last_pass_of(const Snapshot& limit, const Monitor& monitor) {
  constexpr std::int64_t most_backups = 30'000'000;
  std::int64_t last = 1;
  for (const Moment& moment : limit.moments) {
    Convergence run(moment.problem, moment.truth, std::pow(0.1, moment.world().display.decimals) / 2);
    const std::int64_t most =
        is_finite(moment.truth->values) ? std::max<std::int64_t>(50, most_backups / limit.pass_length) : 30;
    while (!run.has_ended() && run.history().last_pass() < most) run.extend(monitor);
    last = std::max(last, run.history().last_pass());
  }
  return last;
}

/// Every step of a short run. A long one is thinned out more and more, since the most happens early.
SweepList steps_up_to(std::int64_t last) {
  constexpr int most_frames = 40;
  SweepList steps;
  for (std::int64_t step = 0, frame = 1; step < last; ++frame) {
    steps.emplace_back(step);
    const double spread = std::pow(static_cast<double>(last), static_cast<double>(frame) / most_frames);
    step = std::max<std::int64_t>(step + 1, last > most_frames ? std::llround(spread) : 0);
  }
  steps.emplace_back(last);
  return steps;
}

std::vector<Position> frames_of_run(const ExportRequest& request, const Snapshot& limit, const Monitor& monitor) {
  const Lane& lane = request.study.lanes.front();
  const Position end = request.viewpoint.position;
  if (!request.sweeps.empty()) return positions_after(request.study, request.sweeps, monitor);
  if (lane.learning) return positions_after(request.study, steps_up_to(lane.episodes), monitor);
  std::vector<Position> positions = steps_up_to(end ? *end / limit.pass_length : last_pass_of(limit, monitor));
  for (Position& pass : positions) pass = pass.value_or(0) * limit.pass_length;
  if (!end) positions.emplace_back();
  return positions;
}

std::vector<double> values_of(const ExportRequest& request) {
  constexpr int steps = 20;
  const SliderScale& scale = request.sliders[0].scale;
  const double from = request.from.value_or(scale.lowest());
  const double to = request.to.value_or(scale.highest());
  std::vector<double> values;
  for (int step = 0; step <= steps; ++step) {
    const double value =
        request.from || request.to ? std::lerp(from, to, 1.0 * step / steps) : scale.round_value_at(1.0 * step / steps);
    if (values.empty() || value != values.back()) values.push_back(value);
  }
  return values;
}

}  // namespace

Product make_run(const ExportRequest& request, const Monitor& monitor) {
  require_memory("this animation", request.study.world, bytes_of_study(request.study, true));
  auto maker = std::make_shared<SnapshotMaker>();
  const std::vector<Position> positions = frames_of_run(request, maker->make({request.study}, monitor), monitor);
  const auto frame = [request, maker, positions](std::size_t index, const Monitor& watch) {
    Viewpoint viewpoint = request.viewpoint;
    viewpoint.position = positions[index];
    return scene_plate(request.theme(), maker->make(request_for(request.study, viewpoint), watch), viewpoint,
                       Medium::screen);
  };
  return {.count = positions.size(), .page = frame, .seconds_per_frame = positions.size() > 25 ? 0.35 : 0.6};
}

Product make_sweep(const ExportRequest& request, const Monitor& monitor) {
  const Study study = active_lane(request.study, request.viewpoint);
  // A frame, and the two ends of the range.
  require_memory("this animation", study.world, 3 * bytes_of_study(study, request.viewpoint.position.has_value()));
  const Parameter parameter = request.sliders[0].parameter;
  const std::vector<double> values = values_of(request);
  const auto snapshot_at = [study, parameter, viewpoint = request.viewpoint](double value, const Monitor& watch) {
    return SnapshotMaker().make(request_for({parameter.with(study.world, value), study.lanes}, viewpoint), watch);
  };
  // The ends of the range take part in every frame's colour scale, which so holds still.
  std::vector<Panel> ends = snapshot_at(values.front(), monitor).panels;
  std::ranges::move(snapshot_at(values.back(), monitor).panels, std::back_inserter(ends));

  const auto frame = [=](std::size_t index, const Monitor& watch) {
    std::vector<Panel> panels = snapshot_at(values[index], watch).panels;
    const std::size_t count = panels.size();
    panels.insert(panels.end(), ends.begin(), ends.end());
    colour_panels(panels);
    Page page = boards_plate(request.theme(), std::span(panels).first(count), request.viewpoint.camera,
                             {request.viewpoint.arrows, request.viewpoint.veil}, Medium::screen);
    Box line = {page_margin, page.height - 12, page.width - 2 * page_margin, 40};
    page.height += 44;
    page.figure.label(request.sliders[0].name + " = " + in_full(values[index]), line.cut_left(320, 20), {20, true},
                      request.theme().text);
    line.cut_right(16);
    page.figure.line({line.at(0, 0.5), line.at(1, 0.5)}, request.theme().border, 6);
    page.figure.disc(line.at(static_cast<double>(index) / std::max(1.0, static_cast<double>(values.size()) - 1), 0.5),
                     11, request.theme().accent);
    return page;
  };
  return {.count = values.size(), .page = frame, .seconds_per_frame = 0.5};
}

}  // namespace gridsweep
