// A lesson on paper: each scene at its last step, and at the limit if it ends there, under its caption.
#include <fmt/format.h>

#include "app/document/explore/parameter_sliders.hpp"
#include "app/document/export/export_makers.hpp"
#include "app/figure/charts/rounds.hpp"
#include "app/figure/explain/linear_system.hpp"
#include "app/figure/painters/paper.hpp"
#include "app/figure/text/maths.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

constexpr Font caption_font = {13.5};
constexpr double equation_height = 30;
constexpr double picture_height = 255;
constexpr double limit_height = 200;

Page system_plate(const Moment& moment) {
  Page page(paper_theme, 620, 2000);
  Box space = page.box().inset(page_margin);
  draw_linear_system(page.figure, moment.model(), *moment.problem->policy, moment.truth->values, space);
  page.height = space.y + page_margin;
  return page;
}

Page rounds_plate(const Study& study, const Moment& moment, const Monitor& monitor) {
  Page page(paper_theme, 620, 420);
  draw_rounds(page.figure, moment, traces_of(study, monitor).last_pass(), page.box().inset(page_margin));
  return page;
}

Position last_position(const Scene& scene, const Monitor& monitor) {
  const Viewpoint& viewpoint = scene.viewpoint;
  if (!viewpoint.position || (scene.ends_at_limit && scene.last_step == 0)) return {};
  const Study study = active_lane(scene.study, viewpoint);
  const Position last = viewpoint.steps_by_cell        ? scene.last_step
                        : study.lanes.front().learning ? positions_after(study, {scene.last_step}, monitor).front()
                                                       : scene.last_step * pass_length_of(Model(study.world));
  return std::max(viewpoint.position, last);
}

/// The export that shows what the scene's card does. Empty where the grid and its backup say it all.
std::string_view export_for(Detail detail) {
  switch (detail) {
    case Detail::response:
      return "response";
    case Detail::gallery:
      return "gallery";
    case Detail::phases:
      return "phase-map";
    case Detail::rollouts:
      return "rollouts";
    case Detail::learning:
      return "learning";
    default:
      return {};
  }
}

Page picture_of(const Scene& scene, ExportRequest request, const Monitor& monitor) {
  const Snapshot& snapshot = *request.known;
  const Viewpoint& viewpoint = request.viewpoint;
  if (scene.shows_detail && viewpoint.detail == Detail::backup)
    return scene_plate(paper_theme, snapshot, viewpoint, Medium::print);
  Page boards = make_grid(request, monitor).page(0, monitor);
  const Moment& moment = snapshot.moments[std::min(viewpoint.lane, snapshot.moments.size() - 1)];
  if (scene.shows_detail && viewpoint.detail == Detail::system && moment.problem->evaluated_policy())
    return side_by_side(boards, system_plate(moment), 0.8 * boards.width);
  if (scene.shows_detail && viewpoint.detail == Detail::rounds &&
      moment.problem->settings.method == MethodId::policy_iteration)
    return side_by_side(boards, rounds_plate(active_lane(scene.study, viewpoint), moment, monitor), 0.8 * boards.width);
  request.name = scene.shows_detail ? export_for(viewpoint.detail) : scene.shows_timeline ? "convergence" : "";
  if (request.name.empty()) return boards;
  try {
    return side_by_side(boards, make_product(request, monitor).page(0, monitor), boards.width);
  } catch (const InputError&) {
    // A card with nothing to show, as for want of a selected cell, is no reason to lose the handout.
    return boards;
  }
}

void add_scene(Paper& paper, const Scene& scene, std::size_t number, const Monitor& monitor) {
  ExportRequest request{.study = scene.study, .viewpoint = scene.viewpoint};
  request.viewpoint.position = last_position(scene, monitor);
  request.viewpoint.veil = {};
  const World& world = scene.study.world;
  request.sliders =
      chosen_parameters(slider_parameters_of(parameters_of(world), world, world), scene.viewpoint.sliders, world);
  request.known =
      std::make_shared<const Snapshot>(SnapshotMaker().make(request_for(scene.study, request.viewpoint), monitor));
  const std::vector<Moment>& moments = request.known->moments;
  const std::string caption = fmt::format(
      "{}.  {}", number, fill_caption(scene.caption, moments[std::min(scene.viewpoint.lane, moments.size() - 1)]));
  const Page picture = picture_of(scene, request, monitor);

  // A caption may speak of the steps or of where they lead, so a scene with both gets a picture of each.
  std::optional<Page> limit;
  if (request.viewpoint.position && scene.ends_at_limit) {
    request.viewpoint.position.reset();
    request.known.reset();
    limit.emplace(make_grid(request, monitor).page(0, monitor));
  }
  const auto height_of = [](const Page& page, double most) {
    return std::min(most, page.height * Paper::text_width / page.width);
  };
  paper.take(14);
  paper.keep_together(static_cast<double>(wrapped(caption, caption_font, Paper::text_width).size() + 1) * 1.45 *
                          caption_font.size +
                      static_cast<double>(scene.equations.size()) * equation_height +
                      height_of(picture, picture_height) + (limit ? height_of(*limit, limit_height) : 0));
  paper.text(caption, caption_font, paper_theme.text);
  for (const std::string& equation : scene.equations) {
    const Box line = paper.take(equation_height);
    typeset(paper.figure(), equation, line.centre(), {16}, paper_theme.text, Align::centre, line.width);
  }
  paper.picture(picture, picture_height);
  if (limit) paper.picture(*limit, limit_height);
}

}  // namespace

Product make_handout(const ExportRequest& request, const Monitor& monitor) {
  if (!request.lesson) throw InputError("a handout needs a lesson");
  Paper paper(false);
  paper.text(request.lesson->title, {22, true}, paper_theme.text);
  paper.text(request.caption, caption_font, paper_theme.muted);
  for (std::size_t number = 1; const Scene& scene : request.lesson->scenes) add_scene(paper, scene, number++, monitor);
  return product_of(paper.finish());
}

}  // namespace gridsweep
