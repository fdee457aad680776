// The list of lessons, and the caption of the scene with its controls.
#include <fmt/format.h>

#include "app/figure/text/maths.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

void scene_controls(Ui& ui, Box row) {
  Lecture& lecture = ui.workspace.lecture;
  const double unit = ui.unit;
  const auto control = [&](const char* label, const char* command) {
    command_button(ui, row.cut_right(std::max(34 * unit, button_width(ui, label) - 12 * unit), 2 * unit), label,
                   command, {.is_quiet = true});
  };
  control("✕", "Close the lesson");
  control("Scenes", "Edit the scenes");
  control("↺", "Back to the scene");
  control("›", "Next scene");
  control("‹", "Previous scene");
  if (!lecture.is_open()) return;
  const Lesson& lesson = lecture.lesson();
  ui.pen.label(fmt::format("{} of {}   {}{}", lecture.index() + 1, lesson.scenes.size(), lesson.title,
                           lecture.is_unsaved() ? "  (not saved)" : ""),
               row, ui.pen.font(15), ui.theme.muted);
}

}  // namespace

void lessons_menu(Ui& ui, const Box& box) {
  Workspace& workspace = ui.workspace;
  dropdown(ui, box, "Lessons", "Lessons", "A course to teach from, and your own lessons", [&] {
    MenuItems items;
    for (const ShippedLesson& shipped : shipped_lessons()) {
      items.push_back({.label = fmt::format("{}  {}", items.size() + 1, shipped.title),
                       .run = [&] { workspace.lecture.open(shipped.lesson()); },
                       .is_on = workspace.lecture.lesson().title == shipped.title,
                       .help = "Opens the lesson. → or PageDown goes through it."});
    }
    items.push_back(menu_item(workspace, command_named("Capture a scene")));
    items.back().starts_group = true;
    items.push_back(menu_item(workspace, command_named("Open a lesson…")));
    return items;
  });
}

void caption_card(Ui& ui, Box& space) {
  const Workspace& workspace = ui.workspace;
  const Scene* scene = workspace.lecture.scene();
  if (!scene) return;
  const double unit = ui.unit;
  const bool is_presenting = workspace.is_presenting();
  const Moment* moment = workspace.moment();
  // The numbers of the scene before must not show in this one's words.
  const bool has_numbers = moment && moment->world().map == workspace.document.study().world.map;
  const std::string caption = has_numbers ? fill_caption(scene->caption, *moment) : scene->caption;

  Font font = ui.pen.font(is_presenting ? 25 : 19);
  const auto text_height = [&] {
    return (static_cast<double>(wrapped(caption, font, space.width - 40 * unit).size()) * 1.45 +
            static_cast<double>(scene->equations.size()) * 1.9) *
           font.size;
  };
  while (text_height() > 0.3 * space.height && font.size > 13 * unit) font.size -= unit;
  const double controls = is_presenting ? 0 : 30 * unit;
  Box inner = card(ui, space.cut_bottom(std::min(text_height(), 0.4 * space.height) + controls + 24 * unit, 12 * unit));
  const Box top = inner.cut_top(controls);
  ui.pen.clip(inner.inset(-4 * unit));
  if (has_numbers) ui.pen.paragraph(caption, inner, font, ui.theme.text);
  for (const std::string& equation : scene->equations)
    typeset(ui.pen, equation, inner.cut_top(1.9 * font.size).centre(), {1.1 * font.size}, ui.theme.accent,
            Align::centre, inner.width);
  ui.pen.clip({});
  // Last, since a click may close the lesson.
  if (!is_presenting) scene_controls(ui, top);
}

}  // namespace gridsweep
