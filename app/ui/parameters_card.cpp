// The sliders of the world, with the ticks where the optimal policy changes, and the tabs of the lanes.
#include <fmt/format.h>

#include "app/document/explore/parameter_sliders.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/parameter_controls.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

void parameter_rows(Ui& ui, Box& space, const ShownTicks& ticks) {
  Workspace& workspace = ui.workspace;
  const World world = workspace.document.study().sliders_of(workspace.lane_index());
  const std::vector<SliderParameter> sliders = slider_parameters_of(workspace);
  for (std::size_t index = 0; index < sliders.size(); ++index) {
    const auto& [parameter, name, scale] = sliders[index];
    Slider described = {name,
                        help_for(parameter),
                        scale,
                        parameter.get(world),
                        parameter.get(workspace.document.usual()),
                        parameter.lowest(),
                        parameter.highest()};
    if (ticks)
      for (const Breakpoint& breakpoint : ticks->lists[index]) described.ticks.push_back(breakpoint.at);
    const std::optional<double> value = slider(ui, space, described);
    if (!value) continue;
    set_parameter(workspace, parameter, *value, name);
    // The keys for the next change go to the slider last used, unless a page is showing another.
    const Detail page = workspace.viewpoint.detail;
    if (page != Detail::response && page != Detail::gallery && page != Detail::phases)
      workspace.viewpoint.sliders[0] = name;
  }
}

void mapping_rows(Ui& ui, Box& space) {
  Workspace& workspace = ui.workspace;
  const Slider scale = {"All rewards ×",
                        "Multiplies every reward",
                        {SliderScale::Kind::factor, 100},
                        workspace.lane().reward_scale,
                        1,
                        1e-3,
                        1e3};
  if (const auto value = slider(ui, space, scale))
    workspace.adjust_lane([&](Lane& lane) { lane.reward_scale = *value; }, "scale");
  const Slider shift = {"All rewards +",
                        "Adds to the reward of every step",
                        {SliderScale::Kind::reward, 10},
                        workspace.lane().reward_shift,
                        0,
                        -1e9,
                        1e9};
  if (const auto value = slider(ui, space, shift))
    workspace.adjust_lane([&](Lane& lane) { lane.reward_shift = *value; }, "shift");
}

void rule(Ui& ui, Box& space) {
  const double top = space.y;
  space.cut_top(10 * ui.unit);
  if (!ui.is_measuring())
    ui.pen.line({{space.x, top + 5 * ui.unit}, {space.right(), top + 5 * ui.unit}}, ui.theme.border, ui.unit);
}

void rows(Ui& ui, Box& space, const ShownTicks& ticks) {
  const double top = space.y;
  if (ui.workspace.shows_mapping || ui.workspace.lane().maps_rewards()) mapping_rows(ui, space);
  method_rows(ui, space);
  if (space.y > top && !ui.slider_filter) rule(ui, space);
  parameter_rows(ui, space, ticks);
}

void lane_tabs(Ui& ui, Box& heading) {
  Workspace& workspace = ui.workspace;
  const std::size_t count = workspace.document.study().lanes.size();
  for (std::size_t lane = 0; lane < count; ++lane) {
    const std::string letter = lane_letter(lane);
    if (button(ui, heading.cut_left(36 * ui.unit, 4 * ui.unit).inset(0, 2 * ui.unit), letter,
               "Turns the controls to this lane. " + workspace.document.study().name_of(lane),
               {.is_on = lane == workspace.lane_index(), .name = "Lane " + letter}))
      workspace.viewpoint.lane = lane;
  }
  command_button(ui, heading.cut_left(32 * ui.unit, 8 * ui.unit).inset(0, 2 * ui.unit), "✕", "Remove the lane",
                 {.is_quiet = true});
}

void tick_controls(Ui& ui, Box heading, const ShownTicks& ticks) {
  Workspace& workspace = ui.workspace;
  const double unit = ui.unit;
  heading = heading.inset(0, 2 * unit);
  if (ticks_need_asking(workspace)) {
    const std::string label = !workspace.wants_ticks         ? "Find ticks"
                              : ticks && ticks->progress < 1 ? fmt::format("{:.0f}%", 100 * ticks->progress)
                                                             : "Ticks";
    command_button(ui, heading.cut_right(104 * unit, 4 * unit), label, "Find ticks");
  }
  if (!ticks) return;
  command_button(ui, heading.cut_right(28 * unit), "›", "Next change up", {.is_quiet = true});
  command_button(ui, heading.cut_right(28 * unit, 2 * unit), "‹", "Next change down", {.is_quiet = true});
  const std::string words =
      ticks->key->cell ? "ticks: this cell's best action changes" : "ticks: the optimal policy changes";
  if (text_width(words, ui.pen.font(14)) < heading.width)
    ui.pen.label(words, heading, ui.pen.font(14), ui.theme.muted, Align::right);
}

}  // namespace

double parameters_height(Ui& ui) {
  const double height = ui.height_of([&](Box& list) { rows(ui, list, {}); });
  return height > 0 ? height + 59 * ui.unit : 0;
}

void parameters_card(Ui& ui, Box& space, bool is_alone) {
  const double unit = ui.unit;
  const ShownTicks ticks = request_ticks(ui.workspace);
  const double height = parameters_height(ui);
  if (height == 0) return;
  // A lesson's caption takes height, and its scenes are mostly about the card below.
  const double most_share = is_alone ? 1 : ui.workspace.lecture.is_open() ? 0.36 : 0.5;
  Box inner = card(ui, space.cut_top(std::min(height, most_share * space.height), 12 * unit));
  Box heading = inner.cut_top(32 * unit);
  if (ui.workspace.document.study().lanes.size() > 1)
    lane_tabs(ui, heading);
  else
    heading.cut_left(ui.pen.label("Parameters", heading, ui.pen.font(18, true), ui.theme.text), 8 * unit);
  tick_controls(ui, heading, ticks);
  ui.scroll("Parameters", inner, [&](Box& list) { rows(ui, list, ticks); });
}

}  // namespace gridsweep
