#include "app/figure/pages/plates.hpp"

#include "app/figure/canvas/greyscale.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

/// Large enough for numbers if the map is then no longer than `most`, and otherwise such that it is `usual` long.
double cell_size_for(const Panel& panel, int cells, double usual, double most) {
  const double legible = info(panel.view).per_action ? 100 : 52;
  return std::max(usual / cells, legible * cells <= most ? legible : 0);
}

void add_note(Page& page, std::string_view text, Font font, Colour colour) {
  if (text.empty()) return;
  Box space = {page_margin, page.height - page_margin / 2, page.width - 2 * page_margin, 0};
  page.figure.paragraph(text, space, font, colour);
  page.height = space.y + page_margin;
}

void draw_title(Figure& figure, const World& world, Box line, bool with_parameters) {
  if (with_parameters)
    line.cut_right(figure.label(parameter_words(world), line, figure.font(18), figure.theme.muted, Align::right), 20);
  figure.label(world.title, line, figure.font(22, true), figure.theme.text);
}

}  // namespace

Page boards_plate(const Theme& theme, std::span<const Panel> panels, const Camera& camera, const Marks& marks,
                  Medium medium) {
  const World& world = panels.front().moment.world();
  const int count = static_cast<int>(panels.size());
  const int columns = world.map.columns() > 2.5 * world.map.rows() ? 1 : count == 4 ? 2 : count;
  const double usual = columns > 1 ? 480 : world.map.columns() > world.map.rows() ? 800 : 660;
  const int side = std::max(world.map.rows(), world.map.columns());
  const double cell = cell_size_for(panels.front(), side, usual, camera.zoom > 1 ? 0 : 1700);
  const double width = std::max(760.0, columns * (cell * world.map.columns() + 16) + 110);
  const double title = count > 1 ? 40 : 0;
  // A narrow map needs less than the height that would fill the width.
  const double height = std::min(boards_height(panels, width, columns, 1),
                                 std::ceil(1.0 * count / columns) * (std::max(cell * world.map.rows(), 120.0) + 140));

  Page page(theme, std::ceil(width + 2 * page_margin), std::ceil(height + title + 1.5 * page_margin));
  Box space = page.box().inset(page_margin, 0.75 * page_margin);
  if (count > 1) draw_title(page.figure, world, space.cut_top(title), !panels.front().lane);
  const std::vector<GridFrame> frames = draw_boards(page.figure, panels, space, camera, marks);
  bool is_hatched = false;
  for (int index = 0; index < count && medium == Medium::print && !marks.veil.values; ++index)
    is_hatched |= hatch_negatives(page.figure, panels[index], frames[index]);
  if (is_hatched) add_note(page, hatching_note, {15}, theme.muted);
  return page;
}

Page backup_plate(const Theme& theme, const Panel& panel, const Explanation& explanation,
                  std::optional<Action> action) {
  Page page(theme, panel.moment.model().actions().size() > 5 ? 860 : 620, 2000);
  Box space = page.box().inset(page_margin);
  const std::string title = (explanation.sample ? "Latest update: cell " : "Backup of cell ") +
                            cell_label(panel.moment.world(), explanation.backup.state) +
                            (panel.lane ? " in lane " + lane_letter(*panel.lane) : "");
  page.figure.label(title, space.cut_top(34), {22, true}, theme.text);
  draw_explanation(page.figure, panel, explanation, explanation.focus(action), space);
  page.height = std::ceil(space.y + page_margin);
  return page;
}

Page filmstrip_plate(const Theme& theme, std::span<const Panel> panels, ArrowMode arrows) {
  constexpr double heading = 40;
  constexpr double gap = 14;
  constexpr double between = 40;
  constexpr double bar = 78;
  const World& world = panels.front().moment.world();
  const double cell = cell_size_for(panels.front(), std::max(world.map.rows(), world.map.columns()), 280, 850);
  const Point grid = {cell * world.map.columns(), cell * world.map.rows()};
  const bool is_pair = arrows != ArrowMode::none && panels.front().view != ViewId::policy;
  const Point slot = {std::max(is_pair ? 2 * grid.x + gap : grid.x, 260.0) + between, heading + grid.y + gap};
  const int count = static_cast<int>(panels.size());
  // About the shape of a slide.
  const int rows = std::clamp(static_cast<int>(std::lround(std::sqrt(count * slot.x / slot.y / 1.5))), 1, count);
  const int columns = (count + rows - 1) / rows;

  Page page(theme, std::ceil(std::max(columns * slot.x + bar, 720.0) + page_margin),
            std::ceil(std::ceil(1.0 * count / columns) * slot.y + 40 + 1.5 * page_margin));
  Figure& figure = page.figure;
  Box space = page.box().inset(page_margin);
  draw_title(figure, world, space.cut_top(34, 6), true);
  bool is_hatched = false;
  for (int index = 0; index < count; ++index) {
    const Panel& panel = panels[index];
    const int row = index / columns;
    Box own = {space.x + index % columns * slot.x, space.y + row * slot.y, slot.x - between, slot.y - gap};
    Box line = own.cut_top(heading);
    line.cut_left(typeset(figure, info(panel.view).symbol(panel.moment) + "  " + panel.moment.when(), line.at(0, 0.5),
                          {18, true}, theme.text, Align::left, line.width),
                  gap);
    const auto next_frame = [&] {
      return GridFrame(world.map.rows(), world.map.columns(), own.cut_left(grid.x, gap), {}, cell);
    };
    const GridFrame frame = next_frame();
    draw_grid(figure, panel, frame, {is_pair ? ArrowMode::none : arrows});
    is_hatched |= hatch_negatives(figure, panel, frame);
    if (!is_pair) continue;
    Panel policy{.moment = panel.moment, .view = ViewId::policy};
    colour_panels({&policy, 1});
    draw_grid(figure, policy, next_frame(), {arrows});
    const std::string words = panel.moment.arrow_words(arrows);
    if (text_width(words, {15}) < line.width) figure.label(words, line, {15}, theme.muted, Align::right);
  }
  if (info(panels.front().view).scaling != Scaling::none)
    draw_colour_bar(
        figure, panels.front().scale,
        {space.x + columns * slot.x - between / 2, space.y + heading, bar, std::min(space.height - heading, 420.0)});
  if (is_hatched) add_note(page, hatching_note, {15}, theme.muted);
  return page;
}

void draw_plate_title(Figure& figure, std::string_view title, Box& space) {
  figure.label(title, space.cut_top(34, 10), {22, true}, figure.theme.text);
}

Page chart_plate(const Theme& theme, const Chart& chart, std::string_view title) {
  Page page(theme, 960, 560);
  page.figure.unit = 1.25;
  Box space = page.box().inset(page_margin);
  draw_plate_title(page.figure, title, space);
  draw_tagged_chart(page.figure, chart, space);
  return page;
}

Page side_by_side(const Page& left, const Page& right, double right_width) {
  Page page = left;
  page.width += right_width;
  draw_page(page.figure, right,
            {left.width, 0, right_width, std::min(left.height, right.height * right_width / right.width)});
  return page;
}

void add_caption(Page& page, std::string_view caption) {
  add_note(page, caption, {std::max(19.0, page.width / 60)}, page.figure.theme.text);
}

}  // namespace gridsweep
