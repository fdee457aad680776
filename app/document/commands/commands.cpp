#include "app/document/commands/commands.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridsweep {
namespace {

using W = Workspace;

void append(MenuCommands& list, const MenuCommands& more) {
  list.insert(list.end(), more.begin(), more.end());
}

void reset_parameters(Workspace& workspace) {
  const World& usual = workspace.document.usual();
  const std::size_t lane = workspace.lane_index();
  workspace.document.adjust([&](Study& study) {
    World shown = study.sliders_of(lane);
    for (const auto& [parameter, name] : workspace.document.parameters()) {
      if (parameter.get(shown) == parameter.get(usual)) continue;
      parameter.set(shown, parameter.get(usual));
      study.set(lane, parameter, parameter.get(usual));
    }
    // A kind that had no reward of its own must follow the world's again.
    if (lane == 0) study.world.kinds = usual.kinds;
    study.lanes[lane].reward_scale = 1;
    study.lanes[lane].reward_shift = 0;
  });
}

void escape(Workspace& workspace) {
  if (workspace.is_blank)
    workspace.is_blank = false;
  else if (workspace.shows_keys)
    workspace.shows_keys = false;
  else if (workspace.is_presenting())
    workspace.set_presenting(false);
  else if (workspace.tool != Tool::select)
    workspace.tool = Tool::select;
  else
    workspace.viewpoint.selected.reset();
}

void zoom_grid(Workspace& workspace, double factor) {
  const Grid<KindId>& map = workspace.document.study().world.map;
  Camera& camera = workspace.viewpoint.camera;
  camera.zoom = std::clamp(camera.zoom * factor, 1.0, std::max({2, map.rows(), map.columns()}) / 2.0);
  if (const std::optional<Cell> cell = workspace.viewpoint.selected)
    camera.centre = {(cell->column + 0.5) / map.columns(), (cell->row + 0.5) / map.rows()};
}

void zoom_interface(Workspace& workspace, double change) {
  double& zoom = workspace.preferences.zoom;
  zoom = std::clamp(std::round(10 * (zoom + change)) / 10, Preferences::least_zoom, Preferences::most_zoom);
}

MenuCommands edit_commands() {
  return {
      {"Edit",
       "Undo",
       {"Ctrl+Z"},
       "Takes back the last change to the world or the method",
       [](W& w) { w.document.undo(); },
       {},
       [](const W& w) { return w.document.can_undo(); },
       true},
      {"Edit",
       "Redo",
       {"Ctrl+Shift+Z", "Ctrl+Y"},
       "Makes the change again",
       [](W& w) { w.document.redo(); },
       {},
       [](const W& w) { return w.document.can_redo(); },
       true},
      {"Edit", "Reset the sliders", {"R"}, "Puts every slider back to the world's own value", reset_parameters},
  };
}

MenuCommands step_commands() {
  const auto step = [](int direction, bool other_size) {
    return [=](W& w) { w.step(direction, w.viewpoint.steps_by_cell != other_size); };
  };
  const auto page = [](int direction) {
    return [=](W& w) {
      if (w.is_blank)
        w.is_blank = false;
      else if (!w.lecture.is_open())
        w.step(direction, w.viewpoint.steps_by_cell);
      else if (direction > 0)
        w.lecture.forward();
      else
        w.lecture.back();
    };
  };
  return {
      {"Steps", "Go to the start", {"Home"}, "Shows the starting values", [](W& w) { w.go_to(0); }},
      {"Steps",
       "Step back",
       {"Left", "Ctrl+Left"},
       "Goes back one step. In a lesson, its key needs Ctrl",
       step(-1, false),
       {},
       {},
       true},
      {"Steps",
       "Step forward",
       {"Right", "Ctrl+Right"},
       "Goes on one step; from the limit, starts again. In a lesson, its key needs Ctrl",
       step(1, false),
       {},
       {},
       true},
      {"Steps",
       "Remote: forward",
       {"PageDown"},
       "Steps on; in a lesson, also reveals and turns to the next scene",
       page(1),
       {},
       {},
       true},
      {"Steps", "Remote: back", {"PageUp"}, "Steps back, through a lesson's scenes too", page(-1), {}, {}, true},
      {"Steps", "Go to the limit", {"End"}, "Shows the true values", [](W& w) { w.go_to({}); }},
      {"Steps",
       "Play",
       {"Space"},
       "Steps by itself, or pauses",
       [](W& w) { w.set_playing(!w.is_playing()); },
       &W::is_playing},
      {"Steps",
       "Step by cell",
       {"C"},
       "Makes a step one backup, not a whole sweep",
       [](W& w) { w.viewpoint.steps_by_cell = !w.viewpoint.steps_by_cell; },
       [](const W& w) { return w.viewpoint.steps_by_cell; }},
      {"Steps",
       "Back by the other size",
       {"Shift+Left"},
       "One cell while stepping by sweep, and the reverse",
       step(-1, true),
       {},
       {},
       true},
      {"Steps",
       "Forward by the other size",
       {"Shift+Right"},
       "One cell while stepping by sweep, and the reverse",
       step(1, true),
       {},
       {},
       true},
  };
}

MenuCommands view_commands() {
  MenuCommands list;
  for (const View& view : views()) {
    const ViewId id = view.id;
    list.push_back({"View",
                    std::string(view.title),
                    {id == ViewId::difference ? "D" : std::to_string(list.size() + 1)},
                    std::string(view.help),
                    [id](W& w) { w.viewpoint.view = id; },
                    [id](const W& w) { return w.viewpoint.view == id; },
                    [id](const W& w) { return id != ViewId::difference || w.document.study().lanes.size() > 1; }});
  }
  const auto arrows = [&](const char* label, const char* key, const char* help, ArrowMode mode) {
    list.push_back({"View",
                    label,
                    {key},
                    help,
                    [mode](W& w) { w.viewpoint.arrows = w.viewpoint.arrows == mode ? ArrowMode::policy : mode; },
                    [mode](const W& w) { return w.viewpoint.arrows == mode; }});
  };
  arrows("Greedy arrows", "G", "Shows the greedy actions, also where the method follows a policy", ArrowMode::greedy);
  arrows("No arrows", "N", "Shows the numbers alone", ArrowMode::none);
  return list;
}

MenuCommands notation_commands() {
  MenuCommands list;
  const auto add = [&](const char* label, const char* help, auto member, auto choice) {
    list.push_back({"Notation",
                    label,
                    {},
                    help,
                    [=](W& w) { w.document.adjust([&](Study& study) { study.world.display.*member = choice; }); },
                    [=](const W& w) { return w.document.study().world.display.*member == choice; }});
  };
  const auto decimals = [](int change) {
    return [change](W& w) {
      w.document.adjust([&](Study& study) {
        study.world.display.decimals = std::clamp(study.world.display.decimals + change, 0, 6);
      });
    };
  };
  list.push_back({"Notation", "More decimals", {"M"}, "Prints one more decimal", decimals(1)});
  list.push_back({"Notation", "Fewer decimals", {"Shift+M"}, "Prints one decimal less", decimals(-1)});
  add("V and Q", "Capitals, as in CS188", &Display::notation, Notation::upper);
  add("v and q", "Small letters, as in Sutton & Barto", &Display::notation, Notation::lower);
  add("U and Q", "Utilities, as in Russell & Norvig", &Display::notation, Notation::utility);
  add("Cells as [row, column]", "From 0 at the top left", &Display::labels, CellLabels::row_column);
  add("Cells as (x, y) from 0", "From the bottom left, as in CS188", &Display::labels, CellLabels::xy_from_0);
  add("Cells as (x, y) from 1", "From the bottom left, as in Russell & Norvig", &Display::labels,
      CellLabels::xy_from_1);
  add("Cells as 0, 1, 2, …", "Row by row, as in Gymnasium", &Display::labels, CellLabels::index_from_0);
  add("Cells as s₁, s₂, …", "Row by row, as in Zhao", &Display::labels, CellLabels::index_from_1);
  return list;
}

MenuCommands window_commands() {
  return {
      {"Window", "Leave or deselect", {"Escape"}, "Leaves full screen or the tool, or drops the selection", escape},
      {"Window",
       "Zoom in",
       {"+", "="},
       "Enlarges the grid, as the mouse wheel does",
       [](W& w) { zoom_grid(w, 1.5); },
       {},
       {},
       true},
      {"Window", "Zoom out", {"-"}, "Shrinks the grid", [](W& w) { zoom_grid(w, 1 / 1.5); }, {}, {}, true},
      {"Window", "Fit the grid", {"0"}, "Shows the whole map", [](W& w) { w.viewpoint.camera = {}; }},
      {"Window",
       "Larger interface",
       {"Ctrl++", "Ctrl+="},
       "Enlarges text and controls",
       [](W& w) { zoom_interface(w, 0.1); }},
      {"Window", "Smaller interface", {"Ctrl+-"}, "Shrinks text and controls", [](W& w) { zoom_interface(w, -0.1); }},
      {"Window", "Usual interface size", {"Ctrl+0"}, "Undoes the interface zoom", [](W& w) { w.preferences.zoom = 1; }},
      {"Window",
       "Dark theme",
       {"T"},
       "Projectors show the light theme better",
       [](W& w) { w.preferences.dark = !w.preferences.dark; },
       [](const W& w) { return w.preferences.dark; }},
      {"Window", "Key overview", {"F1", "?"}, "Lists every key", [](W& w) { w.shows_keys = !w.shows_keys; }},
  };
}

}  // namespace

const MenuCommands& menu_commands() {
  static const MenuCommands table = [] {
    MenuCommands list;
    for (const auto group :
         {file_commands, edit_commands, step_commands, view_commands, card_commands, notation_commands,
          explore_commands, lesson_commands, present_commands, export_commands, window_commands})
      append(list, group());
    std::ranges::stable_sort(
        list, {}, [](const MenuCommand& command) { return std::ranges::find(menus, command.menu, &Menu::name); });
    return list;
  }();
  return table;
}

const MenuCommand& command_named(std::string_view label) {
  const auto found = std::ranges::find(menu_commands(), label, &MenuCommand::label);
  if (found == menu_commands().end()) throw std::logic_error("no command is named " + std::string(label));
  return *found;
}

void perform(const MenuCommand& command, Workspace& workspace) {
  if (command.can_run(workspace)) workspace.attempt([&] { command.run(workspace); });
}

}  // namespace gridsweep
