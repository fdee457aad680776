#include "app/desktop/measure.hpp"

#include <algorithm>
#include <random>

#include <fmt/ranges.h>

#include "app/figure/charts/slider_scale.hpp"

namespace gridsweep {
namespace {

double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Waits without drawing, because a software rasteriser would take the cores from the solver.
void wait_until(Workspace& workspace, const std::function<double()>& now, const std::function<bool()>& is_done) {
  for (workspace.tick(now()); !is_done() && workspace.failure().empty(); workspace.tick(now()))
    std::this_thread::sleep_for(std::chrono::microseconds(200));
}

}  // namespace

std::string measure(Workspace& workspace, const std::function<double()>& frame, const std::function<double()>& now) {
  const auto is_final = [&] { return workspace.is_current() && workspace.shown()->is_final; };
  frame();
  const double first_frame = now();
  wait_until(workspace, now, is_final);

  const World usual = workspace.document.study().world;
  double slowest_frame = 0;
  while (workspace.viewpoint.camera.zoom <= std::max(1, usual.map.rows() / 2)) {
    slowest_frame = std::max(slowest_frame, median({frame(), frame(), frame()}));
    workspace.viewpoint.camera.zoom *= 1.3;
  }
  workspace.viewpoint.camera = {};

  // Settings as a hand would give them: anywhere along the tracks, with γ up to 0.999.
  std::mt19937 engine(1);  // NOLINT(bugprone-random-generator-seed): every run takes the same settings
  std::vector<double> first_pictures;
  std::vector<double> solutions;
  std::vector<double> arrows;
  for (int count = usual.map.size() > 512 * 512 ? 5 : 40; count > 0; --count) {
    workspace.document.adjust([&](Study& study) {
      for (const auto field : {Parameter::Field::gamma, Parameter::Field::slip, Parameter::Field::on_leave}) {
        const Parameter parameter{field};
        const SliderScale scale = SliderScale::of(parameter, usual, usual);
        const double reach = field == Parameter::Field::gamma ? scale.share_of(0.999) : 1;
        study.set(0, parameter, scale.round_value_at(reach * static_cast<double>(engine() % 1000) / 999));
      }
    });
    const double start = now();
    wait_until(workspace, now, [&] { return workspace.is_current(); });
    first_pictures.push_back(1e3 * (now() - start));
    wait_until(workspace, now,
               [&] { return is_final() || workspace.moment()->truth->error_bound <= default_tolerance; });
    solutions.push_back(1e3 * (now() - start));
    wait_until(workspace, now, is_final);
    arrows.push_back(1e3 * (now() - start));
  }
  return fmt::format(R"({{"first_frame_ms": {:.1f}, "ui_thread_ms": {:.2f}, "first_picture_ms": {:.1f}, )"
                     R"("slider_to_solution_ms": [{:.2f}], "slider_to_arrows_ms": [{:.2f}]}})",
                     1e3 * first_frame, 1e3 * slowest_frame, std::ranges::max(first_pictures),
                     fmt::join(solutions, ", "), fmt::join(arrows, ", "));
}

}  // namespace gridsweep
