// The settings of one kind of cell. The few that most worlds need come first, and the rest are behind "More".
#include <algorithm>

#include "app/figure/text/words.hpp"
#include "app/ui/editor_pages.hpp"
#include "core/io/text.hpp"
#include "core/model/convention.hpp"
#include "core/model/edits.hpp"

namespace gridsweep {
namespace {

struct Memory {
  bool shows_more = false;
};

void change_kind(Ui& ui, const std::function<void(CellKind&)>& change, std::string_view gesture = {}) {
  apply_edit(ui.workspace, [&](World& world) { change(world.kinds.at(ui.workspace.editor->kind)); }, gesture);
}

void kind_reward_row(Ui& ui, Box& space, const World& world, const CellKind& kind, const char* label,
                     bool on_entering) {
  const auto member = on_entering ? &CellKind::on_enter : &CellKind::on_leave;
  const std::string usual = "as usual: " + in_full(on_entering ? world.on_enter(kind) : world.on_leave(kind), true);
  const std::string help = std::string("Paid on ") + (on_entering ? "entering" : "leaving") +
                           " such a cell, in place of the step reward. Leave it empty for the usual.";
  if (const auto reward = reward_row(ui, space, label, kind.*member, usual, help))
    change_kind(ui, [&](CellKind& edited) { edited.*member = *reward; });
}

void target_row(Ui& ui, Box& space, const World& world, const CellKind& kind) {
  Editor& editor = *ui.workspace.editor;
  Box row = form_row(ui, space, "Leads to");
  if (button(ui, row.cut_right(button_width(ui, "Choose"), 8 * ui.unit), "Choose",
             "Then click the cell that it leads to", {.is_on = editor.is_aiming}))
    editor.is_aiming = !editor.is_aiming;
  const Cell first = kind.redirect ? *kind.redirect : kind.jump.front();
  std::string words = world.map.contains(first) ? cell_label(world, world.map.state(first)) : "off the map";
  if (kind.jump.size() > 1) words += " and " + grouped(std::ssize(kind.jump) - 1) + " more";
  ui.pen.label(words, row, ui.pen.font(17), ui.theme.text);
  if (editor.is_aiming)
    ui.pen.paragraph(kind.redirect ? "Click the cell that it leads to."
                                   : "Click the cell that it leads to. With Shift, add one of equal chance.",
                     space, ui.pen.font(15), ui.theme.accent);
}

void more_rows(Ui& ui, Box& space, const CellKind& kind, KindId id) {
  const Behaviour current = behaviour_of(kind);
  dropdown(ui, form_row(ui, space, "Acts as"), "Acts as", behaviours[static_cast<std::size_t>(current)].name,
           "What happens in such a cell", [&] {
             MenuItems items;
             for (const BehaviourWords& words : behaviours)
               items.push_back({.label = words.name,
                                .run = [&] { set_behaviour(ui.workspace, words.id); },
                                .is_on = words.id == current,
                                .detail = words.meaning});
             return items;
           });
  if (id <= start_kind) return;
  if (const auto symbol = text_row(ui, space, "Symbol", kind.symbol, "The one character that stands for it in the file",
                                   FieldKind::code))
    change_kind(ui, [&](CellKind& edited) { edited.symbol = trimmed(*symbol); });
}

}  // namespace

void kind_rows(Ui& ui, Box& space, const World& world) {
  Editor& editor = *ui.workspace.editor;
  const KindId id = editor.kind;
  const CellKind& kind = world.kinds[id];
  const BehaviourWords& behaviour = behaviours[static_cast<std::size_t>(behaviour_of(kind))];
  constexpr std::array<std::pair<const char*, const char*>, 3> built_in = {
      {{"Floor", "Click or drag on the grid to clear cells. A right click does that with any paint."},
       {"Wall", "Click or drag on the grid to build walls. A right click makes a cell floor again."},
       {"Start", "Click a cell to move the start there. With Shift, add another."}}};
  form_heading(ui, space, id <= start_kind ? built_in[id].first : behaviour.name);
  Box corner = {space.x, space.y - 32 * ui.unit, space.width, 30 * ui.unit};
  form_note(ui, space, id <= start_kind ? built_in[id].second : behaviour.meaning);
  if (id == wall_kind) return;

  bool& shows_more = ui.remember<Memory>().shows_more;
  shows_more ^= button(ui, corner.cut_right(72 * ui.unit), shows_more ? "Less" : "More",
                       "The settings that few worlds need", {.is_quiet = true, .name = "More settings"});
  if (id <= start_kind && !shows_more) return;

  if (const auto name = text_row(ui, space, "Name", kind.name, "Shown on the grid and on its slider", FieldKind::line))
    change_kind(ui, [&](CellKind& edited) { edited.name = trimmed(*name); }, "Name");
  if (shows_more || (kind.on_leave && kind.on_enter)) {
    kind_reward_row(ui, space, world, kind, "On leaving", false);
    kind_reward_row(ui, space, world, kind, "On entering", true);
  } else {
    kind_reward_row(ui, space, world, kind, "Reward", rewards_entering(world, kind));
  }
  if (kind.redirect || !kind.jump.empty()) target_row(ui, space, world, kind);
  if (shows_more) more_rows(ui, space, kind, id);
  if (id > start_kind && button(ui, corner.cut_right(button_width(ui, "Remove")), "Remove",
                                "Removes this kind, and makes its cells floor", {.is_quiet = true})) {
    apply_edit(ui.workspace, [&](World& edited) { remove_kind(edited, id); });
    editor.kind = wall_kind;
  }
}

}  // namespace gridsweep
