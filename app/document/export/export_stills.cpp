// The exports of a run that do not move: grids, backups, tables and the chart of its error.
#include "app/document/export/export_makers.hpp"
#include "app/document/state/step_scale.hpp"
#include "app/document/tasks/memory_budget.hpp"
#include "app/figure/text/words.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

Snapshot snapshot_of(const ExportRequest& request, const Monitor& monitor) {
  return request.known ? *request.known : SnapshotMaker().make(request_for(request.study, request.viewpoint), monitor);
}

/// The selected cell's backup in the active lane.
struct Selection {
  Panel panel;
  Explanation explanation;
};

std::optional<Selection> selection_in(const Snapshot& snapshot, const Viewpoint& viewpoint) {
  const std::size_t lane = std::min(viewpoint.lane, snapshot.moments.size() - 1);
  Panel panel{snapshot.moments[lane]};
  if (snapshot.moments.size() > 1) panel.lane = lane;
  const std::optional<State> state = selected_state(viewpoint, panel.moment.world());
  if (!state || !panel.moment.model().is_state(*state) || viewpoint.veil.hides_value(*state)) return {};
  colour_panels({&panel, 1});
  std::optional<Explanation> explanation = explain(panel.moment, *state, viewpoint.tense);
  // A starting value has no backup behind it, so the one to come is shown.
  if (!explanation) explanation = explain(panel.moment, *state, Tense::next);
  if (!explanation) return {};
  return Selection{std::move(panel), std::move(*explanation)};
}

Marks marks_of(const Viewpoint& viewpoint, const std::optional<Selection>& selection) {
  Marks marks{viewpoint.arrows, viewpoint.veil};
  if (!selection) return marks;
  marks.lane = selection->panel.lane.value_or(0);
  marks.selected = selection->explanation.backup.state;
  marks.action = selection->explanation.focus(viewpoint.action);
  return marks;
}

}  // namespace

Study active_lane(const Study& study, const Viewpoint& viewpoint) {
  const std::size_t lane = std::min(viewpoint.lane, study.lanes.size() - 1);
  const Lane& own = study.lanes[lane];
  return {study.world_of(lane), {{.settings = own.settings, .learning = own.learning, .episodes = own.episodes}}};
}

std::string title_for(const ExportRequest& request, const std::string& subject) {
  const std::string& title = request.study.world.title;
  return title + (title.empty() ? "" : ": ") + subject;
}

Traces traces_of(const Study& study, const Monitor& monitor) {
  Traces traces;
  TraceMaker().follow(trace_request(SnapshotMaker().make({study}, monitor), study), monitor,
                      [&](Traces latest) { traces = std::move(latest); });
  return traces;
}

std::vector<Position> positions_after(const Study& study, const SweepList& counts, const Monitor& monitor) {
  const Lane& lane = study.lanes.front();
  std::optional<LearnTimeline> timeline;
  if (lane.learning) {
    require_memory("this method", study.world, bytes_of_study(study, true));
    timeline.emplace(std::make_shared<const LearnProblem>(study.world_of(0), lane.learn_settings(), monitor));
  }
  std::vector<Position> positions = counts;
  for (Position& count : positions) {
    if (!count) continue;
    count = timeline ? timeline->seek_episode(std::min(*count, lane.episodes), monitor).position()
                     : position_of_sweep(study, *count);
  }
  return positions;
}

std::vector<Panel> panels_at_sweeps(const ExportRequest& request, ViewId view, const Monitor& monitor) {
  const Study study = active_lane(request.study, request.viewpoint);
  SnapshotMaker maker;
  std::vector<Panel> panels;
  const SweepList sweeps = request.sweeps.empty() ? sweeps_in(export_named(request.name).usual_sweeps) : request.sweeps;
  // Each picture keeps its run, its shades and perhaps its regret.
  const double picture = bytes_of_run(study.lanes.front(), study.world) + (view == ViewId::regret ? 12 : 4);
  require_memory(count_of(std::ssize(sweeps), "picture"), study.world,
                 bytes_of_study(study, true) + picture * static_cast<double>(sweeps.size()));
  for (const Position position : positions_after(study, sweeps, monitor))
    panels.push_back(maker.make({study, position, view, request.viewpoint.arrows}, monitor).panels.front());
  colour_panels(panels);
  return panels;
}

Page scene_plate(const Theme& theme, const Snapshot& snapshot, const Viewpoint& viewpoint, Medium medium) {
  const std::optional<Selection> selection = selection_in(snapshot, viewpoint);
  Page boards = boards_plate(theme, snapshot.panels, viewpoint.camera, marks_of(viewpoint, selection), medium);
  if (!selection) return boards;
  boards.height = std::max(boards.height, 560.0);
  return side_by_side(boards, backup_plate(theme, selection->panel, selection->explanation, viewpoint.action),
                      std::round(0.78 * boards.width));
}

Product make_grid(const ExportRequest& request, const Monitor& monitor) {
  const Snapshot snapshot = snapshot_of(request, monitor);
  return product_of(boards_plate(request.theme(), snapshot.panels, request.viewpoint.camera,
                                 marks_of(request.viewpoint, selection_in(snapshot, request.viewpoint))));
}

Product make_filmstrip(const ExportRequest& request, const Monitor& monitor) {
  const ViewId view = request.viewpoint.view == ViewId::three_panel ? ViewId::value : request.viewpoint.view;
  return product_of(
      filmstrip_plate(request.theme(), panels_at_sweeps(request, view, monitor), request.viewpoint.arrows));
}

Product make_backup(const ExportRequest& request, const Monitor& monitor) {
  const std::optional<Selection> selection = selection_in(snapshot_of(request, monitor), request.viewpoint);
  if (!selection) throw InputError("select a cell that is not a wall, to show its backup");
  return product_of(backup_plate(request.theme(), selection->panel, selection->explanation, request.viewpoint.action));
}

Product make_table(const ExportRequest& request, const Monitor& monitor) {
  const Study& study = request.study;
  const ViewId view = request.viewpoint.view;
  const std::size_t per_lane = info(view).per_action         ? actions_of(study.world).size()
                               : view == ViewId::three_panel ? 3
                                                             : 1;
  // A number in full takes up to 25 letters, and growing text is for a moment in memory twice.
  require_memory("this table", study.world,
                 bytes_of_study(study, request.viewpoint.position.has_value()) +
                     50 * static_cast<double>(per_lane * study.lanes.size()));
  if (request.format == Format::latex)
    require_room_in_latex(most_latex_columns, pass_length_of(Model(study.world)) / most_latex_columns);
  return {.table = table_of(snapshot_of(request, monitor).panels, request.viewpoint.arrows)};
}

Product product_of(const ExportRequest& request, const Chart& chart, const std::string& subject) {
  Product product = product_of(chart_plate(request.theme(), chart, title_for(request, subject)));
  product.table = table_of(chart);
  return product;
}

Product make_convergence(const ExportRequest& request, const Monitor& monitor) {
  const Traces traces = traces_of(request.study, monitor);
  Chart chart = convergence_chart(traces.lanes, static_cast<double>(traces.last_pass()));
  const Study& study = request.study;
  if (study.lanes.size() == 1) return product_of(request, chart, std::string(study.lanes.front().method_title()));
  for (std::size_t lane = 0; lane < study.lanes.size(); ++lane) chart.series[lane].name += ": " + study.name_of(lane);
  return product_of(request, chart, "convergence");
}

}  // namespace gridsweep
