// The menus for exploring, and for the pages of the card.
#include "app/document/commands/commands.hpp"
#include "app/document/explore/parameter_sliders.hpp"
#include "app/document/state/details.hpp"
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

bool has_lanes(const W& workspace) {
  return workspace.document.study().lanes.size() > 1;
}

/// Drawing goes on with the lane's drawn policy, or else begins from the policy on the screen.
void toggle_drawing(W& workspace) {
  if (workspace.tool == Tool::draw_policy) {
    workspace.tool = Tool::select;
    return;
  }
  const Moment* moment = workspace.moment();
  if (!moment || !moment->problem->policy || !workspace.is_current()) return;
  workspace.adjust_lane([&](Lane& lane) {
    PolicyChoice& choice = lane.settings.policy;
    choice.source = PolicyChoice::Source::table;
    if (choice.table) return;
    auto table = std::make_shared<Policy>(*moment->problem->policy);
    table->epsilon = 0;
    choice.table = std::move(table);
  });
  workspace.tool = Tool::draw_policy;
  workspace.viewpoint.arrows = ArrowMode::policy;
  if (!info(workspace.viewpoint.view).has_arrows) workspace.viewpoint.view = ViewId::value;
  if (info(workspace.lane().settings.method).policy_use == PolicyUse::improves) workspace.go_to(0);
  workspace.notify(
      "Click a side of a cell, or drag along a path. Shift-click adds a share; right-click makes a cell random.");
}

void erase_drawing(W& workspace) {
  workspace.adjust_lane([](Lane& lane) {
    PolicyChoice& choice = lane.settings.policy;
    choice.table.reset();
    if (choice.source == PolicyChoice::Source::table) choice.source = info(lane.settings.method).usual_policy();
  });
  if (workspace.tool == Tool::draw_policy) workspace.tool = Tool::select;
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
       {"]"},
       "Moves the slider last used just past its next tick",
       [](W& w) { jump_to_next_change(w, 1); }},
      {"Explore",
       "Next change down",
       {"["},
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
       "Erase the drawn policy",
       {},
       "Lets the next drawing begin from the policy on the screen",
       erase_drawing,
       {},
       [](const W& w) { return w.lane().settings.policy.table != nullptr; }},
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

}  // namespace gridsweep
