// Check my numbers: the verdict on a pasted table, what explains it, and where it goes wrong.
#include <fmt/format.h>

#include "app/document/checker.hpp"
#include "app/figure/overlays.hpp"
#include "app/figure/words.hpp"
#include "app/figure/world_sketch.hpp"
#include "app/ui/details.hpp"
#include "app/ui/form.hpp"

namespace gridsweep {
namespace {

void verdict_rows(Ui& ui, Box& space, const CheckResult& result, const CheckRequest& request) {
  const auto wrong = std::ssize(result.mismatches);
  const std::string differ =
      fmt::format("{} of {} differ{}.", grouped(wrong), count_of(result.compared, "cell"), wrong == 1 ? "s" : "");
  const bool matches = result.verdict == Verdict::match;
  ui.pen.paragraph(matches ? fmt::format("Your table matches in all {}.", count_of(result.compared, "cell")) : differ,
                   space, ui.pen.font(18, true), matches ? ui.theme.accent : ui.theme.signal);
  for (const Reading& reading : request.readings)
    for (const Cause& cause : reading.causes()) form_note(ui, space, "Allowed for: " + cause.text + ".");
  if (result.verdict == Verdict::explained)
    form_note(
        ui, space,
        result.explanations.size() == 1 ? "This gives exactly your table:" : "Each of these gives exactly your table:");
  if (result.verdict == Verdict::unexplained)
    form_note(ui, space,
              result.ran_out_of_time ? "The search for a cause reached its time limit."
                                     : "None of the usual causes gives your table.");
}

void diagnosis_rows(Ui& ui, Box& space, const CheckResult& result) {
  Checker& checker = *ui.workspace.checker;
  for (std::size_t index = 0; index < result.explanations.size(); ++index) {
    Box words = space;
    Box place = words.cut_right(button_width(ui, "Apply"), 10 * ui.unit);
    ui.pen.paragraph(result.explanations[index].text(), words, ui.pen.font(16), ui.theme.text);
    space.cut_top(std::max(words.y - space.y, 34 * ui.unit), 8 * ui.unit);
    if (button(ui, place.cut_top(34 * ui.unit), "Apply", "Shows the values that this gives. Undo takes it back.",
               {.is_enabled = checker.is_current(), .name = "Apply " + std::to_string(index + 1)}))
      ui.workspace.attempt([&] { checker.apply(result.explanations[index]); });
  }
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
                                                         : fixed(residual, std::abs(residual) < 0.1  ? 3
                                                                           : std::abs(residual) < 10 ? 2
                                                                                                     : 0);
    const Font font = fitted(ui.pen.font(15), number, 0.9 * tile.width);
    if (font.size >= 10.5 * ui.unit)
      ui.pen.text(number, tile.centre(), font, ink_on((*palette)[shades[state]]), Align::centre);
    if (std::ranges::binary_search(report.result.mismatches, state))
      ui.pen.polygon({tile.at(0, 0), tile.at(0.26, 0), tile.at(0, 0.26)}, ui.theme.signal);
  }
}

void residual_grid(DetailPage& page, Box& space, const CheckReport& report, std::optional<State> focus) {
  Ui& ui = page.ui;
  const Shades& shades = report.residual_shades;
  form_heading(ui, space, "Bellman residuals");
  const double cell = std::min(52 * ui.unit, space.width / shades.columns());
  const Box box = space.cut_top(std::clamp(cell * shades.rows(), 20 * ui.unit, space.width), 4 * ui.unit);
  const GridFrame frame = draw_small_grid(ui.pen, shades, box);
  draw_residuals(ui, frame, report);
  if (focus) draw_halo(ui.pen, frame, shades.cell(*focus), ui.theme.accent);
  const Touch touch = ui.touch("Residuals", frame.whole(), "Click a cell for its backup on your numbers");
  if (const std::optional<Cell> under = touch.hovered ? frame.cell_at(touch.mouse) : std::nullopt) {
    page.pointing.lit = shades.state(*under);
    if (touch.clicked) ui.workspace.viewpoint.selected = under;
  }
  form_note(ui, space, "Each cell's backup on your numbers, less your number. A corner marks a cell that differs.");
}

void backup_rows(DetailPage& page, Box& space, const CheckReport& report, State state) {
  Ui& ui = page.ui;
  const CheckResult& result = report.result;
  const World& world = report.panel.moment.world();
  const std::optional<Explanation> backup = explain(report.panel.moment, state, Tense::next);
  if (!backup) return;
  const bool is_first = !result.mismatches.empty() && state == result.mismatches.front();
  form_heading(ui, space, (is_first ? "First wrong cell: " : "Cell ") + cell_label(world, state));
  const std::string yours = result.given[state].is_blank() ? "no number" : rounded(result.given[state].value, 6);
  ui.pen.paragraph(fmt::format("You have {}, and it should be {}. Its backup on your own numbers gives {}.", yours,
                               rounded(result.expected[state], 5), rounded(backup->backup.value, 5)),
                   space, ui.pen.font(16), ui.theme.text);
  if (result.likely_source && state != result.likely_source) {
    space.cut_top(6 * ui.unit);
    if (button(ui, space.cut_top(34 * ui.unit),
               "Go to the largest residual, at " + cell_label(world, *result.likely_source),
               "A mistake spreads, and this is most likely where it began", {.name = "Likely source"}))
      ui.workspace.viewpoint.selected = world.map.cell(*result.likely_source);
  }
  draw_explanation(ui.pen, report.panel, *backup, backup->focus({}), space);
}

void report_rows(DetailPage& page, Box& space, const CheckReport& report, const CheckRequest& request) {
  Ui& ui = page.ui;
  if (!report.problem.empty()) {
    ui.pen.paragraph(report.problem, space, ui.pen.font(17), ui.theme.signal);
    return;
  }
  const CheckResult& result = report.result;
  std::optional<State> focus = selected_state(ui.workspace.viewpoint, report.panel.moment.world());
  if (!focus && result.verdict == Verdict::unexplained) page.pointing.lit = focus = result.mismatches.front();
  verdict_rows(ui, space, result, request);
  diagnosis_rows(ui, space, result);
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
