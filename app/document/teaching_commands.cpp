// The menus for exploring, for the card, for presenting and for lessons.
#include "app/document/commands.hpp"
#include "app/document/details.hpp"
#include "app/document/dials.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

using W = Workspace;

void pin(W& workspace) {
  workspace.document.adjust([&](Study& study) { study.pin(workspace.lane_index()); });
  workspace.viewpoint.lane = workspace.document.study().lanes.size() - 1;
  if (workspace.viewpoint.view == ViewId::three_panel) workspace.viewpoint.view = ViewId::value;
  workspace.notify("Pinned. The sliders and the method now change the new lane.");
}

void remove_lane(W& workspace) {
  workspace.document.adjust([&](Study& study) { study.remove(workspace.lane_index()); });
  workspace.viewpoint.lane = workspace.lane_index();
  if (workspace.document.study().lanes.size() == 1 && workspace.viewpoint.view == ViewId::difference)
    workspace.viewpoint.view = ViewId::value;
}

/// The selected cell, or else the first that is still hidden.
void reveal_one(W& workspace) {
  Veil& veil = workspace.viewpoint.veil;
  const Model model(workspace.document.study().world);
  const std::optional<State> selected = selected_state(workspace.viewpoint, model.world());
  if (selected && veil.revealed.insert(*selected).second) return;
  for (State state = 0; state < model.size(); ++state)
    if (model.is_state(state) && veil.revealed.insert(state).second) return;
}

void toggle_veil(W& workspace, bool Veil::* part) {
  Veil& veil = workspace.viewpoint.veil;
  veil.*part = !(veil.*part);
  veil.revealed.clear();
}

bool has_lanes(const W& workspace) {
  return workspace.document.study().lanes.size() > 1;
}

bool has_lesson(const W& workspace) {
  return workspace.lecture.is_open();
}

/// Drawing begins from the policy on the screen.
void toggle_drawing(W& workspace) {
  if (workspace.tool == Tool::draw_policy) {
    workspace.tool = Tool::select;
    return;
  }
  const Moment* moment = workspace.moment();
  if (!moment || !moment->problem->policy || !workspace.is_current()) return;
  workspace.adjust_lane([&](Lane& lane) {
    PolicyChoice& choice = lane.settings.policy;
    if (choice.source == PolicyChoice::Source::table) return;
    auto table = std::make_shared<Policy>(*moment->problem->policy);
    table->epsilon = 0;
    choice = {.source = PolicyChoice::Source::table, .table = std::move(table), .epsilon = choice.epsilon};
  });
  workspace.tool = Tool::draw_policy;
  workspace.viewpoint.arrows = ArrowMode::policy;
  if (!info(workspace.viewpoint.view).has_arrows) workspace.viewpoint.view = ViewId::value;
  if (info(workspace.lane().settings.method).policy_use == PolicyUse::improves) workspace.go_to(0);
  workspace.notify(
      "Click a side of a cell, or drag along a path. Shift-click adds a share; right-click makes a cell random.");
}

void toggle_driving(W& workspace) {
  workspace.tool = workspace.tool == Tool::drive ? Tool::select : Tool::drive;
  if (workspace.tool != Tool::drive) return;
  workspace.viewpoint.detail = Detail::rollouts;
  workspace.viewpoint.rollout_tab = RolloutTab::episode;
  workspace.walk.begin(true, workspace.now());
}

}  // namespace

MenuCommands explore_commands() {
  return {
      {"Explore",
       "Next change up",
       {"RightBracket"},
       "Moves the slider last used just past its next tick",
       [](W& w) { jump_to_next_change(w, 1); }},
      {"Explore",
       "Next change down",
       {"LeftBracket"},
       "Moves the slider last used just below its previous tick",
       [](W& w) { jump_to_next_change(w, -1); }},
      {"Explore",
       "Find ticks",
       {},
       "Finds where the optimal policy changes. That takes a while here; select a cell to find only its changes.",
       [](W& w) { w.wants_ticks = !w.wants_ticks; },
       [](const W& w) { return w.wants_ticks && ticks_need_asking(w); },
       ticks_need_asking},
      {"Explore",
       "Ticks for one cell",
       {},
       "Marks only the changes of the selected cell",
       [](W& w) { w.ticks_for_one_cell = !w.ticks_for_one_cell; },
       [](const W& w) { return w.ticks_for_one_cell; }},
      {"Explore",
       "Scale and shift rewards",
       {"S"},
       "Shows when changing all rewards at once leaves the policy alone",
       [](W& w) { w.shows_mapping = !w.shows_mapping; },
       [](const W& w) { return w.shows_mapping; }},
      {"Explore",
       "Walk an episode",
       {"W"},
       "Lets an agent follow the arrows",
       [](W& w) {
         w.viewpoint.detail = Detail::rollouts;
         w.viewpoint.rollout_tab = RolloutTab::episode;
         w.tool = Tool::select;
         w.walk.begin_soon();
       }},
      {"Explore",
       "Drive it",
       {},
       "Lets you steer an episode with the arrow keys or the keypad; Space stays",
       toggle_driving,
       [](const W& w) { return w.tool == Tool::drive; }},
      {"Explore",
       "Draw the policy",
       {},
       "Lets you set the policy on the grid with the mouse",
       toggle_drawing,
       [](const W& w) { return w.tool == Tool::draw_policy; },
       [](const W& w) { return w.moment() && w.moment()->problem->policy; }},
      {"Explore",
       "Pin this",
       {"K"},
       "Keeps this state as a lane, to compare with what you change next",
       pin,
       {},
       [](const W& w) { return w.document.study().lanes.size() < most_lanes; }},
      {"Explore",
       "Next lane",
       {"L"},
       "Turns the controls to the next lane",
       [](W& w) { w.viewpoint.lane = (w.lane_index() + 1) % w.document.study().lanes.size(); },
       {},
       has_lanes},
      {"Explore",
       "Remove the lane",
       {"Shift+K"},
       "Takes the active lane out of the comparison",
       remove_lane,
       {},
       has_lanes},
  };
}

MenuCommands card_commands() {
  MenuCommands list;
  for (const DetailInfo& page : details) {
    list.push_back({"Card",
                    std::string(page.title) + " page",
                    {},
                    page.help,
                    [&page](W& w) { w.viewpoint.detail = page.id; },
                    [&page](const W& w) { return w.viewpoint.detail == page.id; },
                    [&page](const W& w) { return w.moment() && page.applies(*w.moment()); }});
  }
  return list;
}

MenuCommands present_commands() {
  return {
      {"Present",
       "Present",
       {"F5", "Shift+F5"},
       "Goes full screen, with large type",
       [](W& w) { w.set_presenting(true); },
       &W::is_presenting},
      {"Present",
       "Use the next monitor",
       {},
       "Chooses the monitor to present on",
       &W::choose_next_monitor,
       {},
       [](const W& w) { return w.host.monitors().size() > 1; }},
      {"Present",
       "Blank the screen",
       {"Period", "B"},
       "Turns the screen black, until any step",
       [](W& w) { w.is_blank = !w.is_blank; }},
      {"Present",
       "Hide the values",
       {"H"},
       "A click then reveals one cell",
       [](W& w) { toggle_veil(w, &Veil::values); },
       [](const W& w) { return w.viewpoint.veil.values; }},
      {"Present",
       "Hide the arrows",
       {"J"},
       "A click then reveals one cell",
       [](W& w) { toggle_veil(w, &Veil::arrows); },
       [](const W& w) { return w.viewpoint.veil.arrows; }},
      {"Present",
       "Reveal a cell",
       {"Enter"},
       "Shows the selected cell, or the next hidden one",
       reveal_one,
       {},
       [](const W& w) { return w.viewpoint.veil.values || w.viewpoint.veil.arrows; },
       true},
  };
}

MenuCommands lesson_commands() {
  const auto turn = [](int direction) {
    return [direction](W& w) {
      if (const std::size_t next = w.lecture.index() + direction; next < w.lecture.lesson().scenes.size())
        w.lecture.show(next);
    };
  };
  return {
      {"Lesson", "Next scene", {"Down"}, "Skips the rest of this scene", turn(1), {}, has_lesson},
      {"Lesson", "Previous scene", {"Up"}, "Goes to the start of the scene before", turn(-1), {}, has_lesson},
      {"Lesson",
       "Back to the scene",
       {"Backspace"},
       "Returns to the scene as it was saved",
       [](W& w) { w.lecture.show(w.lecture.index()); },
       {},
       has_lesson},
      {"Lesson",
       "Capture a scene",
       {"Ctrl+K"},
       "Adds the window as it is now to the lesson, or starts one",
       [](W& w) {
         w.lecture.capture();
         w.lecture.shows_editor = true;
       }},
      {"Lesson",
       "Edit the scenes",
       {"Ctrl+L"},
       "Captions, order and steps",
       [](W& w) { w.lecture.shows_editor = !w.lecture.shows_editor; },
       {},
       has_lesson},
      {"Lesson",
       "Open a lesson…",
       {},
       "Opens a .lesson.toml file",
       [](W& w) { w.files.ask_path({.title = "Open a lesson", .endings = {".toml"}}, w.files.open_lesson); }},
      {"Lesson",
       "Save the lesson",
       {},
       "Writes all its scenes to one file",
       [](W& w) { w.lecture.save(false); },
       {},
       has_lesson},
      {"Lesson",
       "Save the lesson as…",
       {},
       "Writes it under a new name",
       [](W& w) { w.lecture.save(true); },
       {},
       has_lesson},
      {"Lesson",
       "Close the lesson",
       {},
       "Keeps the world on the screen",
       [](W& w) { w.lecture.close(); },
       {},
       has_lesson},
  };
}

}  // namespace gridsweep
