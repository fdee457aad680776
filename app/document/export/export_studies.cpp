// The exports about parameters and about samples: the gallery, the phase map and their charts.
#include "app/document/explore/sampling.hpp"
#include "app/document/export/export_makers.hpp"
#include "app/figure/text/words.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

ParameterQuestion question_of(const ExportRequest& request, int parameter_count) {
  World world = active_lane(request.study, request.viewpoint).world;
  std::vector<SliderParameter> sliders(request.sliders.begin(), request.sliders.begin() + parameter_count);
  std::optional<State> cell = selected_state(request.viewpoint, world);
  if (cell && Model(world).role(*cell) != Role::acts) cell.reset();
  return {std::move(world), std::move(sliders), cell, request.viewpoint.relative, request.viewpoint.colouring};
}

/// A page with a title, and the space below that.
std::pair<Page, Box> titled_page(const ExportRequest& request, const std::string& subject, Point size) {
  Page page(request.theme(), size.x, size.y);
  page.figure.unit = 1.25;
  Box space = page.box().inset(page_margin);
  draw_plate_title(page.figure, title_for(request, subject), space);
  return {std::move(page), space};
}

}  // namespace

Product make_gallery(const ExportRequest& request, const Monitor& monitor) {
  const ParameterQuestion question = question_of(request, 1);
  if (!fits_a_gallery(question.world)) throw InputError("a gallery holds a map of at most 1,024 cells");
  const std::string where = question.cell ? " of cell " + cell_label(question.world, *question.cell) : "";
  auto [page, space] =
      titled_page(request, "optimal policies" + where + " along " + question.sliders.front().name, {1100, 0});
  draw_gallery(page.figure, gallery_of(question, monitor), space);
  page.height = std::ceil(space.y + page_margin);
  return product_of(std::move(page));
}

Product make_phase_map(const ExportRequest& request, const Monitor& monitor) {
  const ParameterQuestion question = question_of(request, 2);
  std::optional<PhasePicture> finest;
  map_phases(question, monitor, [&](PhasePicture picture) { finest = std::move(picture); });
  if (!finest || finest->map.pixels.empty()) throw InputError("a phase map needs a cell with a choice of actions");
  auto [page, space] = titled_page(request, "phase map", {960, 760});
  draw_phase_map(
      page.figure, *finest, space,
      Point{question.sliders[0].parameter.get(question.world), question.sliders[1].parameter.get(question.world)});
  return product_of(std::move(page));
}

Product make_response(const ExportRequest& request, const Monitor& monitor) {
  const ParameterQuestion question = question_of(request, 1);
  if (!question.cell) throw InputError("select a cell with a choice of actions, to show its curves");
  return product_of(request, response_chart(question, monitor), "cell " + cell_label(question.world, *question.cell));
}

Product make_learning(const ExportRequest& request, const Monitor& monitor) {
  if (std::ranges::none_of(request.study.lanes, [](const Lane& lane) { return lane.learning.has_value(); }))
    throw InputError("choose a method that learns, to show its returns");
  return product_of(request, return_chart(request.study, monitor), "learning");
}

Product make_rollouts(const ExportRequest& request, const Monitor& monitor) {
  const Viewpoint& viewpoint = request.viewpoint;
  const Study study = active_lane(request.study, viewpoint);
  const RolloutTab tab = viewpoint.rollout_tab;
  require_memory_for_rollouts(study.world, tab == RolloutTab::gradient);
  const Moment moment = SnapshotMaker().make(request_for(study, viewpoint), monitor).moments.front();
  RolloutOptions options{.start = selected_state(viewpoint, study.world), .seed = study.lanes.front().settings.seed};
  if (options.start && !moment.model().is_state(*options.start)) options.start.reset();
  RolloutReport report;
  report_rollouts({moment, viewpoint.arrows, options, viewpoint.rollout_count, tab == RolloutTab::gradient}, monitor,
                  [&](RolloutReport latest) { report = std::move(latest); });
  const std::string episodes = count_of(viewpoint.rollout_count, "episode");
  if (report.tally.count == 0) throw InputError("this world has no cell to start from");
  if (tab == RolloutTab::visits) {
    auto [page, space] = titled_page(request, "visits in an episode", {800, 640});
    draw_grid(page.figure, report.visits, GridFrame(study.world.map.rows(), study.world.map.columns(), space, {}, 200),
              {ArrowMode::none});
    Product product = product_of(std::move(page));
    product.table = table_of({report.visits}, ArrowMode::none);
    return product;
  }
  if (tab == RolloutTab::gradient && !report.gradient.series.empty())
    return product_of(request, report.gradient, "the policy gradient from " + episodes);
  return product_of(request, report.histogram, "returns of " + episodes);
}

}  // namespace gridsweep
