// The grids, and what the mouse does on them.
#include <utility>

#include "app/document/explore/parameter_sliders.hpp"
#include "app/figure/grid/board.hpp"
#include "app/figure/grid/cells.hpp"
#include "app/figure/grid/overview.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

struct Memory {
  std::optional<State> hovered;
  /// The path from the hovered cell is walked once, and not in every frame.
  std::vector<State> path;
  std::weak_ptr<const void> path_owner;
  std::optional<std::size_t> path_lane;
};

/// On a map too large for numbers: the path from the cell under the mouse, and that cell's value.
void draw_probe(Ui& ui, const Panel& panel, const GridFrame& frame, State state, Memory& memory) {
  const Moment& moment = panel.moment;
  // A mouse cannot pick out a corridor one pixel wide.
  const Cell pointed = moment.world().map.cell(state);
  for (const Cell offset : action_offsets.entries)
    if (!moment.model().is_state(state) && frame.gap() == 0 && moment.world().map.contains(pointed + offset))
      state = moment.world().map.state(pointed + offset);
  if (!moment.model().is_state(state)) return;
  if (memory.path.empty() || memory.path.front() != state || memory.path_owner.lock() != ui.workspace.shown() ||
      memory.path_lane != panel.lane) {
    memory.path = path_from(moment, state,
                            ui.workspace.viewpoint.arrows == ArrowMode::greedy ? ArrowMode::greedy : ArrowMode::policy);
    memory.path_owner = ui.workspace.shown();
    memory.path_lane = panel.lane;
  }
  ui.pen.clip(frame.visible());
  const Veil& veil = ui.workspace.viewpoint.veil;
  if (!veil.arrows) draw_path(ui.pen, moment.world().map, frame, memory.path);
  ui.pen.clip({});
  const View& view = info(panel.view);
  std::string words = cell_label(moment.world(), state);
  if (view.scaling != Scaling::none && !view.per_action && !veil.hides_value(state))
    words += "   " + rounded(view.number(moment, state), 5);
  const Font font = ui.pen.font(15);
  const Point at = frame.centre_of(moment.world().map.cell(state));
  ui.pen.pill(words, {std::max(at.x, frame.visible().x + text_width(words, font) / 2), at.y - 28 * ui.unit}, font,
              ui.theme.text);
}

void draw_remark(Ui& ui, const Box& box, const std::string& text) {
  Font font = ui.pen.font(18);
  while (wrapped(text, font, box.width).size() > 2 && font.size > 12 * ui.unit) font.size -= ui.unit;
  Box rest = box;
  for (const std::string& line : wrapped(text, font, box.width))
    ui.pen.label(line, rest.cut_top(1.4 * font.size), font, ui.theme.signal, Align::centre);
}

void select(Viewpoint& viewpoint, const Panel& panel, Cell cell) {
  const State state = panel.shades.state(cell);
  const bool is_other_lane = panel.lane && *panel.lane != viewpoint.lane;
  viewpoint.lane = panel.lane.value_or(viewpoint.lane);
  if ((viewpoint.veil.values || viewpoint.veil.arrows) && viewpoint.veil.revealed.insert(state).second) return;
  const bool drops = (viewpoint.selected == cell && !is_other_lane) || !panel.moment.model().is_state(state);
  viewpoint.selected = drops ? std::nullopt : std::optional(cell);
  viewpoint.action.reset();
}

}  // namespace

void stage(Ui& ui, Box box, const Pointing& pointing) {
  Workspace& workspace = ui.workspace;
  Viewpoint& viewpoint = workspace.viewpoint;
  const Remark remark = current_remark(workspace);
  if (!remark.text.empty()) draw_remark(ui, box.cut_bottom(54 * ui.unit), remark.text);
  const Touch touch = ui.touch_picture("Stage", box);
  const Workspace::Shown shown = workspace.shown();
  if (const std::string failure = workspace.failure(); !shown || !failure.empty()) {
    Box space = Box::around(box.centre(), std::min(box.width, 520 * ui.unit), 80 * ui.unit);
    ui.pen.paragraph(workspace.is_behind() ? "Working…" : as_sentence(failure), space, ui.pen.font(20),
                     ui.theme.signal);
    return;
  }

  auto& memory = ui.remember<Memory>();
  const Marks marks = {.arrows = viewpoint.arrows,
                       .veil = viewpoint.veil,
                       .selected = selected_state(viewpoint, shown->moments.front().world()),
                       .action = pointing.action,
                       .spotlight = workspace.is_presenting() && pointing.action,
                       .lit = pointing.lit,
                       .hovered = std::exchange(memory.hovered, std::nullopt),
                       .flipped = remark.cells,
                       .preview = pointing.preview,
                       .walker = workspace.walk.walker(workspace.now()),
                       .lane = workspace.lane_index()};
  const std::vector<GridFrame> frames = draw_boards(ui.pen, shown->panels, box, viewpoint.camera, marks);
  if (workspace.is_behind()) ui.pen.pill("Working…", box.centre(), ui.pen.font(20), ui.theme.text);
  std::size_t index = 0;
  for (std::size_t other = 0; other < frames.size(); ++other) {
    ui.note("Grid " + std::to_string(other + 1), frames[other].whole());
    if (frames[other].visible().contains(touch.mouse)) index = other;
  }
  const GridFrame& frame = frames[index];
  const Panel& panel = shown->panels[index];

  const bool pans = touch.panning ||
                    (touch.held && touch.dragged && (workspace.tool == Tool::select || workspace.tool == Tool::drive));
  if (touch.wheel != 0 || pans)
    viewpoint.camera = frame.moved(std::pow(1.25, touch.wheel), touch.mouse, pans ? touch.motion : Point{});

  const std::optional<Cell> cell = frame.cell_at(touch.mouse);
  if (cell && touch.hovered) memory.hovered = panel.shades.state(*cell);
  if (workspace.tool == Tool::edit) {
    edit_grid(ui, touch, frame);
    return;
  }
  if (workspace.tool == Tool::draw_policy) {
    draw_policy(ui, touch, frame);
    return;
  }
  if (memory.hovered && !pans && frame.cell_size() < 2 * least_cell_for_arrows * ui.unit)
    draw_probe(ui, panel, frame, *memory.hovered, memory);
  if (touch.clicked && !touch.dragged) {
    if (cell)
      select(viewpoint, panel, *cell);
    else
      viewpoint.selected.reset();
  }
}

}  // namespace gridsweep
