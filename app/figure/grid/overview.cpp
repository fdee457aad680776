#include "app/figure/grid/overview.hpp"

#include <unordered_set>

#include "app/figure/grid/cells.hpp"

namespace gridsweep {
namespace {

/// Shades between two contour lines.
constexpr double contour_step = 12;
constexpr double no_sample = -1;

/// The middle shade of a few open cells around a point. Walls and lone pits would otherwise make the lines noise.
double sample(const Shades& shades, const GridFrame& frame, Point at, double spread) {
  constexpr std::array<Point, 7> offsets = {
      {{0, 0}, {-0.9, -0.3}, {0.3, -1}, {1, 0.4}, {-0.4, 0.9}, {0.5, 0.1}, {-0.1, -0.5}}};
  std::array<int, offsets.size()> found{};
  std::ranges::transform(offsets, found.begin(),
                         [&](Point offset) { return shades[frame.nearest_cell(at + offset * spread)]; });
  std::ranges::sort(found);
  const auto count = std::ranges::upper_bound(found, shade::highest) - found.begin();
  return count > 0 ? (found[(count - 1) / 2] + found[count / 2]) / 2.0 : no_sample;
}

/// Marching squares, for one square whose corners go clockwise.
void cross_square(Figure& figure, const std::array<Point, 4>& corners, const std::array<double, 4>& heights,
                  Colour colour) {
  const auto [least, most] = std::ranges::minmax(heights);
  // A jump of several levels is the far side of a wall, and no slope.
  if (least == no_sample || most - least > 2 * contour_step) return;
  for (auto index = static_cast<int>(std::ceil((least - 0.5) / contour_step)); index * contour_step + 0.5 < most;
       ++index) {
    const double level = index * contour_step + 0.5;
    std::vector<Point> ends;
    for (std::size_t from = 0; from < 4 && ends.size() < 2; ++from) {
      const std::size_t to = (from + 1) % 4;
      if ((heights[from] < level) != (heights[to] < level))
        ends.push_back(corners[from] +
                       (corners[to] - corners[from]) * ((level - heights[from]) / (heights[to] - heights[from])));
    }
    figure.line(std::move(ends), colour, 1.2 * figure.unit);
  }
}

std::optional<State> likeliest_next(const Model& model, State state, Action action) {
  Outcome likeliest{{.probability = 0}, {}};
  Step(model, state).for_each_outcome(action, [&](const Outcome& outcome) {
    const auto rank = [state](const Outcome& candidate) {
      return std::tuple(candidate.next != state, candidate.gust == 0, candidate.probability);
    };
    if (likeliest.probability == 0 || rank(outcome) > rank(likeliest)) likeliest = outcome;
  });
  return likeliest.next == episode_end ? std::nullopt : std::optional(likeliest.next);
}

}  // namespace

void draw_contours(Figure& figure, const Panel& panel, const GridFrame& frame) {
  const Box& area = frame.visible();
  const double spacing = std::max(12 * figure.unit, 1.5 * frame.cell_size());
  const int columns = std::max(1, static_cast<int>(area.width / spacing));
  const int rows = std::max(1, static_cast<int>(area.height / spacing));
  const auto point = [&](int row, int column) { return area.at(1.0 * column / columns, 1.0 * row / rows); };
  std::vector<double> above(columns + 1);
  std::vector<double> below(columns + 1);
  for (int row = 0; row <= rows; ++row, above.swap(below)) {
    for (int column = 0; column <= columns; ++column) {
      below[column] = sample(panel.shades, frame, point(row, column), 0.6 * spacing);
      if (row == 0 || column == 0) continue;
      cross_square(figure,
                   {point(row - 1, column - 1), point(row - 1, column), point(row, column), point(row, column - 1)},
                   {above[column - 1], above[column], below[column], below[column - 1]}, figure.theme.text.faded(0.6));
    }
  }
}

void draw_flow(Figure& figure, const Panel& panel, const GridFrame& frame, ArrowMode mode) {
  const double size = 22 * figure.unit;
  const int stride = static_cast<int>(std::ceil(1.7 * size / frame.cell_size()));
  const Cell first = frame.first_visible();
  const Cell last = frame.last_visible();
  const Palette& palette = *palette_of(figure.theme);
  for (int row = first.row - first.row % stride; row <= last.row; row += stride) {
    for (int column = first.column - first.column % stride; column <= last.column; column += stride) {
      const State state = panel.shades.state({row, column});
      draw_arrows(figure, panel.moment.arrows(state, mode), frame.centre_of({row, column}), size,
                  ink_on(palette[panel.shades[state]]).faded(0.75));
    }
  }
}

std::vector<State> path_from(const Moment& moment, State start, ArrowMode mode) {
  constexpr std::size_t longest = 40000;
  const Model& model = moment.model();
  std::vector<State> path;
  std::unordered_set<State> seen;
  for (std::optional<State> state = start; state && model.is_state(*state) && path.size() < longest;) {
    path.push_back(*state);
    const Arrows arrows = moment.arrows(*state, mode);
    // At γ = 1 a tie can be a step that never arrives, and the solver knows one that does.
    const bool has_way = moment.is_limit() && model.gamma() == 1 && !moment.truth->policy.empty() &&
                         arrows.actions.contains(moment.truth->policy[*state]);
    const bool is_aimless =
        model.role(*state) == Role::acts && !has_way && (arrows.actions.empty() || arrows.actions == model.actions());
    if (!seen.insert(*state).second || is_aimless) break;
    Action strongest = Action::up;
    for (const Action action : arrows.actions)
      if (action == arrows.actions.first() || arrows.strength[action] > arrows.strength[strongest]) strongest = action;
    state = likeliest_next(model, *state, has_way ? moment.truth->policy[*state] : strongest);
  }
  return path;
}

void draw_path(Figure& figure, const Grid<KindId>& map, const GridFrame& frame, const std::vector<State>& path) {
  if (path.empty()) return;
  std::vector<Point> points = {frame.centre_of(map.cell(path.front()))};
  for (const State state : path) {
    const Point point = frame.centre_of(map.cell(state));
    if ((point - points.back()).length() >= 2.5 * figure.unit) points.push_back(point);
  }
  figure.line(points, figure.theme.card, 5 * figure.unit);
  figure.line(points, figure.theme.accent, 2.5 * figure.unit);
  figure.disc(points.front(), 5 * figure.unit, figure.theme.accent);
  figure.ring(points.back(), 6 * figure.unit, figure.theme.accent, 2.5 * figure.unit);
}

}  // namespace gridsweep
