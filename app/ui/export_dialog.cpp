// The Export dialog: the list of exports, a preview, and the few choices that each one has.
#include <fmt/ranges.h>

#include "app/document/export/exporter.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/parameter_controls.hpp"

namespace gridsweep {
namespace {

void export_list(Ui& ui, Exporter& exporter, Box space) {
  const double height = std::min(36 * ui.unit, space.height / static_cast<double>(exports().size()));
  for (const Export& entry : exports()) {
    const Touch touch =
        list_row(ui, space.cut_top(height), fmt::format("Export: {}", entry.title),
                 {std::string(entry.title), std::string(entry.help)}, entry.name == exporter.choices.name);
    if (touch.clicked) exporter.choose(entry);
  }
}

void page_turner(Ui& ui, Exporter& exporter, Box row, std::size_t count) {
  std::size_t& page = exporter.page;
  page = std::min(page, count - 1);
  if (button(ui, row.cut_right(36 * ui.unit), "›", "Shows the next one", {.name = "Next page"}))
    page = (page + 1) % count;
  ui.pen.label(fmt::format("{} of {}", page + 1, count), row.cut_right(90 * ui.unit), ui.pen.font(15), ui.theme.muted,
               Align::centre);
  if (button(ui, row.cut_right(36 * ui.unit), "‹", "Shows the one before", {.name = "Previous page"}))
    page = (page + count - 1) % count;
}

/// Returns whether there is something to save.
bool preview(Ui& ui, Exporter& exporter, Box space) {
  const auto shown = exporter.preview.request({exporter.request(), exporter.page});
  const bool is_busy = exporter.preview.is_busy();
  const std::string problem = is_busy ? "" : as_sentence(exporter.preview.error());
  const bool has_page = problem.empty() && shown && shown->key->first.name == exporter.choices.name;

  Box line = space.cut_top(30 * ui.unit, 6 * ui.unit);
  if (has_page && shown->count > 1) page_turner(ui, exporter, line.cut_right(170 * ui.unit), shown->count);
  ui.pen.label(export_named(exporter.choices.name).help, line, ui.pen.font(15), ui.theme.muted);
  ui.pen.fill(space, ui.theme.field, 8 * ui.unit);
  if (has_page) {
    const Box place = draw_page(ui.pen, *shown->page, space.inset(10 * ui.unit));
    ui.note("Preview", place);
    ui.pen.outline(place, ui.theme.border, ui.unit);
    return true;
  }
  const Font font = ui.pen.font(17);
  Box rest = Box::around(space.centre(), space.width - 40 * ui.unit, 3 * font.size);
  for (const std::string& words : wrapped(problem.empty() ? "Working…" : problem, font, rest.width))
    ui.pen.label(words, rest.cut_top(1.5 * font.size), font, ui.theme.muted, Align::centre);
  return problem.empty();
}

Box option_row(Ui& ui, Box& space, std::string_view label) {
  Box row = space.cut_bottom(34 * ui.unit, 8 * ui.unit);
  ui.pen.label(label, row.cut_left(90 * ui.unit), ui.pen.font(17), ui.theme.text);
  return row;
}

void sweeps_row(Ui& ui, Exporter& exporter, const Export& chosen, Box row) {
  ExportRequest& choices = exporter.choices;
  if (chosen.name == "filmstrip") {
    ArrowMode& arrows = exporter.filmstrip_arrows;
    choice_menu(ui, row.cut_right(220 * ui.unit, 8 * ui.unit), "Filmstrip arrows", "What to draw beside the values",
                {{"The policy's arrows", "What the method follows"},
                 {"Greedy arrows", "What looks best on each sweep's values"},
                 {"No arrows", "The values alone"}},
                static_cast<std::size_t>(arrows), [&](std::size_t index) { arrows = static_cast<ArrowMode>(index); });
  }
  std::vector<std::string> words;
  for (const auto& sweeps : choices.sweeps) words.push_back(sweeps ? std::to_string(*sweeps) : "inf");
  const std::string text = words.empty() ? std::string(chosen.usual_sweeps) : fmt::to_string(fmt::join(words, ", "));
  if (const auto typed =
          ui.text_field("Sweeps to export", row, text, "Counts of sweeps, with inf for the limit", FieldKind::code))
    ui.workspace.attempt([&] { choices.sweeps = sweeps_in(*typed); });
}

void varied_parameters_row(Ui& ui, int count, Box row) {
  for (int index = 0; index < count; ++index)
    parameter_menu(ui, row.cut_left(220 * ui.unit, 8 * ui.unit), fmt::format("Export parameter {}", index + 1), index);
}

void lesson_row(Ui& ui, Exporter& exporter, const Box& row) {
  std::shared_ptr<const Lesson>& lesson = exporter.choices.lesson;
  dropdown(ui, row, "Lesson to export", lesson->title, "The lesson to print", [&] {
    MenuItems items;
    for (const ShippedLesson& shipped : shipped_lessons())
      items.push_back({.label = std::string(shipped.title),
                       .run = [&] { lesson = std::make_shared<const Lesson>(shipped.lesson()); },
                       .is_on = shipped.title == lesson->title,
                       .help = "Prints this lesson's scenes"});
    return items;
  });
}

/// Takes its rows off the bottom of `space`.
void options(Ui& ui, Exporter& exporter, const Export& chosen, Box& space) {
  ExportRequest& choices = exporter.choices;
  if (choices.format != Format::csv) {
    Box row = option_row(ui, space, "Caption");
    if (!chosen.is_on_paper && choices.format != Format::latex &&
        button(ui, row.cut_right(80 * ui.unit, 8 * ui.unit), "Dark", "For dark slides",
               {.is_on = choices.is_dark, .name = "Dark export"}))
      choices.is_dark = !choices.is_dark;
    choices.caption = ui.text_field("Export caption", row, choices.caption, "Words to print with it", FieldKind::line)
                          .value_or(choices.caption);
  }
  if (!chosen.usual_sweeps.empty()) sweeps_row(ui, exporter, chosen, option_row(ui, space, "Sweeps"));
  if (chosen.varies > 0) varied_parameters_row(ui, chosen.varies, option_row(ui, space, "Vary"));
  if (chosen.name == "handout") lesson_row(ui, exporter, option_row(ui, space, "Lesson"));
}

}  // namespace

void export_dialog(Ui& ui) {
  Exporter& exporter = *ui.workspace.exporter;
  if (exporter.is_open() && !ui.workspace.files.has_dialog())
    ui.dialog("Export dialog", Point{1240, 780} * ui.unit, [&](Box space) {
      Box footer = dialog_frame(ui, space, "Export");
      export_list(ui, exporter, space.cut_left(220 * ui.unit, 20 * ui.unit));
      const Export& chosen = export_named(exporter.choices.name);
      options(ui, exporter, chosen, space);
      footer.cut_left(space.x - footer.x);
      for (const Format format : chosen.formats)
        if (button(ui, footer.cut_left(78 * ui.unit, 6 * ui.unit), info(format).title, info(format).help,
                   {.is_on = format == exporter.choices.format}))
          exporter.choices.format = format;

      const bool can_save = preview(ui, exporter, space);
      if (dialog_button(ui, footer, "Save…", "Asks where to put the file",
                        {.is_on = can_save, .is_enabled = can_save, .name = "Save the export"}))
        ui.workspace.attempt([&] { exporter.save(); });
      if (cancel_button(ui, footer, "Close", "Closes the dialog")) exporter.close();
    });
  exporter.preview.cancel_unless_asked();
}

}  // namespace gridsweep
