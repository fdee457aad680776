// The sliders of the world.
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

/// An imported sheet can have thousands of kinds; the editor reaches the rest.
constexpr std::size_t most_sliders = 40;

std::string help_for(const Parameter& parameter) {
  switch (parameter.field) {
    case Parameter::Field::gamma:
      return "How much a reward one step later is worth now";
    case Parameter::Field::slip:
      return "The total chance of not going as intended";
    case Parameter::Field::on_leave:
      return parameter.kind ? "Paid on leaving such a cell" : "Paid on leaving an ordinary cell";
    case Parameter::Field::on_enter:
      return parameter.kind ? "Paid on entering such a cell" : "Paid on entering an ordinary cell";
    case Parameter::Field::on_bump:
      break;
  }
  return "Paid when the edge or a wall stops a move";
}

void parameter_rows(Ui& ui, Box& space, std::span<const NamedParameter> parameters) {
  Workspace& workspace = ui.workspace;
  const World& usual = workspace.document.usual();
  const World world = workspace.document.study().sliders_of(workspace.lane_index());
  std::set<std::string> names;
  for (const auto& [parameter, label] : parameters) {
    std::string name = label;
    while (!names.insert(name).second) name += "′";
    const Slider described = {.label = label,
                              .help = help_for(parameter),
                              .scale = SliderScale::of(parameter, usual, world),
                              .value = parameter.get(world),
                              .usual = parameter.get(usual),
                              .lowest = parameter.lowest(),
                              .highest = parameter.highest(),
                              .name = name};
    if (const std::optional<double> value = slider(ui, space, described))
      workspace.document.adjust([&](Study& study) { study.set(workspace.lane_index(), parameter, *value); }, name);
  }
}

}  // namespace

void parameters_card(Ui& ui, Box& space) {
  const double unit = ui.unit;
  std::span<const NamedParameter> parameters = ui.workspace.document.parameters();
  parameters = parameters.first(std::min(parameters.size(), most_sliders));
  const int own_rows = count_method_rows(ui.workspace);
  const double rows = (static_cast<double>(parameters.size()) + own_rows) * row_height + (own_rows > 0 ? 10 : 0);
  Box inner = card(ui, space.cut_top(std::min((rows + 56) * unit, 0.52 * space.height), 12 * unit));
  Box heading = inner.cut_top(32 * unit);
  ui.pen.label("Parameters", heading, ui.pen.font(18, true), ui.theme.text);
  ui.scroll("Parameters", inner, [&](Box& list) {
    if (own_rows > 0) {
      method_rows(ui, list);
      const Box rule = list.cut_top(10 * unit);
      ui.pen.line({rule.at(0, 0.5), rule.at(1, 0.5)}, ui.theme.border, unit);
    }
    parameter_rows(ui, list, parameters);
  });
}

}  // namespace gridsweep
