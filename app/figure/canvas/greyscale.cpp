#include "app/figure/canvas/greyscale.hpp"

#include "app/figure/grid/cells.hpp"

namespace gridsweep {
namespace {

/// Whether most cells have text in them, which the few tags of a map without numbers do not amount to.
bool has_numbers(const Figure& figure, const Panel& panel, const GridFrame& frame) {
  const auto texts = std::ranges::count_if(figure.shapes, [&](const Shape2d& shape) {
    const auto* text = std::get_if<shape::Text>(&shape);
    return text && frame.visible().contains(text->origin);
  });
  std::ptrdiff_t acting = 0;
  for (int row = frame.first_visible().row + 1; row < frame.last_visible().row && acting <= texts; ++row)
    for (int column = frame.first_visible().column + 1; column < frame.last_visible().column; ++column)
      acting += panel.moment.model().role(panel.shades.state({row, column})) == Role::acts ? 1 : 0;
  return texts > 0 && texts >= acting;
}

/// The shade of the cell at a point, or of the wedge there.
std::uint8_t grid_shade_at(const Panel& panel, const GridFrame& frame, Point at, bool has_wedges) {
  const Model& model = panel.moment.model();
  const Cell cell = frame.nearest_cell(at);
  const State state = model.map().state(cell);
  if (!has_wedges || model.role(state) != Role::acts) return panel.shades[cell];
  const auto distance_to = [&](Action action) {
    return (frame.centre_of(cell) + heading_of(action) * (frame.cell_size() / 3) - at).length();
  };
  Action nearest = model.actions().first();
  for (const Action action : model.actions())
    if (distance_to(action) < distance_to(nearest)) nearest = action;
  return panel.scale.shade_of(info(panel.view).per_action(panel.moment, state)[nearest]);
}

}  // namespace

bool hatch_negatives(Figure& figure, const Box& area, double step, const std::function<std::uint8_t(Point)>& shade_at) {
  const Palette& palette = *palette_of(figure.theme);
  const double spacing = 9 * figure.unit;
  const std::size_t shape_count = figure.shapes.size();
  for (int line = 1; line * spacing < area.width + area.height; ++line) {
    const double reach = line * spacing;
    const Point start = {area.x + std::max(0.0, reach - area.height), area.y + std::min(reach, area.height)};
    const auto point = [&](double steps) { return start + Point{step, -step} * steps; };
    std::optional<Colour> ink;
    for (int at = 0, from = 0; at == 0 || area.contains(point(at - 0.5)); ++at) {
      const Point middle = point(at + 0.5);
      const std::uint8_t index = area.contains(middle) ? shade_at(middle) : shade::zero;
      const std::optional<Colour> next = index < shade::zero ? std::optional(ink_on(palette[index])) : std::nullopt;
      if (next == ink) continue;
      // Specks over a map of tiny cells would only make the file large.
      if (ink && at - from > 2) figure.line({point(from), point(at)}, ink->faded(0.55), figure.unit);
      ink = next;
      from = at;
    }
  }
  return figure.shapes.size() > shape_count;
}

bool hatch_negatives(Figure& figure, const Panel& panel, const GridFrame& frame) {
  const View& view = info(panel.view);
  if (view.scaling == Scaling::none || panel.scale.low >= 0 || panel.scale.high <= 0 ||
      has_numbers(figure, panel, frame))
    return false;
  const bool has_wedges = view.per_action && frame.cell_size() >= least_cell_for_arrows * figure.unit;
  return hatch_negatives(figure, frame.visible(), std::clamp(frame.cell_size() / 8, figure.unit, 2 * figure.unit),
                         [&](Point at) { return grid_shade_at(panel, frame, at, has_wedges); });
}

void sign_exits(Figure& figure, const Panel& panel, const GridFrame& frame) {
  const Model& model = panel.moment.model();
  if (frame.cell_size() < least_cell_for_arrows * figure.unit) return;
  for (State state = 0; state < model.size(); ++state) {
    const std::uint8_t index = panel.shades[state];
    if (model.role(state) != Role::terminal || index == shade::zero || index > shade::highest) continue;
    figure.text(index > shade::zero ? "+" : "−", frame.centre_of(model.map().cell(state)),
                {0.55 * frame.cell_size(), true}, ink_on((*palette_of(figure.theme))[index]), Align::centre);
  }
}

void draw_tagged_chart(Figure& figure, Chart chart, const Box& box) {
  std::vector<std::pair<const Series*, std::string>> tags;
  const auto needs_tag = [](const Series& series) {
    return !series.name.empty() && series.style == Series::Style::solid;
  };
  if (std::ranges::count_if(chart.series, needs_tag) > 1) {
    for (Series& series : chart.series) {
      if (!needs_tag(series)) continue;
      const bool is_own_tag = series.name.size() == 1 || series.name.substr(1, 1) == ":";
      tags.emplace_back(&series, is_own_tag ? series.name.substr(0, 1) : std::to_string(tags.size() + 1));
      if (!is_own_tag) series.name = tags.back().second + ": " + series.name;
    }
  }
  const Box plot = draw_chart(figure, chart, box);
  for (double place = 1; const auto& [series, tag] : tags) {
    std::vector<Point> shown;
    for (const Point point : series->points)
      if (point.y > chart.y.low && point.y <= chart.y.high)
        shown.push_back(plot.at(chart.x.share(point.x), 1 - chart.y.share(point.y)));
    // Each tag is further along than the last, in case the lines run together.
    const double share = place++ / (static_cast<double>(tags.size()) + 1);
    if (!shown.empty())
      figure.pill(tag, shown[static_cast<std::size_t>(share * static_cast<double>(shown.size()))],
                  figure.font(12, true), figure.theme.series[series->colour]);
  }
}

}  // namespace gridsweep
