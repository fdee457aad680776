// The dialog for a lesson's scenes: their order, words and steps.
#include <utility>

#include <fmt/ranges.h>

#include "app/document/explore/parameter_sliders.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

void scene_list(Ui& ui, Box space) {
  Lecture& lecture = ui.workspace.lecture;
  const double unit = ui.unit;
  const std::size_t count = lecture.lesson().scenes.size();
  Box row = space.cut_bottom(34 * unit, 8 * unit);
  if (button(ui, row.cut_left(44 * unit, 4 * unit), "↑", "Moves the scene earlier",
             {.is_enabled = lecture.index() > 0, .name = "Earlier"}))
    lecture.move_scene(-1);
  if (button(ui, row.cut_left(44 * unit, 4 * unit), "↓", "Moves the scene later",
             {.is_enabled = lecture.index() + 1 < count, .name = "Later"}))
    lecture.move_scene(1);
  if (button(ui, row.cut_left(row.width / 2, 4 * unit), "Delete", "Takes the scene out", {.is_enabled = count > 1}))
    lecture.remove_scene();
  if (button(ui, row, "Undo", "Takes back the last change to the lesson",
             {.is_enabled = lecture.can_undo(), .name = "Undo in the lesson"}))
    lecture.undo();

  ui.scroll("Scenes", space, [&](Box& list) {
    for (std::size_t index = 0; index < lecture.lesson().scenes.size(); ++index) {
      const Scene& scene = lecture.lesson().scenes[index];
      const std::string& words = scene.caption.empty() ? scene.study.world.title : scene.caption;
      const Touch touch = list_row(ui, list.cut_top(32 * unit), fmt::format("Scene {}", index + 1),
                                   {fmt::format("{}  {}", index + 1, words), "Shows this scene, to edit it"},
                                   index == lecture.index(), 15);
      if (touch.clicked) lecture.show(index);
    }
  });
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (std::string_view line = take_filled_line(text); !line.empty(); line = take_filled_line(text))
    lines.emplace_back(line);
  return lines;
}

MenuItems slider_items(Workspace& workspace, const Scene& scene) {
  std::vector<std::string> names;
  for (const SliderParameter& varied : slider_parameters_of(workspace)) names.push_back(varied.name);
  names.insert(names.end(), {"Policy", "Evaluation", "Step size α", "Exploration ε", "Actor's step", "Episodes",
                             "All rewards ×", "All rewards +"});
  MenuItems items;
  for (const std::string& name : names) {
    const auto toggle = [name](Lesson&, Scene& changed) {
      if (std::erase(changed.sliders, name) == 0) changed.sliders.push_back(name);
    };
    items.push_back({.label = name,
                     .run = [&workspace, toggle] { workspace.lecture.edit(toggle); },
                     .is_on = std::ranges::count(scene.sliders, name) > 0,
                     .help = "Shows or hides this slider in full screen, where the scene's method has it"});
  }
  return items;
}

void scene_fields(Ui& ui, Box space, const Scene& scene) {
  Lecture& lecture = ui.workspace.lecture;
  const double unit = ui.unit;
  const auto tall_row = [&](const char* label, double height) {
    Box row = labelled_row(ui, space, label);
    row.height += space.cut_top((height - row_height) * unit, 6 * unit).height;
    return row;
  };
  const auto toggle = [&](const Box& box, const char* label, const char* help, bool Scene::* member) {
    if (button(ui, box, label, help, {.is_on = scene.*member, .name = std::string("Scene: ") + label}))
      lecture.edit([&](Lesson&, Scene& changed) { changed.*member = !(changed.*member); });
  };

  if (const auto text = ui.text_field("Caption", tall_row("Caption", 130), scene.caption,
                                      "{v 2,0} prints the value of row 2, column 0; {q 2,0 up} and {gamma} work too",
                                      FieldKind::paragraph))
    lecture.edit([&](Lesson&, Scene& changed) { changed.caption = *text; }, "Caption");
  if (const auto text =
          ui.text_field("Equations", tall_row("Equations", 84), fmt::to_string(fmt::join(scene.equations, "\n")),
                        "One to a line, with _{…} and ^{…}", FieldKind::paragraph))
    lecture.edit([&](Lesson&, Scene& changed) { changed.equations = lines_of(*text); }, "Equations");

  Box row = tall_row("Last step", row_height).inset(0, 2 * unit);
  if (!scene.viewpoint.position) {
    ui.pen.label("None: this scene shows the limit.", row, ui.pen.font(16), ui.theme.muted);
  } else {
    if (const auto last =
            number_field(ui, row.cut_left(90 * unit, 8 * unit), "Last step", std::to_string(scene.last_step), 0, 1e9))
      lecture.edit([&](Lesson&, Scene& changed) { changed.last_step = std::llround(*last); });
    toggle(row.cut_left(170 * unit), "then the limit", "Shows the true values before the next scene",
           &Scene::ends_at_limit);
  }

  row = tall_row("Present with", row_height).inset(0, 2 * unit);
  toggle(row.cut_left(104 * unit, 4 * unit), "Timeline", "Shows the step controls and the chart in full screen",
         &Scene::shows_timeline);
  toggle(row.cut_left(90 * unit, 4 * unit), "Detail", "Shows the card below the sliders in full screen",
         &Scene::shows_detail);
  dropdown(ui, row, "Scene sliders",
           scene.sliders.empty() ? "no sliders" : fmt::to_string(fmt::join(scene.sliders, ", ")),
           "The sliders to show in full screen", [&] { return slider_items(ui.workspace, scene); });

  row = tall_row("State", row_height).inset(0, 2 * unit);
  if (button(ui, row, "Take it from the window again",
             "Replaces the world, method, position and view, and keeps the words"))
    lecture.recapture();
}

}  // namespace

void scene_editor(Ui& ui) {
  Lecture& lecture = ui.workspace.lecture;
  struct Memory {
    bool was_open = false;
  };
  const bool is_open = lecture.shows_editor && lecture.is_open();
  const bool was_open = std::exchange(ui.remember<Memory>().was_open, is_open);
  if (ui.workspace.files.has_dialog() || !is_open) return;
  if (!was_open && lecture.scene()->caption.empty()) ui.start_typing("Caption");
  const bool was_in_caption = ui.is_typing_in("Caption");
  ui.dialog("Scene editor", Point{1000, 480} * ui.unit, [&](Box space) {
    Box heading = space.cut_top(38 * ui.unit, 14 * ui.unit);
    if (button(ui, heading.cut_right(90 * ui.unit, 6 * ui.unit), "Done",
               "Back to the window, to set up the next scene  (Esc)", {.is_on = true}) ||
        ui.is_pressed("Escape"))
      lecture.shows_editor = false;
    command_button(ui, heading.cut_right(90 * ui.unit, 16 * ui.unit), "Save", "Save the lesson");
    heading.cut_left(ui.pen.label("Lesson", heading, ui.pen.font(22, true), ui.theme.text), 16 * ui.unit);
    if (const auto title =
            ui.text_field("Lesson title", heading, lecture.lesson().title, "The lesson's title", FieldKind::line))
      lecture.edit([&](Lesson& lesson, Scene&) { lesson.title = *title; }, "Title");
    const Box list = space.cut_left(300 * ui.unit, 24 * ui.unit);
    // The fields go first: a click on the list ends the typing, and that belongs to the scene that is being left.
    scene_fields(ui, space, Scene(*lecture.scene()));
    // The caption takes the keyboard unasked, which must not cost a second Escape.
    if (was_in_caption && ui.ends_typing("Escape") && lecture.scene()->caption.empty()) lecture.shows_editor = false;
    scene_list(ui, list);
    if (ui.is_pressed("Ctrl+S")) perform(command_named("Save the lesson"), ui.workspace);
  });
}

}  // namespace gridsweep
