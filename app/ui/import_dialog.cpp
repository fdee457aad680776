// What an import would give, with the importer's notes and questions.
#include <fmt/format.h>

#include "app/document/explore/checker.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/state/presets.hpp"
#include "app/figure/grid/board.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/form.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "core/io/number.hpp"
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
}

/// A symbol, a button for each meaning, and the reward of a meaning that has one. Gives a new meaning.
std::optional<CellMeaning> legend_row(Ui& ui, Box& space, const LegendEntry& entry) {
  using Type = CellMeaning::Type;
  static const std::array<std::pair<Type, Choice>, 5> types = {
      {{Type::wall, {"Wall", "Cannot be entered"}},
       {Type::floor, {"Floor", "An ordinary cell"}},
       {Type::start, {"Start", "A floor on which episodes begin"}},
       {Type::exit, {"Exit", "Pays its reward and ends the episode"}},
       {Type::reward, {"Reward", "Pays its reward on leaving, and the episode goes on"}}}};
  const std::string symbol = entry.symbol.empty() ? "blank" : entry.symbol;
  const CellMeaning& now = entry.meaning;
  Box row = space.cut_top(34 * ui.unit, 6 * ui.unit);
  const Box tile = row.cut_left(66 * ui.unit, 10 * ui.unit);
  ui.pen.fill(tile, ui.theme.field, 6 * ui.unit);
  if (entry.is_open) ui.pen.outline(tile, ui.theme.signal, 2 * ui.unit, 6 * ui.unit);
  squeezed_label(ui, symbol, tile.inset(4 * ui.unit, 0), ui.pen.font(18, true), ui.theme.text, Align::centre);

  std::optional<CellMeaning> chosen;
  const Box field = row.cut_right(70 * ui.unit, 4 * ui.unit);
  const double width = row.width / types.size() - 4 * ui.unit;
  for (const auto& [type, choice] : types) {
    const ButtonStyle style{.is_on = !entry.is_open && now.type == type, .name = symbol + ": " + choice.label};
    if (button(ui, row.cut_left(width, 4 * ui.unit), choice.label, choice.help, style))
      chosen = {type, parse_number(symbol).value_or(now.has_reward() ? now.reward : type == Type::exit ? 1 : -1)};
  }
  if (entry.is_open || !now.has_reward()) return chosen;
  const auto typed = number_field(ui, field, symbol + ": reward", in_full(now.reward, true), -max_reward, max_reward);
  return typed && !chosen ? CellMeaning{now.type, *typed} : chosen;
}

/// Gives the new legend after a click.
std::optional<std::string> legend_rows(Ui& ui, Box& space, const ImportPreview& preview) {
  std::optional<std::string> legend;
  if (preview.legend.empty()) return legend;
  form_heading(ui, space, "What each symbol means");
  for (const LegendEntry& entry : preview.legend)
    if (const auto meaning = legend_row(ui, space, entry)) legend = preview.legend_with({entry.symbol, *meaning});
  space.cut_top(10 * ui.unit);
  return legend;
}

bool offer_check(Ui& ui, Box& space) {
  ui.pen.paragraph("These numbers have the shape of the open world. Are they values to check?", space, ui.pen.font(17),
                   ui.theme.text);
  space.cut_top(8 * ui.unit);
  const std::string_view label = "Check my numbers";
  const Box box = space.cut_top(38 * ui.unit, 4 * ui.unit).cut_left(button_width(ui, label));
  const bool is_clicked = button(ui, box, label, "Compares them with the open world's values",
                                 {.is_on = true, .name = "Check the pasted numbers"});
  form_heading(ui, space, "Or import them as a new world");
  return is_clicked;
}

std::optional<std::string> ask(Ui& ui, Box& space, const ImportQuestion& question) {
  std::optional<std::string> answer;
  if (!question.legend.empty() && !question.choices.empty())
    form_heading(ui, space, "If they are rewards, which end the episode?");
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
    const Box picture = space.cut_left(0.42 * space.width, 26 * ui.unit);
    if (preview.imported)
      draw_world_sketch(ui.pen, preview.imported->world, preview.sketch, picture);
    else
      draw_source(ui, picture, *preview.text);
    ui.scroll("Import", space, [&](Box& rows) {
      if (preview.is_table && offer_check(ui, rows)) {
        action = [&ui, &files, text = preview.text] {
          files.cancel();
          ui.workspace.checker->take_text(*text);
        };
      }
      // The symbols come first, so that they stay under the pointer while the words below them change.
      if (const auto legend = legend_rows(ui, rows, preview))
        action = [&files, text = *legend] { files.answer(std::string(legend_flag), text); };
      if (preview.imported) describe(ui, rows, *preview.imported);
      if (preview.question) ui.pen.paragraph(preview.question->text, rows, ui.pen.font(17), ui.theme.text);
      rows.cut_top(10 * ui.unit);
      if (const auto answer = preview.question ? ask(ui, rows, *preview.question) : std::nullopt)
        action = [&files, flag = preview.question->flag, text = *answer] { files.answer(flag, text); };
      ui.pen.paragraph(preview.problem, rows, ui.pen.font(17), ui.theme.signal);
      if (!preview.imported || preview.imported->notes.empty()) return;
      form_heading(ui, rows, "Notes");
      for (const std::string& note : preview.imported->notes) form_note(ui, rows, note);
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
