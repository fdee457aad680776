#include "app/figure/grid/board.hpp"

#include <fmt/format.h>

#include "app/figure/grid/cells.hpp"
#include "app/figure/grid/overlays.hpp"
#include "app/figure/grid/overview.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

// In units.
constexpr double bar_width = 78;
constexpr double largest_cell = 300;
constexpr double between_panels = 16;

bool has_wind(const World& world) {
  return std::ranges::any_of(world.moves.wind, [](int strength) { return strength != 0; });
}

/// The space around the cells, in units.
struct Margins {
  explicit Margins(std::span<const Panel> panels) {
    const World& world = panels.front().moment.world();
    is_alone = panels.size() == 1;
    shares_bar = std::ranges::all_of(panels, [&](const Panel& panel) { return panel.view == panels.front().view; });
    has_bar = shares_bar && info(panels.front().view).scaling != Scaling::none;
    left = counts_cells(world) || !is_alone ? 0 : world.map.rows() > 99 ? 46 : 28;
    top = is_alone ? 74 : 56;
    bottom = (!counts_cells(world) && is_alone ? 26 : 0) + (has_wind(world) ? 26 : 0);
  }

  bool is_alone;
  bool shares_bar;
  bool has_bar;
  double left;
  double top;
  double bottom;
};

void draw_axes(Figure& figure, const World& world, const GridFrame& frame, bool with_labels) {
  const Font font = figure.font(15);
  const Box& area = frame.visible();
  const Cell first = frame.first_visible();
  const Cell last = frame.last_visible();
  const bool is_xy = world.display.labels != CellLabels::row_column;
  const int from = world.display.labels == CellLabels::xy_from_1 ? 1 : 0;
  const double room = font.size * (last.column > 99 ? 3.6 : last.column > 9 ? 1.8 : 1.2);
  const int stride = static_cast<int>(std::max(1.0, round_step(room / frame.cell_size(), 1)));
  double y = area.bottom() + 14 * figure.unit;
  const auto is_in_view = [&](Point at) { return at.x >= area.x && at.x <= area.right(); };
  if (with_labels) {
    for (int column = first.column; column <= last.column; ++column) {
      const Point at = {frame.centre_of({0, column}).x, y};
      if ((column + from) % stride == 0 && is_in_view(at))
        figure.text(std::to_string(column + from), at, font, figure.theme.muted, Align::centre);
    }
    for (int row = first.row; row <= last.row; ++row) {
      const int label = is_xy ? world.map.rows() - 1 - row + from : row;
      const Point at = {area.x - 8 * figure.unit, frame.centre_of({row, 0}).y};
      if (label % stride == 0 && at.y >= area.y && at.y <= area.bottom())
        figure.text(std::to_string(label), at, font, figure.theme.muted, Align::right);
    }
    y += 24 * figure.unit;
  }
  for (int column = first.column; has_wind(world) && frame.cell_size() > 24 * figure.unit && column <= last.column;
       ++column) {
    const int wind = world.moves.wind[column];
    const Point at = {frame.centre_of({0, column}).x, y};
    const std::string text = fmt::format("{}{}{}", wind > 0 ? "⇑" : "⇓", std::abs(wind), world.moves.gusts ? "±1" : "");
    if (wind != 0 && is_in_view(at))
      figure.text(text, at, fitted(figure.font(18, true), text, 0.85 * frame.cell_size()), figure.theme.text,
                  Align::centre);
  }
}

void draw_heading(Figure& figure, const Panel& panel, Box box, bool is_alone, ArrowMode arrows) {
  const Moment& moment = panel.moment;
  const Theme& theme = figure.theme;
  Box line = box.cut_top((is_alone ? 40 : 28) * figure.unit);
  const Font font = figure.font(is_alone ? 26 : 18, true);
  if (panel.lane)
    figure.pill(lane_letter(*panel.lane), line.cut_left(26 * figure.unit, 8 * figure.unit).centre(),
                figure.font(14, true), theme.series[*panel.lane]);
  const bool is_timeless =
      panel.view == ViewId::reward || (moment.is_limit() && panel.view != ViewId::value && panel.view != ViewId::q);
  const std::string title = info(panel.view).symbol(moment) + (is_timeless ? "" : "  " + moment.when());
  line.cut_left(typeset(figure, title, line.at(0, 0.5), font, theme.text, Align::left, line.width), 20 * figure.unit);

  const std::string parameters = parameter_words(moment.world());
  const bool has_room = is_alone && text_width(parameters, figure.font(15)) <= line.width;
  if (has_room)
    figure.label(parameters, line, fitted(figure.font(18), parameters, line.width), theme.muted, Align::right);

  const std::string warning = moment.warning();
  std::string note = !is_alone ? panel.name : !warning.empty() ? "" : has_room ? moment.world().title : parameters;
  if (!warning.empty()) note += (note.empty() ? "" : ".  ") + warning;
  const bool needs_key = moment.policy() || moment.learner || (moment.solver && moment.solver->method().own_q(0));
  if (warning.empty() && is_alone && has_room && needs_key && info(panel.view).has_arrows && arrows != ArrowMode::none)
    note += fmt::format("{}Arrows show {}", note.empty() ? "" : ".  ", moment.arrow_words(arrows));
  const Font small = figure.font(is_alone ? 16 : 14);
  figure.label(note, box.cut_top(24 * figure.unit), {std::max(0.8 * small.size, fitted(small, note, box.width).size)},
               warning.empty() ? theme.muted : theme.signal);
}

Box space_for(const Margins& margins, Box slot, double unit) {
  slot.cut_top(margins.top * unit);
  slot.cut_bottom(margins.bottom * unit);
  slot.cut_left(margins.left * unit);
  return slot;
}

}  // namespace

std::string parameter_words(const World& world) {
  const double step = world.reward.on_leave + world.reward.on_enter;
  return fmt::format("γ = {}    slip {}    step {}", in_full(world.gamma), in_full(world.moves.slip),
                     in_full(step, true));
}

void draw_grid(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks) {
  const bool has_arrows = frame.cell_size() >= least_cell_for_arrows * figure.unit;
  const bool is_whole =
      frame.visible().width >= frame.whole().width - 1 && frame.visible().height >= frame.whole().height - 1;
  figure.clip(frame.visible().inset(is_whole ? -8 * figure.unit : 0));
  figure.shapes.emplace_back(shape::Heatmap{panel.shades, palette_of(figure.theme), frame.whole(), frame.visible(),
                                            frame.gap(), frame.radius()});
  if (has_arrows)
    draw_cells(figure, panel, frame, marks);
  else if (marks.veil.values)
    figure.fill(frame.visible(), figure.theme.field);
  else if (frame.gap() > 0 && info(panel.view).has_arrows && !marks.veil.arrows)
    draw_flow(figure, panel, frame, marks.arrows);
  else if (info(panel.view).scaling == Scaling::run)
    draw_contours(figure, panel, frame);
  draw_overlays(figure, panel, frame, marks);
  figure.clip({});
}

double boards_height(std::span<const Panel> panels, double width, int columns, double unit) {
  const Margins margins(panels);
  const Grid<KindId>& map = panels.front().moment.world().map;
  const double slot =
      (width - (margins.has_bar ? bar_width * unit : 0) - (columns - 1) * between_panels * unit) / columns;
  const double cell =
      std::min((slot - (margins.left + (margins.has_bar ? between_panels : 0) / columns) * unit) / map.columns(),
               largest_cell * unit);
  const double rows = std::ceil(static_cast<double>(panels.size()) / columns);
  return rows * (std::clamp(cell * map.rows(), 40 * unit, 1.5 * slot) +
                 (margins.top + margins.bottom + between_panels) * unit);
}

std::vector<GridFrame> draw_boards(Figure& figure, std::span<const Panel> panels, Box box, const Camera& camera,
                                   const Marks& marks) {
  const double unit = figure.unit;
  const Margins margins(panels);
  const Grid<KindId>& map = panels.front().moment.world().map;
  const int count = static_cast<int>(panels.size());
  if (margins.has_bar) box.cut_right(bar_width * unit, between_panels * unit);

  // Slots hug the cells, so that panels stand together in the middle.
  const auto slot_size = [&](int columns) {
    const int rows = (count + columns - 1) / columns;
    const double gap = between_panels * unit;
    const Box most = {0, 0, (box.width + gap) / columns - gap, (box.height + gap) / rows - gap};
    const Box space = space_for(margins, most, unit);
    const GridFrame frame(map.rows(), map.columns(), space, camera, largest_cell * unit);
    const double width = std::max(most.width - space.width + frame.visible().width,
                                  std::min(most.width, (margins.is_alone ? 520 : 260) * unit));
    return std::pair(frame.cell_size(), Point{width + gap, most.height - space.height + frame.visible().height + gap});
  };
  int columns = count;
  for (int fewer = count - 1; fewer >= 1; --fewer)
    if (slot_size(fewer).first > 1.05 * slot_size(columns).first) columns = fewer;
  const int rows = (count + columns - 1) / columns;
  // Four stand two by two, and not three over one.
  columns = (count + rows - 1) / rows;
  const Point slot = slot_size(columns).second;
  const Box all =
      Box::around(box.centre(), slot.x * columns - between_panels * unit, slot.y * rows - between_panels * unit);

  std::vector<GridFrame> frames;
  for (const Panel& panel : panels) {
    const int index = static_cast<int>(frames.size());
    const int row = index / columns;
    const Box own = {all.x + index % columns * slot.x, all.y + row * slot.y, slot.x - between_panels * unit,
                     slot.y - between_panels * unit};
    // The camera's zoom is relative to the fit in the whole slot, of which `own` is only the part in use.
    const Box most = Box::around(own.centre(), (box.width + between_panels * unit) / columns - between_panels * unit,
                                 (box.height + between_panels * unit) / rows - between_panels * unit);
    const GridFrame& frame =
        frames.emplace_back(map.rows(), map.columns(), space_for(margins, most, unit), camera, largest_cell * unit);
    Box heading = own;
    heading.cut_left(margins.left * unit + frame.gap() / 2);
    draw_heading(figure, panel, heading, margins.is_alone, marks.arrows);
    draw_axes(figure, panel.moment.world(), frame, margins.left > 0);
    draw_grid(figure, panel, frame, panel.lane.value_or(marks.lane) == marks.lane ? marks : marks.for_other_lanes());
  }
  if (margins.has_bar && !marks.veil.values) {
    const double top = frames.front().visible().y;
    const double height = std::max(frames.back().visible().bottom() - top, std::min(120 * unit, box.bottom() - top));
    draw_colour_bar(
        figure, panels.front().scale,
        Box{all.right() + between_panels * unit, top, bar_width * unit, height}.inset(0, frames.front().gap() / 2));
  }
  return frames;
}

}  // namespace gridsweep
