// The mouse on the grid while the editor is open, and what the editor draws there.
#include "app/document/state/editor.hpp"
#include "app/figure/grid/overlays.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

void tint(Ui& ui, const GridFrame& frame, const Region& region, double opacity) {
  constexpr std::size_t most_runs = 8192;
  const double size = frame.cell_size();
  for (const RowRun& run : std::span(region).first(std::min(region.size(), most_runs))) {
    const Point corner = frame.centre_of({run.row, run.first}) - Point{size / 2, size / 2};
    ui.pen.fill({corner.x, corner.y, std::max(1.0, (run.last - run.first + 1) * size), std::max(1.0, size)},
                ui.theme.accent.faded(opacity));
  }
}

void draw_extras(Ui& ui, const GridFrame& frame, const Grid<double>& extra) {
  if (extra.empty() || frame.cell_size() < 44 * ui.unit) return;
  const Font font = {std::max(11 * ui.unit, 0.1 * frame.cell_size()), true};
  for (int row = frame.first_visible().row; row <= frame.last_visible().row; ++row) {
    for (int column = frame.first_visible().column; column <= frame.last_visible().column; ++column) {
      const Cell cell = {row, column};
      if (extra.contains(cell) && extra[cell] != 0)
        ui.pen.pill(rounded_reward(extra[cell]), frame.tile(cell).at(0.5, 0) + Point{0, 0.8 * font.size}, font,
                    ui.theme.accent);
    }
  }
}

void draw_guides(Ui& ui, const GridFrame& frame, const Editor& editor, std::optional<Cell> hovered) {
  const World& world = ui.workspace.document.study().world;
  if (editor.paint == Paint::extra)
    draw_extras(ui, frame, editor.extra_is_on_entering ? world.reward.extra_on_enter : world.reward.extra_on_leave);
  if (editor.paint == Paint::kind && editor.kind < world.kinds.size()) {
    const CellKind& kind = world.kinds[editor.kind];
    for (const Cell target : std::span(kind.jump).first(std::min<std::size_t>(kind.jump.size(), 256)))
      draw_halo(ui.pen, frame, target, ui.theme.signal);
    if (kind.redirect) draw_halo(ui.pen, frame, *kind.redirect, ui.theme.signal);
  }
  if (!hovered) return;
  if (editor.paint == Paint::wind)
    tint(ui, frame, block_region({0, hovered->column}, {world.map.rows() - 1, hovered->column}), 0.2);
  else if (editor.width > 1 && !editor.is_aiming &&
           (editor.shape == StrokeShape::brush || editor.shape == StrokeShape::line))
    tint(ui, frame, line_region(*hovered, *hovered, editor.width), 0.4);
  else
    draw_halo(ui.pen, frame, *hovered, editor.is_aiming ? ui.theme.signal : ui.theme.accent);
}

}  // namespace

void edit_grid(Ui& ui, const Touch& touch, const GridFrame& frame) {
  Workspace& workspace = ui.workspace;
  Editor& editor = *workspace.editor;
  const std::optional<Cell> cell = frame.cell_at(touch.mouse);
  // The other pages do not show what is in hand, so a click there only brings the palette back.
  if (editor.page != EditorPage::paint) {
    if (touch.clicked && cell) editor.page = EditorPage::paint;
    return;
  }

  const bool is_behind = !workspace.is_current();
  if (editor.stroke && !touch.held) editor.stroke->is_over = true;
  if (editor.stroke && editor.stroke->is_over && !is_behind) editor.stroke.reset();
  workspace.attempt([&] {
    if (touch.pressed && cell && editor.is_aiming)
      aim_at(workspace, *cell, touch.shift);
    else if (touch.pressed && cell)
      begin_stroke(workspace, *cell, touch.shift);
    else if (touch.held)
      continue_stroke(workspace, frame.nearest_cell(touch.mouse));
    else if (touch.right_clicked && cell)
      erase_cell(workspace, *cell);
  });

  ui.pen.clip(frame.visible().inset(-3 * ui.unit));
  // On a large map the new values take a moment, and the stroke must show at once.
  if (editor.stroke && (is_behind || frame.cell_size() < 4)) tint(ui, frame, editor.stroke->region, 0.45);
  draw_guides(ui, frame, editor, touch.hovered ? cell : std::nullopt);
  ui.pen.clip({});
}

}  // namespace gridsweep
