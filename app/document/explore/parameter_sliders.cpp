#include "app/document/explore/parameter_sliders.hpp"

#include <set>

#include "app/figure/text/words.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

/// An imported sheet can have thousands of kinds; the editor reaches the rest.
constexpr std::size_t most_sliders = 24;
constexpr State most_cells_with_ticks = 20 * 20;

}  // namespace

std::vector<SliderParameter> slider_parameters_of(std::span<const NamedParameter> parameters, const World& usual,
                                                  const World& world) {
  std::vector<SliderParameter> sliders;
  std::set<std::string> names;
  for (const NamedParameter& named : parameters) {
    if (sliders.size() == most_sliders) break;
    SliderParameter& varied = sliders.emplace_back(SliderParameter::of(named, usual, world));
    while (!names.insert(varied.name).second) varied.name += "′";
  }
  return sliders;
}

std::array<SliderParameter, 2> chosen_parameters(const std::vector<SliderParameter>& sliders,
                                                 const std::array<std::string, 2>& names, const World& usual) {
  const auto index_of = [&](std::size_t slot, std::size_t otherwise) {
    const auto found = std::ranges::find(sliders, names[slot], &SliderParameter::name);
    return found == sliders.end() ? otherwise : static_cast<std::size_t>(found - sliders.begin());
  };
  // γ, slip and the step reward come first in every world.
  const std::size_t first = index_of(0, usual.gamma == 1 ? 2 : 0);
  const std::size_t second = index_of(1, 1);
  return {sliders[first], sliders[second != first ? second : first == 0 ? 1 : 0]};
}

std::vector<SliderParameter> slider_parameters_of(const Workspace& workspace) {
  const Document& document = workspace.document;
  return slider_parameters_of(document.parameters(), document.usual(),
                              document.study().sliders_of(workspace.lane_index()));
}

SliderParameter chosen_parameter(const Workspace& workspace, std::size_t which) {
  return chosen_parameters(slider_parameters_of(workspace), workspace.viewpoint.sliders,
                           workspace.document.usual())[which];
}

void set_parameter(Workspace& workspace, const Parameter& parameter, double value, std::string_view gesture) {
  workspace.document.adjust([&](Study& study) { study.set(workspace.lane_index(), parameter, value); }, gesture);
}

bool ticks_need_asking(const Workspace& workspace) {
  return workspace.document.study().world.map.size() > most_cells_with_ticks;
}

ShownTicks request_ticks(Workspace& workspace) {
  const bool is_large = ticks_need_asking(workspace);
  if (workspace.lane().maps_rewards() || (is_large && !workspace.wants_ticks)) return {};
  const World world = workspace.document.study().sliders_of(workspace.lane_index());
  const std::vector<SliderParameter> sliders = slider_parameters_of(workspace);
  const bool is_for_one_cell = is_large || workspace.ticks_for_one_cell;
  const ParameterQuestion question = {
      .world = world,
      .sliders = sliders,
      .cell = is_for_one_cell ? selected_state(workspace.viewpoint, world) : std::nullopt,
      .lane = workspace.lane_index()};
  try {
    require_memory_for_ticks(question);
  } catch (const InputError& refusal) {
    workspace.wants_ticks = false;
    workspace.notify(as_sentence(refusal.what()), true);
    return {};
  }
  const ShownTicks ticks = workspace.explorer.ticks.request(question);
  const bool fits = ticks && ticks->key->sliders.size() == sliders.size() && ticks->key->world.map == world.map &&
                    ticks->key->lane == workspace.lane_index();
  return fits ? ticks : nullptr;
}

void jump_to_next_change(Workspace& workspace, int direction) {
  const ShownTicks ticks = request_ticks(workspace);
  const SliderParameter varied = chosen_parameter(workspace, 0);
  const World world = workspace.document.study().sliders_of(workspace.lane_index());
  // A slider's own ticks do not depend on where it stands, so those of a moment ago will do.
  if (!ticks || varied.parameter.with(ticks->key->world, 0) != varied.parameter.with(world, 0)) {
    workspace.wants_ticks = true;
    workspace.notify(workspace.lane().maps_rewards() ? "There are no ticks while rewards are scaled or shifted."
                                                     : "The ticks are still being found.");
    return;
  }
  const auto index = std::ranges::find(ticks->key->sliders, varied.parameter, &SliderParameter::parameter) -
                     ticks->key->sliders.begin();
  std::optional<Crossing> crossing =
      index < std::ssize(ticks->lists) ? next_crossing(world, varied, ticks->lists[index], direction) : std::nullopt;
  if (!crossing) {
    workspace.notify("The optimal policy does not change " + std::string(direction > 0 ? "above" : "below") +
                     " this value of " + varied.name + ".");
    return;
  }
  crossing->cell = selected_state(workspace.viewpoint, world);
  set_parameter(workspace, varied.parameter, varied.parameter.get(crossing->world));
  workspace.go_to({});
  workspace.explorer.crossing = std::move(crossing);
}

Remark current_remark(Workspace& workspace) {
  Explorer& explorer = workspace.explorer;
  const Study& study = workspace.document.study();
  if (workspace.lane().maps_rewards()) {
    const auto remark = explorer.mapping_remark.request(
        {study.sliders_of(workspace.lane_index()), study.world_of(workspace.lane_index())});
    return remark ? Remark(*remark) : Remark{" "};
  }
  if (explorer.crossing &&
      (workspace.viewpoint.position || explorer.crossing->world != study.sliders_of(workspace.lane_index())))
    explorer.crossing.reset();
  if (!explorer.crossing) return {};
  const auto remark = explorer.crossing_remark.request(*explorer.crossing);
  // A blank keeps the place of the words, so that the grid holds still.
  return explorer.crossing_remark.is_current(remark) ? Remark(*remark) : Remark{" "};
}

}  // namespace gridsweep
