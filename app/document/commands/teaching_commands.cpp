// The menus for presenting and for lessons.
#include "app/document/commands/commands.hpp"

namespace gridsweep {
namespace {

using W = Workspace;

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

bool has_lesson(const W& workspace) {
  return workspace.lecture.is_open();
}

}  // namespace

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
       {".", "B"},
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
