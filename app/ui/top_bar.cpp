// The bar along the top: the menu, the world, the method and the views.
#include "app/ui/panels.hpp"
#include "app/ui/widgets.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

constexpr std::array views_on_the_bar = {ViewId::value, ViewId::q, ViewId::advantage, ViewId::change, ViewId::reward};

std::vector<Choice> menu_headings() {
  std::vector<Choice> headings;
  for (const Menu& menu : menus) headings.push_back({std::string(menu.name), std::string(menu.help)});
  return headings;
}

MenuItems items_of(Workspace& workspace, std::string_view menu) {
  MenuItems items;
  for (const MenuCommand& command : menu_commands())
    if (command.menu == menu) items.push_back(menu_item(workspace, command));
  return items;
}

void main_menu(Ui& ui, const Box& box) {
  struct Memory {
    std::size_t chosen = 0;
  };
  if (button(ui, box, "", "Every command", {.name = "Menu"})) ui.open_popup("Menu");
  for (const double offset : {-6, 0, 6})
    ui.pen.fill(Box::around(box.centre() + Point{0, offset * ui.unit}, 17 * ui.unit, 2 * ui.unit), ui.theme.text);
  ui.popup("Menu", box, Point{580, 16 + 14 * 33} * ui.unit, [&](Box space) {
    const std::vector<Choice> headings = menu_headings();
    std::size_t& chosen = ui.remember<Memory>().chosen;
    draw_headings(ui, space, 140 * ui.unit, headings, chosen);
    ui.scroll("commands", space,
              [&](Box& list) { draw_items(ui, list, items_of(ui.workspace, headings[chosen].label)); });
  });
}

void method_menu(Ui& ui, const Box& box) {
  Workspace& workspace = ui.workspace;
  const Lane& lane = workspace.lane();
  dropdown(ui, box, "Method", lane.method_title(), "How to solve the world", [&] {
    MenuItems items;
    const auto add = [&](const auto& method, const char* hint) {
      items.push_back({.label = std::string(method.title),
                       .run = [&] { workspace.choose_method(method.id); },
                       .is_on = method.title == lane.method_title(),
                       .hint = hint,
                       .help = std::string(method.summary)});
    };
    for (const MethodInfo& method : methods) {
      add(method, items.empty() ? "with the model" : "");
      items.back().is_enabled = workspace.document.study().world.map.size() <= method.most_cells;
    }
    for (const LearnMethodInfo& method : learn_methods)
      add(method, items.size() == methods.size() ? "from samples" : "");
    items[methods.size()].starts_group = true;
    return items;
  });
}

/// As many views as fit get a button, and a list has them all.
void view_buttons(Ui& ui, Box space) {
  const double gap = 4 * ui.unit;
  const ViewId current = ui.workspace.viewpoint.view;
  const bool is_on_the_bar = std::ranges::count(views_on_the_bar, current) > 0;
  const double list_width =
      std::min(is_on_the_bar ? 100 * ui.unit : button_width(ui, info(current).button) + 10 * ui.unit, space.width);
  bool has_button = false;
  for (const ViewId id : views_on_the_bar) {
    const double width = button_width(ui, info(id).button);
    if (width + gap + list_width > space.width) break;
    command_button(ui, space.cut_left(width, gap), info(id).button, info(id).title);
    has_button |= id == current;
  }
  dropdown(ui, space.cut_left(has_button ? 84 * ui.unit : list_width), "Views",
           has_button ? "More" : info(current).button, "Every view, and which arrows to show",
           [&] { return items_of(ui.workspace, "View"); }, {.is_on = !has_button});
}

}  // namespace

void top_bar(Ui& ui, const Box& box) {
  const double unit = ui.unit;
  ui.pen.fill(box, ui.theme.card);
  ui.pen.line({box.at(0, 1), box.at(1, 1)}, ui.theme.border, unit);
  Box space = box.inset(16 * unit, 11 * unit);
  const bool is_wide = space.width > 1400 * unit;
  main_menu(ui, space.cut_left(46 * unit, 8 * unit));
  world_menu(ui, space.cut_left((is_wide ? 270 : std::min(250.0, space.width / unit - 850)) * unit, 8 * unit));
  method_menu(ui, space.cut_left((is_wide ? 190 : 166) * unit, (is_wide ? 24 : 12) * unit));
  for (const char* command : {"Present", "Export", "Edit"})
    command_button(ui, space.cut_right(button_width(ui, command), 6 * unit), command, command);
  command_button(ui, space.cut_right(button_width(ui, "Compare"), 6 * unit), "Compare", "Pin this");
  lessons_menu(ui, space.cut_right(button_width(ui, "Lessons") + 8 * unit, 10 * unit));
  view_buttons(ui, space);
}

}  // namespace gridsweep
