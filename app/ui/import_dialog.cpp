// What an import would give, with the importer's notes and questions.
#include <fmt/format.h>

#include "app/document/presets.hpp"
#include "app/document/world_files.hpp"
#include "app/figure/board.hpp"
#include "app/figure/words.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/form.hpp"
#include "app/ui/panels.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

/// The start of the text, with the line numbers that questions and messages refer to.
void draw_source(Ui& ui, const Box& box, std::string_view text) {
  ui.pen.fill(box, ui.theme.field, 8 * ui.unit);
  const Font font = ui.pen.font(15);
  Box space = box.inset(10 * ui.unit);
  text = text.substr(0, std::size_t{1} << 18U);
  for (int number = 1; !text.empty() && space.height >= 22 * ui.unit; ++number) {
    Box row = space.cut_top(22 * ui.unit);
    ui.pen.label(std::to_string(number), row.cut_left(24 * ui.unit, 12 * ui.unit), font, ui.theme.muted, Align::right);
    std::string line;
    for (const char c : take_line(text).substr(0, 200)) line += c == '\t' ? "    " : std::string(1, c);
    ui.pen.label(line, row, font, ui.theme.text);
  }
}

void describe(Ui& ui, Box& space, const Imported& imported) {
  const World& world = imported.world;
  ui.pen.paragraph("Read as: " + imported.format, space, ui.pen.font(17, true), ui.theme.text);
  ui.pen.paragraph(fmt::format("{} of {}\n{}\n{}.", count_of(world.map.rows(), "row"),
                               count_of(world.map.columns(), "cell"), parameter_words(world), convention_words(world)),
                   space, ui.pen.font(16), ui.theme.text);
  if (!imported.notes.empty()) form_heading(ui, space, "Notes");
  for (const std::string& note : imported.notes) form_note(ui, space, note);
}

std::optional<std::string> ask(Ui& ui, Box& space, const ImportQuestion& question) {
  std::optional<std::string> answer;
  ui.pen.paragraph(question.text, space, ui.pen.font(17), ui.theme.text);
  space.cut_top(10 * ui.unit);
  const Font font = ui.pen.font(16);
  for (const ImportQuestion::Choice& choice : question.choices) {
    const auto lines = static_cast<double>(wrapped(choice.meaning, font, space.width - 24 * ui.unit).size());
    const Box box = space.cut_top(lines * 1.45 * font.size + 16 * ui.unit, 6 * ui.unit);
    if (button(ui, box, "", "Reads the text in this way", {.name = "Answer: " + choice.answer})) answer = choice.answer;
    Box inner = box.inset(12 * ui.unit, 8 * ui.unit);
    ui.pen.paragraph(choice.meaning, inner, font, ui.theme.accent);
  }
  if (!question.typed) return answer;
  form_note(ui, space, fmt::format("Or type {}, such as “{}”.", question.typed->meaning, question.typed->answer));
  const auto typed =
      ui.text_field("Answer", space.cut_top(34 * ui.unit, 8 * ui.unit), "", "Type, then press Enter", FieldKind::code);
  return typed ? typed : answer;
}

}  // namespace

void import_dialog(Ui& ui) {
  WorldFiles& files = *ui.workspace.files.worlds;
  if (!files.preview) return;
  const ImportPreview& preview = *files.preview;
  // Whatever replaces the preview waits until it has been drawn.
  std::function<void()> action;
  ui.dialog("Import", Point{1040, 600} * ui.unit, [&](Box space) {
    Box row =
        dialog_frame(ui, space, (preview.imported || preview.question ? "Import: " : "Cannot open: ") + preview.name);
    const Box picture = space.cut_left(0.48 * space.width, 26 * ui.unit);
    if (preview.imported)
      draw_world_sketch(ui.pen, preview.imported->world, preview.sketch, picture);
    else
      draw_source(ui, picture, *preview.text);
    ui.scroll("Import", space, [&](Box& rows) {
      if (preview.imported) describe(ui, rows, *preview.imported);
      if (const auto answer = preview.question ? ask(ui, rows, *preview.question) : std::nullopt)
        action = [&files, flag = preview.question->flag, text = *answer] { files.answer(flag, text); };
      ui.pen.paragraph(preview.problem, rows, ui.pen.font(17), ui.theme.signal);
    });

    if (preview.imported &&
        (dialog_button(ui, row, "Import", "Opens this world  (Enter)", {.is_on = true}) || ui.is_pressed("Enter")))
      action = [&] { files.accept_preview(); };
    if (!preview.origin.answers.empty() && dialog_button(ui, row, "Answer again", "Goes back to the first question"))
      action = [&] { files.forget_answers(); };
    if (cancel_button(ui, row, "Cancel", "Keeps the open world")) action = [&] { files.cancel(); };
  });
  if (action) ui.workspace.attempt(action);
}

}  // namespace gridsweep
