// Check my numbers: the verdict on a pasted table, what explains it, and where it goes wrong.
#include <algorithm>

#include <fmt/format.h>

#include "app/document/explore/checker.hpp"
#include "app/figure/grid/overlays.hpp"
#include "app/figure/grid/world_sketch.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/details.hpp"
#include "app/ui/form.hpp"

namespace gridsweep {
namespace {

void table_row(Ui& ui, Box& space, const CheckReport& report) {
  std::vector<Choice> choices;
  for (const auto& [line, verdict] : report.tables) {
    choices.push_back({fmt::format("Table {} of {}, line {}: {}", choices.size() + 1, report.tables.size(), line,
                                   verdict_names[static_cast<std::size_t>(verdict)]),
                       "Shows the result for this table"});
  }
  choice_menu(ui, space.cut_top(34 * ui.unit, 8 * ui.unit), "Table", "Each table of your text is checked", choices,
              report.table, [&workspace = ui.workspace](std::size_t index) { workspace.checker->choose_table(index); });
}

void verdict_rows(Ui& ui, Box& space, const CheckReport& report, const CheckRequest& request) {
  const CheckResult& result = report.result;
  std::string headline = result.headline();
  if (headline[0] == 'y') headline[0] = 'Y';
  ui.pen.paragraph(headline, space, ui.pen.font(18, true),
                   result.verdict == Verdict::match ? ui.theme.accent : ui.theme.signal);
  for (const Reading& reading : request.readings)
    for (const Cause& cause : reading.causes()) form_note(ui, space, "Allowed for: " + cause.text + ".");
  if (!result.layout.empty()) form_note(ui, space, "As your table was read, " + result.layout + ".");
  if (!report.passed_over.empty()) form_note(ui, space, report.passed_over);
  if (result.ran_out_of_time)
    form_note(ui, space, "The search reached its time limit before it had tried every cause.");
  form_note(ui, space, result.lead());
}

void diagnosis_row(Ui& ui, Box& space, const Diagnosis& diagnosis, std::size_t index) {
  Checker& checker = *ui.workspace.checker;
  const bool can_apply = Checker::can_apply(diagnosis);
  Box words = space;
  Box place = can_apply ? words.cut_right(button_width(ui, "Apply"), 10 * ui.unit) : Box();
  ui.pen.paragraph(diagnosis.text([&](State state) { return cell_label(diagnosis.scenario.world, state); }), words,
                   ui.pen.font(16), ui.theme.text);
  space.cut_top(std::max(words.y - space.y, can_apply ? 34 * ui.unit : 0), 8 * ui.unit);
  if (can_apply &&
      button(ui, place.cut_top(34 * ui.unit), "Apply", "Shows the values that this gives. Undo takes it back.",
             {.is_enabled = checker.is_current(), .name = "Apply " + std::to_string(index + 1)}))
    ui.workspace.attempt([&] { checker.apply(diagnosis); });
}

void draw_residuals(Ui& ui, const GridFrame& frame, const CheckReport& report) {
  if (frame.cell_size() < 12 * ui.unit) return;
  const auto palette = palette_of(ui.theme);
  const Shades& shades = report.residual_shades;
  for (State state = 0; state < shades.size(); ++state) {
    if (report.result.given[state].is_blank()) continue;
    const Box tile = frame.tile(shades.cell(state));
    const double residual = report.result.residuals[state];
    const std::string number = std::abs(residual) < 5e-4 ? "0"
                                                         : fixed(residual, std::abs(residual) < 0.01 ? 3
                                                                           : std::abs(residual) < 10 ? 2
                                                                                                     : 0);
    const Font font = fitted(ui.pen.font(15), number, 0.8 * tile.width);
    if (font.size >= 9.5 * ui.unit)
      ui.pen.text(number, tile.centre(), font, ink_on((*palette)[shades[state]]), Align::centre);
    if (std::ranges::binary_search(report.result.mismatches, state))
      ui.pen.polygon({tile.at(0, 0), tile.at(0.26, 0), tile.at(0, 0.26)}, ui.theme.signal);
  }
}

void residual_grid(DetailPage& page, Box& space, const CheckReport& report, std::optional<State> focus) {
  Ui& ui = page.ui;
  const Shades& shades = report.residual_shades;
  const CheckResult& result = report.result;
  const std::optional<std::int64_t> sweep = result.scenario.sweep;
  form_heading(ui, space, sweep ? "Differences from " + values_after(*sweep) : "Bellman residuals");
  const double cell = std::min(52 * ui.unit, space.width / shades.columns());
  const Box box = space.cut_top(std::clamp(cell * shades.rows(), 20 * ui.unit, space.width), 4 * ui.unit);
  const GridFrame frame = draw_small_grid(ui.pen, shades, box);
  draw_residuals(ui, frame, report);
  if (focus) draw_halo(ui.pen, frame, shades.cell(*focus), ui.theme.accent);
  const Touch touch = ui.touch("Residuals", frame.whole(), "Click a cell for its backup");
  if (const std::optional<Cell> under = touch.hovered ? frame.cell_at(touch.mouse) : std::nullopt) {
    page.pointing.lit = shades.state(*under);
    if (touch.clicked) ui.workspace.viewpoint.selected = under;
  }
  form_note(ui, space,
            fmt::format("Each cell's {}, less your number. A corner marks a cell that differs.",
                        !sweep                  ? "backup on your numbers"
                        : result.before.empty() ? "value"
                                                : "backup from " + values_after(*sweep - 1)));
}

/// What the user has in the cell, and what is right.
std::string cell_words(const CheckResult& result, State state, const Mistake* mistake) {
  const std::string yours = result.given[state].is_blank() ? "no number" : rounded(result.given[state].value, 6);
  if (!mistake) {
    const bool differs = std::ranges::binary_search(result.mismatches, state);
    return fmt::format("You have {}{} {}.", yours, differs ? ", and it should be" : ". The value is",
                       rounded(result.expected[state], 5));
  }
  const std::string words = mistake->sweep < result.scenario.sweep.value_or(0)
                                ? fmt::format("Your table follows if {} had {} here", values_after(mistake->sweep),
                                              rounded(mistake->given, 6))
                                : "You have " + yours;
  return fmt::format("{}, and it should be {}.", words, rounded(mistake->expected, 5));
}

void backup_rows(DetailPage& page, Box& space, const CheckReport& report, State state) {
  Ui& ui = page.ui;
  const CheckResult& result = report.result;
  const World& world = result.scenario.world;
  if (!result.bellman.model->is_state(state)) return;
  const auto found = std::ranges::find(result.mistakes(), state, [](const Mistake& each) { return each.backup.state; });
  const Mistake* mistake = found == result.mistakes().end() ? nullptr : &*found;
  const std::optional<Backup> backup = mistake ? mistake->backup : result.backup(state);
  const std::int64_t sweep = mistake ? mistake->sweep : result.scenario.sweep.value_or(0);

  form_heading(ui, space, (mistake ? "Wrong cell: " : "Cell ") + cell_label(world, state));
  std::string words = cell_words(result, state, mistake);
  if (backup && sweep > 0) words += fmt::format(" This is its backup from {}.", values_after(sweep - 1));
  if (backup && sweep == 0 && !mistake)
    words += fmt::format(" Its backup on your own numbers gives {}.", rounded(backup->value, 5));
  ui.pen.paragraph(words, space, ui.pen.font(16), ui.theme.text);
  if (!backup) return;
  const std::string limit = report.panel.moment.v_tag();
  const Explanation explanation{.backup = *backup,
                                .from = sweep > 0 ? std::to_string(sweep - 1) : limit,
                                .to = sweep > 0 ? std::to_string(sweep) : limit,
                                .is_in_place = sweep > 0 && !result.turns.empty()};
  draw_explanation(ui.pen, report.panel, explanation, explanation.focus({}), space);
}

void report_rows(DetailPage& page, Box& space, const CheckReport& report, const CheckRequest& request) {
  Ui& ui = page.ui;
  if (!report.problem.empty()) {
    ui.pen.paragraph(report.problem, space, ui.pen.font(17), ui.theme.signal);
    return;
  }
  const CheckResult& result = report.result;
  std::optional<State> focus = selected_state(ui.workspace.viewpoint, report.panel.moment.world());
  if (!focus && (!result.best() || !result.mistakes().empty())) page.pointing.lit = focus = result.likely_source;
  if (report.tables.size() > 1) table_row(ui, space, report);
  verdict_rows(ui, space, report, request);
  for (std::size_t index = 0; index < result.explanations.size(); ++index)
    diagnosis_row(ui, space, result.explanations[index], index);
  if (result.nearest) diagnosis_row(ui, space, *result.nearest, 0);
  for (const Mistake& mistake : result.mistakes()) {
    if (mistake.cause.empty()) continue;
    form_note(ui, space,
              fmt::format("You get {} in {} by {}.", rounded(mistake.given, 6),
                          cell_label(result.scenario.world, mistake.backup.state), mistake.cause));
  }
  // Where other values give the table, its differences from these are no mistakes.
  if (result.best() && result.mistakes().empty()) return;
  residual_grid(page, space, report, focus);
  if (focus) backup_rows(page, space, report, *focus);
}

}  // namespace

void check_page(DetailPage& page) {
  Ui& ui = page.ui;
  const Checker& checker = *ui.workspace.checker;
  page.title("Check my numbers");
  Box row = page.body.cut_top(34 * ui.unit, 8 * ui.unit);
  command_button(ui, row.cut_left(button_width(ui, "Paste a table"), 6 * ui.unit), "Paste a table", "Paste a table",
                 {.is_on = !checker.has_table()});
  command_button(ui, row.cut_left(button_width(ui, "Open…"), 6 * ui.unit), "Open…", "Open a table…");
  const std::string failure = checker.failure();
  if (checker.has_table() && !checker.is_current() && failure.empty())
    ui.pen.label("Checking…", row, ui.pen.font(15), ui.theme.muted, Align::right);

  const Checker::Report report = checker.report();
  ui.scroll("Check", page.body, [&](Box& space) {
    if (!checker.has_table())
      ui.pen.paragraph(
          "Copy a table of values from a slide, a spreadsheet or a NumPy print, and paste it here. Any rounding will "
          "do, and so will blanks.\n\nIf it differs from the grid, Gridsweep looks for the reason: another sweep, "
          "discount, slip or reward convention, or a flipped grid.",
          space, ui.pen.font(16), ui.theme.muted);
    else if (!failure.empty())
      ui.pen.paragraph(failure, space, ui.pen.font(17), ui.theme.signal);
    else if (report)
      report_rows(page, space, *report, *report->key);
  });
}

}  // namespace gridsweep
