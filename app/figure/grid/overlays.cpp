#include "app/figure/grid/overlays.hpp"

#include <map>

#include "app/figure/grid/cells.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

void for_each_visible(const Model& model, const GridFrame& frame, const auto& visit) {
  const Cell first = frame.first_visible();
  const Cell last = frame.last_visible();
  for (int row = first.row; row <= last.row; ++row)
    for (int column = first.column; column <= last.column; ++column)
      visit(Cell{row, column}, model.map().state({row, column}));
}

/// A dashed arc that runs along the side of the cells, clear of their numbers.
void draw_link(Figure& figure, const GridFrame& frame, Cell from, Cell to) {
  const double size = frame.cell_size();
  const Point start = frame.centre_of(from) + Point{0.4, -0.12} * size;
  const Point end = frame.centre_of(to) + Point{0.4, -0.12} * size;
  const Point control = (start + end) * 0.5 + (start - end).unit().across() * (0.24 * size);
  std::vector<Point> arc;
  for (int i = 0; i <= 24; ++i) {
    const double t = i / 24.0;
    arc.push_back(start * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + end * (t * t));
  }
  const double width = std::max(1.5 * figure.unit, 0.02 * size);
  figure.line(arc, figure.theme.card.faded(0.7), 2.2 * width);
  figure.dashed(arc, figure.theme.text, width);
  figure.disc(start, 1.8 * width, figure.theme.text);
  const Point heading = (end - control).unit();
  figure.arrow(end - heading * (4 * width), end + heading * (3 * width), 2.4 * width, figure.theme.text);
}

/// Links for every jump would bury a busy map, so there only the cell that is pointed at shows its own.
void draw_links(Figure& figure, const Model& model, const GridFrame& frame, const Marks& marks) {
  constexpr std::size_t most_links = 4;
  std::vector<std::pair<State, Cell>> links;
  for_each_visible(model, frame, [&](Cell, State state) {
    const CellKind& kind = model.world().kind(state);
    for (const Cell target : kind.jump)
      if (links.size() < 1000) links.emplace_back(state, target);
    if (kind.redirect && (state == marks.hovered || state == marks.selected)) links.emplace_back(state, *kind.redirect);
  });
  for (const auto& [state, target] : links) {
    if (target == model.map().cell(state)) continue;
    if (links.size() <= most_links || state == marks.hovered || state == marks.selected)
      draw_link(figure, frame, model.map().cell(state), target);
    else
      figure.ring(frame.tile(target).at(0.84, 0.38), 0.06 * frame.cell_size(), figure.theme.text,
                  0.025 * frame.cell_size());
  }
}

/// Marks the cells whose printed number has changed: the audience would look in vain for any other change.
void draw_changes(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks) {
  const Moment& moment = panel.moment;
  if (!moment.solver || info(panel.view).scaling != Scaling::run) return;
  const double scale = std::pow(10.0, moment.world().display.decimals);
  const double stroke = std::max(1.5 * figure.unit, 0.017 * frame.cell_size());
  for_each_visible(moment.model(), frame, [&](Cell cell, State state) {
    if (distance(std::round(moment.values()[state] * scale), std::round(moment.before()[state] * scale)) > 0 &&
        !marks.veil.hides_value(state)) {
      const Box tile = frame.tile(cell).inset(stroke / 2);
      figure.outline(tile, figure.theme.signal, stroke, frame.radius());
      figure.polygon({tile.at(0.005, 0.995), tile.at(0, 0.85), tile.at(0.15, 1)}, figure.theme.signal);
    }
  });
}

void draw_loops(Figure& figure, const Moment& moment, const GridFrame& frame) {
  if (!moment.is_limit()) return;
  const double stroke = std::max(2 * figure.unit, 0.04 * frame.cell_size());
  int budget = 3000;
  for (const Loop& loop : moment.truth->loops) {
    for (const State state : loop.states) {
      if (budget-- <= 0) return;
      figure.outline(frame.tile(moment.model().map().cell(state)).inset(stroke / 2), rgb(0xffd23f), stroke,
                     frame.radius());
    }
  }
}

void draw_spotlight(Figure& figure, const Model& model, const GridFrame& frame, State selected,
                    const std::map<State, double>& outcomes) {
  for_each_visible(model, frame, [&](Cell cell, State state) {
    if (state != selected && !outcomes.contains(state))
      figure.fill(frame.tile(cell).inset(-0.5), figure.theme.page.faded(0.48));
  });
}

/// The strip above a cell's arrow has room. In a small cell the badge stands out over the edge to keep to it.
void draw_probability(Figure& figure, const Model& model, const GridFrame& frame, State state, double probability) {
  const Box tile = frame.tile(model.map().cell(state));
  double right = tile.at(0.99, 0).x;
  if (counts_cells(model.world()))
    right -= text_width(cell_label(model.world(), state), tag_font(frame.cell_size(), figure.unit)) +
             (model.role(state) == Role::terminal ? 0.12 : 0.06) * tile.width;
  const std::string text = in_full(probability).size() <= 5 ? in_full(probability) : rounded(probability, 2);
  const Font font = {std::max(11 * figure.unit, 0.088 * tile.width), true};
  const double height = std::max(1.2 * font.size, 0.14 * tile.width);
  const double width = text_width(text, font) + 0.7 * height;
  const Box badge = {right - width, tile.at(0, 0.16).y - height, width, height};
  figure.fill(badge, figure.theme.accent, height / 2);
  figure.text(text, badge.centre(), font, ink_on(figure.theme.accent), Align::centre);
}

void draw_selection(Figure& figure, const Model& model, const GridFrame& frame, const Marks& marks, State selected) {
  std::map<State, double> outcomes;
  if (marks.action && model.is_state(selected) && model.actions().contains(*marks.action) &&
      !marks.veil.hides_arrows(selected)) {
    Step(model, selected).for_each_outcome(*marks.action, [&](const Outcome& outcome) {
      if (outcome.next != episode_end) outcomes[outcome.next] += outcome.probability;
    });
  }
  if (marks.spotlight && frame.cell_size() >= least_cell_for_arrows * figure.unit)
    draw_spotlight(figure, model, frame, selected, outcomes);
  draw_halo(figure, frame, model.map().cell(selected), figure.theme.accent);
  if (frame.cell_size() < 44 * figure.unit) return;
  for (const auto& [state, probability] : outcomes) draw_probability(figure, model, frame, state, probability);
}

Walker walker_of(const Learner& learner) {
  constexpr std::size_t longest_trail = 40;
  const std::span<const Transition> trail =
      std::span(learner.trail()).last(std::min(learner.trail().size(), longest_trail));
  Walker walker;
  for (const Transition& transition : trail) walker.path.push_back(transition.state);
  if (trail.empty() || trail.back().next == episode_end) return walker;
  walker.path.push_back(trail.back().next);
  walker.intended = trail.back().action;
  walker.direction = learner.problem().environment->outcome_of(trail.back()).direction;
  return walker;
}

/// The agent keeps to a corner of its cell, clear of the numbers.
void draw_walker(Figure& figure, const Model& model, const GridFrame& frame, const Walker& walker) {
  const double size = frame.cell_size();
  std::vector<Point> points;
  for (const State state : walker.path)
    points.push_back(frame.centre_of(model.map().cell(state)) + Point{-0.31, -0.23} * size);
  if (points.empty()) return;
  const Point from = points[points.size() - std::min<std::size_t>(points.size(), 2)];
  const double bounce = from == points.back() ? 0.6 * size * std::min(walker.progress, 1 - walker.progress) : 0;
  points.back() = from + (points.back() - from) * walker.progress + heading_of(walker.direction) * bounce;
  const double radius = std::max(5 * figure.unit, 0.11 * size);
  figure.line(points, figure.theme.accent.faded(0.55), 0.35 * radius);
  const bool has_slipped = walker.intended && *walker.intended != walker.direction && walker.direction != Action::stay;
  if (has_slipped || (walker.intended && *walker.intended != Action::stay && walker.direction == Action::stay &&
                      from == points.back()))
    figure.arrow(from, from + heading_of(*walker.intended) * (3 * radius), 0.55 * radius, figure.theme.signal);
  figure.disc(points.back(), 1.22 * radius, figure.theme.card);
  figure.disc(points.back(), radius, has_slipped ? figure.theme.signal : figure.theme.accent);
}

}  // namespace

void draw_halo(Figure& figure, const GridFrame& frame, Cell cell, Colour colour) {
  const double side = std::max(frame.cell_size(), 12 * figure.unit);
  const double stroke = std::max(2.5 * figure.unit, 0.034 * side);
  const Box box = Box::around(frame.centre_of(cell), side, side).inset(0.2 * stroke);
  figure.outline(box.inset(0.7 * stroke), figure.theme.card, 0.5 * stroke, frame.radius());
  figure.outline(box, colour, stroke, 1.4 * frame.radius());
}

void draw_overlays(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks) {
  const Moment& moment = panel.moment;
  const Model& model = moment.model();
  const auto is_on_map = [&](std::optional<State> state) { return state.value_or(model.size()) < model.size(); };
  if (frame.cell_size() >= least_cell_for_arrows * figure.unit) {
    draw_changes(figure, panel, frame, marks);
    draw_links(figure, model, frame, marks);
  }
  draw_loops(figure, moment, frame);
  if (marks.selected && is_on_map(marks.selected)) draw_selection(figure, model, frame, marks, *marks.selected);
  const std::optional<State> cursor =
      moment.solver && moment.solver->is_mid_pass() ? moment.solver->cursor() : std::nullopt;
  if (cursor) draw_halo(figure, frame, model.map().cell(*cursor), figure.theme.text);
  if (marks.walker)
    draw_walker(figure, model, frame, *marks.walker);
  else if (moment.learner && moment.learner->agent())
    draw_walker(figure, model, frame, walker_of(*moment.learner));
  if (marks.lit && is_on_map(marks.lit)) draw_halo(figure, frame, model.map().cell(*marks.lit), rgb(0xffc400));
}

}  // namespace gridsweep
