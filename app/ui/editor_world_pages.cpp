// The editor's pages for what holds in the whole world: its moves, its rewards and its description.
#include "app/figure/grid/world_sketch.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/editor_pages.hpp"
#include "app/ui/parameter_controls.hpp"
#include "app/ui/slider.hpp"
#include "core/model/convention.hpp"

namespace gridsweep {
namespace {

using Field = Parameter::Field;

void parameter_row(Ui& ui, Box& space, const World& world, Field field, const char* label) {
  const Parameter parameter{field};
  const double now = parameter.get(world);
  if (const auto value = slider(ui, space,
                                {label, help_for(parameter), SliderScale::of(parameter, world, world), now, now,
                                 parameter.lowest(), parameter.highest()}))
    apply_edit(ui.workspace, [&](World& edited) { parameter.set(edited, *value); }, label);
}

void slip_shape_menu(Ui& ui, const Box& box, const SlipShape& current) {
  struct Named {
    const char* name;
    const char* detail;
    SlipShape shape;
  };
  static constexpr std::array shapes = {Named{"The two sides", "Russell & Norvig, CS188 and FrozenLake", {1, 1, 0, 0}},
                                        Named{"All other directions", "Left, right and back", {1, 1, 1, 0}},
                                        Named{"Backwards", "The opposite of what was meant", {0, 0, 1, 0}},
                                        Named{"Nowhere", "The agent stays where it is", {0, 0, 0, 1}}};
  const auto found = std::ranges::find(shapes, current, &Named::shape);
  dropdown(
      ui, box, "Slips to", found == shapes.end() ? "Your own weights" : found->name, "Where a slip takes the agent",
      [&] {
        MenuItems items;
        for (const Named& named : shapes)
          items.push_back(
              {.label = named.name,
               .run = [&] { apply_edit(ui.workspace, [&](World& edited) { edited.moves.slip_to = named.shape; }); },
               .is_on = named.shape == current,
               .detail = named.detail});
        return items;
      });
}

void slip_weights(Ui& ui, Box space, const SlipShape& shape) {
  ui.pen.label("Weights", space.cut_top(30 * ui.unit), ui.pen.font(15), ui.theme.muted);
  for (const auto& [name, member] : {std::pair{"Left", &SlipShape::left},
                                     {"Right", &SlipShape::right},
                                     {"Back", &SlipShape::back},
                                     {"Stay", &SlipShape::stay}}) {
    Box row = space.cut_top(row_height * ui.unit).inset(0, 3 * ui.unit);
    const auto weight = number_field(ui, row.cut_right(70 * ui.unit), name, in_full(shape.*member), 0, max_reward);
    ui.pen.label(name, row, ui.pen.font(17), ui.theme.text);
    if (weight) apply_edit(ui.workspace, [&, which = member](World& edited) { edited.moves.slip_to.*which = *weight; });
  }
}

void convention_menu(Ui& ui, Box& space, const World& world) {
  struct Named {
    Pay pay;
    const char* books;
    const char* meaning;
  };
  static constexpr std::array conventions = {
      Named{Pay::on_leaving, "Russell & Norvig 3rd ed., CS188",
            "A cell pays on leaving it, so an exit shows its reward."},
      Named{Pay::on_entering, "Sutton & Barto, Gymnasium", "A cell pays on entering it, so a terminal shows 0."},
      Named{Pay::on_entering_plus_step, "Step cost plus arrival reward",
            "A cell pays on entering it, on top of the step reward."}};
  const std::optional<Pay> pay = reward_of(world);
  const Named* current = pay ? &conventions[static_cast<std::size_t>(*pay)] : nullptr;
  dropdown(ui, space.cut_top(36 * ui.unit, 2 * ui.unit), "Convention", current ? current->books : "A mixture",
           "Moves every reward to the moment at which that book pays it", [&] {
             MenuItems items;
             for (const Named& named : conventions)
               items.push_back({.label = named.books,
                                .run = [&] { apply_edit(ui.workspace, paying(world, named.pay)); },
                                .is_on = &named == current,
                                .detail = named.meaning});
             return items;
           });
  form_note(ui, space, current ? current->meaning : "Some cells pay on leaving, and some on entering.");
}

}  // namespace

void moves_page(Ui& ui, Box& space, const World& world) {
  parameter_row(ui, space, world, Field::slip, "Slip");
  slip_shape_menu(ui, form_row(ui, space, "Slips to"), world.moves.slip_to);
  Box picture = space.cut_top(186 * ui.unit);
  slip_weights(ui, picture.cut_right(130 * ui.unit, 10 * ui.unit), world.moves.slip_to);
  draw_slip_diagram(ui.pen, world.moves, picture.inset(0, 4 * ui.unit));

  const auto option = [&](const char* label, bool Moves::* member, const char* help) {
    if (const auto is_on = switch_row(ui, space, label, world.moves.*member, help))
      apply_edit(ui.workspace, [&](World& edited) { edited.moves.*member = *is_on; });
  };
  form_heading(ui, space, "Actions");
  option("Diagonal moves", &Moves::diagonal, "Adds the four diagonal actions");
  option("Staying in place", &Moves::stay, "Adds the action “stay”, which never slips");
  form_heading(ui, space, "Wind");
  option("Gusts", &Moves::gusts, "Where there is wind, it is one less, the same or one more, with equal chance");
  form_note(ui, space, "Paint the wind itself on the Map page.");
}

void rewards_page(Ui& ui, Box& space, const World& world) {
  parameter_row(ui, space, world, Field::gamma, "Discount γ");
  form_heading(ui, space, "Pay as in");
  convention_menu(ui, space, world);
  form_heading(ui, space, "Step reward");
  parameter_row(ui, space, world, Field::on_leave, "On leaving");
  parameter_row(ui, space, world, Field::on_enter, "On entering");
  if (const auto bump = reward_row(ui, space, "On a bump", world.reward.on_bump, "as on entering",
                                   "Paid when the edge or a wall stops a move. Leave it empty for no special reward."))
    apply_edit(ui.workspace, [&](World& edited) { edited.reward.on_bump = *bump; });
  form_note(ui, space, "Set the rewards of terminals and other cells on the Map page.");
  if (world.reward.extra_on_leave.empty() && world.reward.extra_on_enter.empty()) return;
  if (button(ui, space.cut_top(36 * ui.unit), "Clear the extra rewards", "Takes the extra reward off every cell"))
    apply_edit(ui.workspace, [](World& edited) { edited.reward.extra_on_leave = edited.reward.extra_on_enter = {}; });
}

void about_page(Ui& ui, Box& space, const World& world) {
  const auto field = [&](const char* label, std::string World::* member, const char* help, int lines) {
    if (const auto text =
            text_row(ui, space, label, world.*member, help, lines > 1 ? FieldKind::paragraph : FieldKind::line, lines))
      apply_edit(ui.workspace, [&](World& edited) { edited.*member = *text; }, label);
  };
  field("Title", &World::title, "Shown above the grid", 1);
  field("Source", &World::source, "Whom to credit", 3);
  field("Description", &World::description, "What the world teaches", 6);
  form_note(ui, space,
            "The decimals, the letters and the cell labels are in the Notation menu, and are saved with the world.");
}

}  // namespace gridsweep
