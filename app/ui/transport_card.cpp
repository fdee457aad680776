// The step controls and the timeline.
#include <fmt/format.h>

#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

void step_buttons(Ui& ui, Box row) {
  const Workspace& workspace = ui.workspace;
  const Display& display = workspace.document.study().world.display;
  const double gap = 6 * ui.unit;
  const double width = (row.width - 4 * gap) / 5;
  const auto formula_button = [&](const std::string& formula, const char* command) {
    const Box box = row.cut_left(width, gap);
    command_button(ui, box, "", command);
    typeset(ui.pen, formula, box.centre(), ui.pen.font(17), ui.theme.text, Align::centre);
  };
  formula_button(v_symbol(display, "0"), "Go to the start");
  command_button(ui, row.cut_left(width, gap), "◀", "Step back");
  command_button(ui, row.cut_left(width, gap), workspace.is_playing() ? "Pause" : "Play", "Play", {.is_on = true});
  command_button(ui, row.cut_left(width, gap), "▶", "Step forward");
  const bool evaluates = info(workspace.lane().settings.method).policy_use == PolicyUse::evaluates;
  formula_button(workspace.lane().learning ? "End" : v_symbol(display, evaluates ? "π" : "*"), "Go to the limit");
}

MenuItems speed_items(Workspace& workspace) {
  MenuItems items;
  for (const double speed : {0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1000.0})
    items.push_back({.label = in_full(speed) + " a second",
                     .run = [&workspace, speed] { workspace.preferences.speed = speed; },
                     .is_on = workspace.preferences.speed == speed,
                     .help = "While playing, a step takes " + rounded(1 / speed, 2) + " s"});
  return items;
}

MenuItems order_items(Workspace& workspace) {
  constexpr std::array details = {"Every cell reads the last sweep's values.",
                                  "In place, row by row.",
                                  "In place, column by column.",
                                  "In place, from the last cell to the first.",
                                  "In place, in a new order each sweep.",
                                  "In place, always the cell that would change the most."};
  const Settings& settings = workspace.lane().settings;
  MenuItems items;
  for (std::size_t index = 0; index < order_names.size(); ++index) {
    const auto order = static_cast<Order>(index);
    items.push_back(
        {.label = std::string(order_names[index]),
         .run = [&workspace, order] { workspace.adjust_lane([&](Lane& lane) { lane.settings.order = order; }); },
         .is_on = settings.order == order,
         .help = details[index]});
  }
  for (const StartValues start : {StartValues{}, {1}, {10}, {-10}, {1, true}}) {
    items.push_back(
        {.label = start.random ? "start at random, ±1" : "start at " + in_full(start.value, true),
         .run = [&workspace, start] { workspace.adjust_lane([&](Lane& lane) { lane.settings.start = start; }); },
         .is_on = settings.start == start,
         .help = "The values before the first sweep",
         .starts_group = start == StartValues()});
  }
  return items;
}

void order_row(Ui& ui, Box row) {
  const Settings settings = ui.workspace.lane().settings;
  ui.pen.label("Order", row.cut_left(70 * ui.unit), ui.pen.font(16), ui.theme.muted);
  std::string order(order_names[static_cast<std::size_t>(settings.order)]);
  if (settings.start != StartValues())
    order += ", from " + (settings.start.random ? "random" : in_full(settings.start.value, true));
  dropdown(ui, row, "Order", order, "The order of backups in a sweep, and the starting values",
           [&] { return order_items(ui.workspace); }, {.is_enabled = info(settings.method).sweeps});
}

std::string status_words(const Workspace& workspace) {
  const Moment* moment = workspace.moment();
  if (!moment || !workspace.failure().empty()) return {};
  if (moment->learner) return count_of(moment->learner->position(), "transition");
  if (moment->solver) {
    const Solver& solver = *moment->solver;
    return solver.position() == 0 || solver.phase() == Phase::improve
               ? ""
               : "largest change " + rounded(solver.largest_change());
  }
  const Traces* traces = workspace.traces();
  if (moment->refining || !traces || workspace.lane_index() >= traces->lanes.size()) return {};
  const Trace& trace = traces->lanes[workspace.lane_index()];
  const bool are_sweeps = info(trace.problem->settings.method).sweeps &&
                          info(trace.problem->settings.method).policy_use != PolicyUse::improves;
  switch (trace.ending) {
    case Ending::converged:
      return fmt::format("within 10⁻⁶ after {}", count_of(trace.last_pass, are_sweeps ? "sweep" : "step"));
    case Ending::diverges:
      return "the sweeps never settle";
    case Ending::elsewhere:
      return "the sweeps stay " + rounded(trace.last_error) + " away from this";
    case Ending::too_slow:
      return "over a million sweeps away";
    case Ending::none:
      break;
  }
  const std::string certified = "certified to " + rounded(moment->truth->error_bound, 1);
  return are_sweeps ? certified + "; " + count_of(trace.last_pass, "sweep") + " charted" : certified;
}

void timeline(Ui& ui, const Box& box) {
  Workspace& workspace = ui.workspace;
  const Traces* traces = workspace.traces();
  if (!traces || !workspace.failure().empty()) return;
  // A learner alone is charted by its episodes.
  const StepScale scale = traces->lanes.size() == 1 ? workspace.step_scale(false) : StepScale{workspace.pass_length()};
  const Position position = workspace.viewpoint.position;
  const std::int64_t steps_done = scale.finished(position.value_or(0));
  const auto part = [&](std::int64_t step) {
    return static_cast<double>(scale.position_of(step + 1) - scale.position_of(step));
  };
  const double now =
      static_cast<double>(steps_done) +
      static_cast<double>(position.value_or(0) - scale.position_of(steps_done)) / std::max(part(steps_done), 1.0);
  const double last = scale.ends.size() > 1 ? static_cast<double>(scale.ends.size() - 1)
                                            : std::max(static_cast<double>(traces->last_pass()), std::ceil(now));
  Chart chart = convergence_chart(traces->lanes, last);
  // The limit has a place of its own, past the last sweep.
  chart.x.high = last * 1.06;
  chart.now = position ? std::min(now, last) : chart.x.high;
  const double rail = 22 * ui.unit;
  const Box plot = draw_chart(ui.pen, chart, box, rail);

  const Touch touch =
      ui.touch("Timeline", {plot.x - 12 * ui.unit, plot.y, plot.width + 24 * ui.unit, plot.height + rail + 8 * ui.unit},
               "Drag to any point of the run. The right end is the limit.");
  draw_track(ui, {plot.x, plot.bottom() + 2 * ui.unit, plot.width, rail}, chart.x.share(*chart.now),
             touch.hovered || touch.held);
  if (!touch.held) return;
  const double pass = std::max(0.0, chart.x.value_at((touch.mouse.x - plot.x) / std::max(plot.width, 1.0)));
  const bool by_cell = workspace.viewpoint.steps_by_cell;
  const double reached = std::min(by_cell ? pass : std::round(pass), last);
  const auto whole = static_cast<std::int64_t>(reached);
  workspace.go_to(pass > last * 1.03
                      ? Position()
                      : scale.position_of(whole) + std::llround((reached - std::floor(reached)) * part(whole)));
}

}  // namespace

void transport_card(Ui& ui, const Box& box) {
  Workspace& workspace = ui.workspace;
  const double unit = ui.unit;
  Box inner = card(ui, box);
  // A scene is stepped with a remote, so its chart takes the place of the buttons.
  if (workspace.is_presenting() && workspace.lecture.is_open()) {
    timeline(ui, inner);
    return;
  }
  Box controls = inner.cut_left(std::min(340 * unit, 0.47 * inner.width), 18 * unit);
  controls.cut_top(3 * unit);
  step_buttons(ui, controls.cut_top(44 * unit, 8 * unit));

  Box row = controls.cut_top(34 * unit, 6 * unit);
  dropdown(ui, row.cut_right(0.27 * row.width, 6 * unit), "Speed", in_full(workspace.preferences.speed) + "/s",
           "Steps a second while playing", [&] { return speed_items(workspace); });
  ui.pen.label("Step by", row.cut_left(70 * unit), ui.pen.font(16), ui.theme.muted);
  const bool learns = workspace.lane().learning.has_value();
  bool& by_cell = workspace.viewpoint.steps_by_cell;
  if (button(ui, row.cut_left(0.56 * row.width, 4 * unit), learns ? "episode" : "sweep",
             learns ? "A step is a whole episode" : "A step backs up every cell", {.is_on = !by_cell}))
    by_cell = false;
  if (button(ui, row, learns ? "move" : "cell",
             learns ? "A step is one transition  (C)" : "A step backs up one cell  (C)", {.is_on = by_cell}))
    by_cell = true;

  if (!learns && controls.height > 50 * unit) order_row(ui, controls.cut_top(32 * unit));
  const std::string status = status_words(workspace);
  ui.pen.label(status, controls.cut_top(std::min(30 * unit, controls.height + 4 * unit)),
               fitted(ui.pen.font(16), status, controls.width), ui.theme.muted);
  timeline(ui, inner);
}

}  // namespace gridsweep
