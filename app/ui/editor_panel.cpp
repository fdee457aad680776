// The editor's card, which stands in for the sliders and the details.
#include "app/ui/editor_pages.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

void heading_row(Ui& ui, Box row) {
  const double gap = 4 * ui.unit;
  const bool is_unsaved = ui.workspace.document.now().is_unsaved();
  if (button(ui, row.cut_right(button_width(ui, "Done"), gap), "Done", "Closes the editor  (E)"))
    ui.workspace.tool = Tool::select;
  command_button(ui, row.cut_right(button_width(ui, "Save"), gap), "Save", "Save", {.is_on = is_unsaved});
  command_button(ui, row.cut_right(button_width(ui, "New"), 2 * gap), "New", "New…");
  command_button(ui, row.cut_right(36 * ui.unit), "↷", "Redo", {.is_quiet = true});
  command_button(ui, row.cut_right(36 * ui.unit), "↶", "Undo", {.is_quiet = true});
  row.cut_left(ui.pen.label("Editor", row, ui.pen.font(18, true), ui.theme.text), 8 * ui.unit);
  const Font font = ui.pen.font(14);
  if (is_unsaved && text_width("unsaved", font) < row.width) ui.pen.label("unsaved", row, font, ui.theme.signal);
}

void tabs(Ui& ui, Box row, EditorPage& page) {
  const std::array<Choice, 4> pages = {{{"Map", "Paint cells and wind, and resize the map"},
                                        {"Moves", "Slip, diagonals, staying and gusts"},
                                        {"Rewards", "The discount, the step reward, and when rewards are paid"},
                                        {"About", "The title, the source and the description"}}};
  ui.pen.line({row.at(0, 1), row.at(1, 1)}, ui.theme.border, ui.unit);
  const double width = row.width / pages.size();
  for (std::size_t index = 0; index < pages.size(); ++index) {
    Box tab = row.cut_left(width);
    const Touch touch = ui.touch("Tab: " + pages[index].label, tab, pages[index].help);
    if (touch.clicked) page = static_cast<EditorPage>(index);
    const bool is_on = page == static_cast<EditorPage>(index);
    ui.pen.label(pages[index].label, tab, ui.pen.font(17, is_on),
                 is_on || touch.hovered ? ui.theme.accent : ui.theme.text, Align::centre);
    if (is_on) ui.pen.fill(tab.cut_bottom(3 * ui.unit), ui.theme.accent);
  }
}

}  // namespace

void editor_panel(Ui& ui, const Box& box) {
  Editor& editor = *ui.workspace.editor;
  Box space = card(ui, box);
  heading_row(ui, space.cut_top(36 * ui.unit, 6 * ui.unit));
  tabs(ui, space.cut_top(40 * ui.unit, 14 * ui.unit), editor.page);

  // A copy, since every edit replaces the document's own.
  const World world = ui.workspace.document.study().world;
  if (editor.kind >= world.kinds.size()) editor.kind = wall_kind;
  const CellKind& kind = world.kinds[editor.kind];
  editor.is_aiming &=
      editor.page == EditorPage::paint && editor.paint == Paint::kind && (kind.redirect || !kind.jump.empty());

  if (editor.page == EditorPage::paint) {
    paint_page(ui, space, world);
    return;
  }
  const auto page = editor.page == EditorPage::moves     ? moves_page
                    : editor.page == EditorPage::rewards ? rewards_page
                                                         : about_page;
  ui.scroll("Editor page", space, [&](Box& rows) { page(ui, rows, world); });
}

}  // namespace gridsweep
