#include "app/ui/dial_controls.hpp"

#include "app/document/dials.hpp"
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

void dial_menu(Ui& ui, const Box& box, std::string_view name, std::size_t which) {
  Workspace& workspace = ui.workspace;
  const std::string current = chosen_dial(workspace, which).name;
  dropdown(ui, box, name, current, "The parameter to vary", [&] {
    MenuItems items;
    for (const Dial& dial : dials_of(workspace))
      items.push_back({.label = dial.name,
                       .run = [&workspace, which, chosen = dial.name] { workspace.viewpoint.dials[which] = chosen; },
                       .is_on = dial.name == current,
                       .help = help_for(dial.parameter)});
    return items;
  });
}

}  // namespace gridsweep
