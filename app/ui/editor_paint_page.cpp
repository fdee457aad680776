// The editor's first page: what to paint with, how, and on how large a map.
#include "app/figure/grid/world_sketch.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/editor_pages.hpp"
#include "core/model/convention.hpp"
#include "core/model/edits.hpp"

namespace gridsweep {
namespace {

constexpr int palette_columns = 3;
constexpr double swatch_height = 46;

std::string swatch_label(const World& world, KindId id) {
  constexpr std::array built_in = {"Floor", "Wall", "Start"};
  if (id <= start_kind) return built_in[id];
  const double reward = own_reward(world.kinds[id]);
  return name_of(world, id) + (reward == 0 ? "" : " " + rounded_reward(reward));
}

/// Returns the place for the icon.
Box swatch(Ui& ui, const Box& box, const std::string& name, const std::string& label, std::string_view help,
           Paint paint, std::optional<KindId> kind = {}) {
  Editor& editor = *ui.workspace.editor;
  const bool is_on = editor.paint == paint && kind.value_or(editor.kind) == editor.kind;
  if (button(ui, box, "", help, {.name = "Paint: " + name}) && !is_on) {
    editor.paint = paint;
    editor.kind = kind.value_or(editor.kind);
    editor.is_aiming = false;
  }
  if (is_on) {
    ui.pen.fill(box, ui.theme.accent.faded(0.13), 8 * ui.unit);
    ui.pen.outline(box.inset(ui.unit), ui.theme.accent, 2.5 * ui.unit, 8 * ui.unit);
  }
  Box inner = box.inset(7 * ui.unit);
  const Box icon = inner.cut_left(inner.height, 7 * ui.unit);
  squeezed_label(ui, label, inner, ui.pen.font(17), ui.theme.text);
  return icon;
}

void palette(Ui& ui, Box& space, const World& world) {
  const double gap = 5 * ui.unit;
  const auto count = static_cast<int>(world.kinds.size());
  const int rows = (count + 3 + palette_columns - 1) / palette_columns;
  const double pitch = (swatch_height - 4) * ui.unit + gap;
  const Box area = space.cut_top(std::min(rows * pitch, std::max(2.5 * pitch, 0.42 * space.height)));
  ui.scroll("Palette", area, [&](Box& list) {
    const Box all = list.cut_top(rows * pitch - gap);
    const auto place = [&](int index) {
      const double width = (all.width + gap) / palette_columns;
      const int row = index / palette_columns;
      return Box{all.x + index % palette_columns * width, all.y + row * pitch, width - gap, pitch - gap};
    };
    for (int index = 0; index < count; ++index) {
      if (place(index).within(area).height <= 0) continue;
      const auto id = static_cast<KindId>(index);
      const std::string label = swatch_label(world, id);
      draw_kind_tile(ui.pen, world, id,
                     swatch(ui, place(index), world.kinds[id].symbol, label, "Paint with: " + label, Paint::kind, id));
    }
    const auto glyph = [&](const Box& icon, const char* text) {
      ui.pen.text(text, icon.centre(), ui.pen.font(22), ui.theme.text, Align::centre);
    };
    glyph(swatch(ui, place(count), "wind", "Wind", "Paint wind on whole columns", Paint::wind), "⇑");
    glyph(swatch(ui, place(count + 1), "extra", "Extra", "Paint a reward on single cells, on top of their kind's",
                 Paint::extra),
          "±");
    dropdown(ui, place(count + 2), "Add", "Add", "Adds a kind of cell: a terminal, a reward cell, a jump or a redirect",
             [&] {
               MenuItems items;
               for (const BehaviourWords& words : behaviours)
                 items.push_back(
                     {.label = words.name, .run = [&] { add_kind(ui.workspace, words.id); }, .detail = words.meaning});
               return items;
             });
  });
}

void extra_rows(Ui& ui, Box& space, Editor& editor) {
  form_heading(ui, space, "Extra reward");
  if (const auto amount = reward_row(ui, space, "Amount", editor.extra, "", "What each painted cell pays"))
    editor.extra = amount->value_or(0);
  if (const auto when = segments(ui, form_row(ui, space, "Paid on"),
                                 {{"leaving", "Paid on leaving the cell"}, {"entering", "Paid on entering the cell"}},
                                 editor.extra_is_on_entering))
    editor.extra_is_on_entering = *when == 1;
  form_note(ui, space, "Added to what the cell pays anyway, so every cell can differ. Paint 0 to take it away.");
}

void size_rows(Ui& ui, Box& space, const World& world) {
  const auto resize = [&](int rows, int columns) {
    apply_edit(ui.workspace, [&](World& edited) { resize_map(edited, rows, columns); });
  };
  form_heading(ui, space, "Size");
  if (const auto rows = count_row(ui, space, "Rows", world.map.rows(), 1, max_side, "Rows come and go at the bottom"))
    resize(*rows, world.map.columns());
  if (const auto columns =
          count_row(ui, space, "Columns", world.map.columns(), 1, max_side, "Columns come and go at the right"))
    resize(world.map.rows(), *columns);
}

}  // namespace

void paint_page(Ui& ui, Box space, const World& world) {
  Editor& editor = *ui.workspace.editor;
  std::vector<Choice> shapes;
  shapes.reserve(strokes.size());
  for (const StrokeInfo& stroke : strokes) shapes.push_back({stroke.name, stroke.help});
  if (const auto chosen =
          segments(ui, space.cut_top(36 * ui.unit, 10 * ui.unit), shapes, static_cast<std::size_t>(editor.shape)))
    editor.shape = strokes[*chosen].id;

  // On a map that one can count, a wider brush would only get in the way.
  const bool is_large = std::max(world.map.rows(), world.map.columns()) > 30;
  if (!is_large) editor.width = 1;
  if (is_large && (editor.shape == StrokeShape::brush || editor.shape == StrokeShape::line)) {
    editor.width = count_row(ui, space, "Thickness", editor.width, 1, 128, "How many cells wide a stroke is")
                       .value_or(editor.width);
    space.cut_top(6 * ui.unit);
  }

  palette(ui, space, world);
  Box bottom = space.cut_bottom(126 * ui.unit);
  size_rows(ui, bottom, world);
  // Adding a kind has just put one in hand that this frame's world lacks.
  if (editor.kind >= world.kinds.size()) return;
  ui.scroll("Paint", space, [&](Box& rows) {
    if (editor.paint == Paint::kind) {
      kind_rows(ui, rows, world);
    } else if (editor.paint == Paint::extra) {
      extra_rows(ui, rows, editor);
    } else {
      form_heading(ui, rows, "Wind");
      editor.wind =
          count_row(ui, rows, "Strength", editor.wind, -max_side, max_side, "Cells pushed up on leaving the column")
              .value_or(editor.wind);
      form_note(ui, rows, "Click a column. Wind pushes up; below 0 it pushes down, and 0 is calm.");
    }
  });
}

}  // namespace gridsweep
