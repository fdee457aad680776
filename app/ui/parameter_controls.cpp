#include "app/ui/parameter_controls.hpp"

#include "app/document/explore/parameter_sliders.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {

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

void parameter_menu(Ui& ui, const Box& box, std::string_view name, std::size_t which) {
  Workspace& workspace = ui.workspace;
  const std::string current = chosen_parameter(workspace, which).name;
  dropdown(ui, box, name, current, "The parameter to vary", [&] {
    MenuItems items;
    for (const SliderParameter& varied : slider_parameters_of(workspace))
      items.push_back(
          {.label = varied.name,
           .run = [&workspace, which, chosen = varied.name] { workspace.viewpoint.sliders[which] = chosen; },
           .is_on = varied.name == current,
           .help = help_for(varied.parameter)});
    return items;
  });
}

}  // namespace gridsweep
