// The Export dialog: the list of exports, a preview, and the few choices that each one has.
#include <fmt/ranges.h>

#include "app/document/dials.hpp"
#include "app/document/exporter.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

void export_list(Ui& ui, Exporter& exporter, Box space) {
  const double height = std::min(36 * ui.unit, space.height / static_cast<double>(exports().size()));
  for (const Export& entry : exports()) {
    const Box row = space.cut_top(height);
    const bool is_chosen = entry.name == exporter.choices.name;
    const Touch touch = ui.touch(fmt::format("Export: {}", entry.title), row, entry.help);
    if (is_chosen || touch.hovered)
      ui.pen.fill(row, mix(ui.theme.card, ui.theme.accent, is_chosen ? 0.15 : 0.06), 6 * ui.unit);
    ui.pen.label(entry.title, row.inset(12 * ui.unit, 0), ui.pen.font(17), is_chosen ? ui.theme.accent : ui.theme.text);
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
  std::string problem = is_busy ? "" : exporter.preview.error();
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
  if (!problem.empty()) problem[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(problem[0])));
  ui.pen.label(problem.empty() ? "Working…" : problem, space.inset(20 * ui.unit), ui.pen.font(17), ui.theme.muted,
               Align::centre);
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
    constexpr std::array labels = {"The policy's arrows", "Greedy arrows", "No arrows"};
    dropdown(ui, row.cut_right(220 * ui.unit, 8 * ui.unit), "Filmstrip arrows",
             labels[static_cast<std::size_t>(arrows)], "What to draw beside the values", [&] {
               MenuItems items;
               for (const ArrowMode mode : {ArrowMode::greedy, ArrowMode::policy, ArrowMode::none})
                 items.push_back(
                     {labels[static_cast<std::size_t>(mode)], [&arrows, mode] { arrows = mode; }, arrows == mode});
               return items;
             });
  }
  std::vector<std::string> words;
  for (const auto& sweeps : choices.sweeps) words.push_back(sweeps ? std::to_string(*sweeps) : "inf");
  const std::string text = words.empty() ? std::string(chosen.usual_sweeps) : fmt::to_string(fmt::join(words, ", "));
  if (const auto typed = ui.text_field("Sweeps to export", row, text, "Counts of sweeps, with inf for the limit"))
    ui.workspace.attempt([&] { choices.sweeps = sweeps_in(*typed); });
}

void dials_row(Ui& ui, int count, Box row) {
  for (int index = 0; index < count; ++index) {
    const std::string current = chosen_dial(ui.workspace, index).name;
    dropdown(ui, row.cut_left(220 * ui.unit, 8 * ui.unit), fmt::format("Export parameter {}", index + 1), current,
             "The parameter to vary", [&] {
               MenuItems items;
               for (const Dial& dial : dials_of(ui.workspace))
                 items.push_back({dial.name, [&, name = dial.name] { ui.workspace.viewpoint.dials[index] = name; },
                                  dial.name == current});
               return items;
             });
  }
}

void lesson_row(Ui& ui, Exporter& exporter, const Box& row) {
  std::shared_ptr<const Lesson>& lesson = exporter.choices.lesson;
  dropdown(ui, row, "Lesson to export", lesson->title, "The lesson to print", [&] {
    MenuItems items;
    for (const ShippedLesson& shipped : shipped_lessons())
      items.push_back({std::string(shipped.title), [&] { lesson = std::make_shared<const Lesson>(shipped.lesson()); },
                       shipped.title == lesson->title});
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
    choices.caption =
        ui.text_field("Export caption", row, choices.caption, "Words to print with it").value_or(choices.caption);
  }
  if (!chosen.usual_sweeps.empty()) sweeps_row(ui, exporter, chosen, option_row(ui, space, "Sweeps"));
  if (chosen.varies > 0) dials_row(ui, chosen.varies, option_row(ui, space, "Vary"));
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
