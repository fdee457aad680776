#include "app/document/state/editor.hpp"

#include <algorithm>

#include "core/model/convention.hpp"
#include "core/model/edits.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

constexpr std::string_view stroke_gesture = "stroke";

World painted(World world, const Editor& editor, const Stroke& stroke) {
  switch (editor.paint) {
    case Paint::kind:
      if (editor.kind == start_kind && !stroke.keeps_starts) replace_cells(world, start_kind, floor_kind);
      paint_kind(world, stroke.region, editor.kind);
      break;
    case Paint::wind:
      paint_wind(world, stroke.region, editor.wind);
      break;
    case Paint::extra:
      paint_extra(world, stroke.region, editor.extra_is_on_entering, editor.extra);
      break;
  }
  return world;
}

void paint_stroke(Workspace& workspace, Stroke& stroke) {
  if (workspace.editor->kind < stroke.before.kinds.size())
    apply_edit(workspace, painted(stroke.before, *workspace.editor, stroke), stroke_gesture);
  stroke.record = workspace.document.now().record.get();
  stroke.edit = workspace.document.now().edit;
}

/// A jump or a redirect first leads to the start, until the user says where.
void give_behaviour(const World& world, CellKind& kind, Behaviour behaviour) {
  const std::vector<KindId>& map = world.map.entries();
  auto found = std::ranges::find(map, start_kind);
  if (found == map.end()) found = std::ranges::find_if(map, [](KindId any) { return any != wall_kind; });
  const Cell target = world.map.cell(static_cast<State>(found - map.begin()));
  kind.terminal = behaviour == Behaviour::terminal;
  kind.jump = behaviour == Behaviour::jump ? std::vector{target} : std::vector<Cell>();
  kind.redirect = behaviour == Behaviour::redirect ? std::optional(target) : std::nullopt;
}

bool leads_elsewhere(Behaviour behaviour) {
  return behaviour == Behaviour::jump || behaviour == Behaviour::redirect;
}

}  // namespace

Behaviour behaviour_of(const CellKind& kind) {
  return kind.terminal        ? Behaviour::terminal
         : !kind.jump.empty() ? Behaviour::jump
         : kind.redirect      ? Behaviour::redirect
                              : Behaviour::plain;
}

bool apply_edit(Workspace& workspace, World world, std::string_view gesture) {
  const bool has_moved_targets = mend_targets(world);
  if (const std::optional<WorldProblem> problem = first_problem(world)) {
    workspace.notify("Not changed: " + problem->message + ".", true);
    return false;
  }
  if (has_moved_targets)
    workspace.notify("A jump or a redirect lost its target, and now leads to the nearest open cell.");
  workspace.document.edit(std::move(world), gesture);
  return true;
}

bool apply_edit(Workspace& workspace, const std::function<void(World&)>& change, std::string_view gesture) {
  World world = workspace.document.study().world;
  change(world);
  return apply_edit(workspace, std::move(world), gesture);
}

void begin_stroke(Workspace& workspace, Cell cell, bool keeps_starts) {
  Editor& editor = *workspace.editor;
  const World& world = workspace.document.study().world;
  editor.stroke.reset();
  if (!world.map.contains(cell)) return;
  const int width = editor.shape == StrokeShape::rectangle ? 1 : editor.width;
  Region region = editor.shape == StrokeShape::fill ? joined_region(world.map, cell) : line_region(cell, cell, width);
  workspace.document.end_gesture();
  paint_stroke(workspace, editor.stroke.emplace(Stroke{world, cell, cell, std::move(region), keeps_starts}));
}

void continue_stroke(Workspace& workspace, Cell cell) {
  Editor& editor = *workspace.editor;
  if (!editor.stroke || editor.shape == StrokeShape::fill) return;
  Stroke& stroke = *editor.stroke;
  const Document::Version& now = workspace.document.now();
  stroke.is_over |= now.record.get() != stroke.record || now.edit != stroke.edit;
  if (stroke.is_over || cell == stroke.last) return;
  if (editor.shape == StrokeShape::brush)
    stroke.region = united(std::move(stroke.region), line_region(stroke.last, cell, editor.width));
  else if (editor.shape == StrokeShape::line)
    stroke.region = line_region(stroke.first, cell, editor.width);
  else
    stroke.region = block_region(stroke.first, cell);
  stroke.last = cell;
  paint_stroke(workspace, stroke);
}

void erase_cell(Workspace& workspace, Cell cell) {
  apply_edit(workspace, [&](World& world) { paint_kind(world, block_region(cell, cell), floor_kind); });
}

void add_kind(Workspace& workspace, Behaviour behaviour) {
  constexpr std::array names = {"bonus", "exit", "jump", "cliff"};
  World world = workspace.document.study().world;
  CellKind kind{.symbol = free_symbol(world), .name = names[static_cast<std::size_t>(behaviour)]};
  if (std::ranges::count(world.kinds, kind.name, &CellKind::name) > 0) kind.name += " " + kind.symbol;
  give_behaviour(world, kind, behaviour);
  if (behaviour != Behaviour::jump)
    (rewards_entering(world, kind) ? kind.on_enter : kind.on_leave) = behaviour == Behaviour::redirect ? -1 : 1;
  world.kinds.push_back(std::move(kind));
  const auto id = static_cast<KindId>(world.kinds.size() - 1);
  if (!apply_edit(workspace, std::move(world))) return;
  Editor& editor = *workspace.editor;
  editor.paint = Paint::kind;
  editor.kind = id;
  editor.is_aiming = leads_elsewhere(behaviour);
}

void set_behaviour(Workspace& workspace, Behaviour behaviour) {
  Editor& editor = *workspace.editor;
  if (behaviour == behaviour_of(workspace.document.study().world.kinds[editor.kind])) return;
  const auto change = [&](World& world) { give_behaviour(world, world.kinds[editor.kind], behaviour); };
  editor.is_aiming = apply_edit(workspace, change) && leads_elsewhere(behaviour);
}

void aim_at(Workspace& workspace, Cell target, bool adds) {
  Editor& editor = *workspace.editor;
  World world = workspace.document.study().world;
  if (!world.map.contains(target)) return;
  CellKind& kind = world.kinds[editor.kind];
  if (!can_lead_to(world, kind, target)) {
    workspace.notify("It cannot lead there. Click an open cell.", true);
    return;
  }
  if (kind.redirect)
    kind.redirect = target;
  else if (!adds)
    kind.jump = {target};
  else if (std::ranges::count(kind.jump, target) == 0)
    kind.jump.push_back(target);
  editor.is_aiming = adds && !kind.redirect;
  apply_edit(workspace, std::move(world));
}

}  // namespace gridsweep
