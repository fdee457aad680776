// The textbook's backup diagram: a state, its actions, and their outcomes.
#include <fmt/format.h>

#include "app/figure/explain/inspector.hpp"
#include "app/figure/grid/cells.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

/// The column at the left that names the rows of numbers, in units.
constexpr double legend_width = 20;

std::string short_number(double value) {
  return in_full(value).size() <= 7 ? in_full(value) : rounded(value, 2);
}

/// A reward that every outcome pays is said once, in the arithmetic.
bool rewards_differ(const Backup& backup, ActionSet actions) {
  for (const Action action : actions)
    for (const Term& term : backup.terms[action])
      if (term.outcome.reward != backup.terms[actions.first()].front().outcome.reward) return true;
  return false;
}

class Diagram {
 public:
  Diagram(Figure& figure, const Panel& panel, const Explanation& explanation, Action focus, const Box& box)
      : figure_(figure),
        theme_(figure.theme),
        unit_(figure.unit),
        model_(panel.moment.model()),
        explanation_(explanation),
        backup_(explanation.backup),
        focus_(focus),
        box_(box),
        scale_(panel.scale),
        actions_(model_.role(backup_.state) == Role::acts ? model_.actions() : ActionSet(focus)),
        decimals_(std::clamp(model_.world().display.decimals, 1, 2)),
        root_{box.centre().x + legend_width * unit_ / 2, box.y + 18 * unit_},
        has_rewards_(rewards_differ(backup_, actions_)),
        leaf_y_(box.bottom() - (has_rewards_ ? 68 : 51) * unit_),
        action_y_((root_.y + leaf_y_) / 2 + 4 * unit_) {
    if (info(panel.view).scaling == Scaling::run) return;
    scale_ = {};
    for (const Action action : actions_)
      for (const Term& term : backup_.terms[action]) scale_.include(term.next_value);
  }

  void draw() {
    Box row = box_;
    const Box legend = row.cut_left(legend_width * unit_);
    const std::array<std::string, 3> rows = {"p", "r", v_symbol(model_.world().display, "") + "′"};
    for (const int index : label_rows())
      figure_.text(rows[index], {legend.x, label_y(index)}, figure_.font(13), theme_.muted);

    std::size_t leaves = 0;
    for (const Action action : actions_) leaves += backup_.terms[action].size();
    // Where there is no room for every outcome, only the action in focus shows its own.
    const bool shows_all = row.width / static_cast<double>(leaves) >= 33 * unit_;
    const double share = row.width / actions_.size();
    // The edges go first, so that none runs over a neighbour's number.
    for (Box rest = row; const Action action : actions_)
      figure_.line({root_, {rest.cut_left(share).centre().x, action_y_}}, edge_colour(action),
                   (1.2 + 2.8 * weight_of(action)) * unit_);
    for (Box rest = row; const Action action : actions_) {
      const Point node = {rest.cut_left(share).centre().x, action_y_};
      const double wanted = static_cast<double>(backup_.terms[action].size()) * 58 * unit_;
      Box spread = Box::around(node, std::min(wanted, shows_all ? 0.96 * share : row.width), 0);
      spread.x = std::clamp(spread.x, row.x, std::max(row.x, row.right() - spread.width));
      if (shows_all || action == focus_) draw_outcomes(action, node, spread);
      draw_action(action, node, share);
    }
    draw_state(root_, backup_.value, theme_.text);
    const std::string name = v_symbol(model_.world().display, explanation_.to);
    if (!explanation_.is_improvement)
      typeset(figure_, name + " = " + fixed(backup_.value, std::max(3, model_.world().display.decimals + 1)),
              root_ + Point{22, -3} * unit_, figure_.font(17, true), theme_.text);
    if (actions_.size() > 1)
      figure_.text(backup_.probabilities ? "mean by π" : "max", root_ + Point{-22, -3} * unit_, figure_.font(15),
                   theme_.muted, Align::right);
  }

 private:
  std::vector<int> label_rows() const { return has_rewards_ ? std::vector{0, 1, 2} : std::vector{0, 2}; }
  double label_y(int row) const { return leaf_y_ + (26 + 17 * (has_rewards_ ? row : row / 2)) * unit_; }

  double weight_of(Action action) const {
    return backup_.probabilities ? (*backup_.probabilities)[action] : is_best(action) ? 1 : 0;
  }

  bool is_best(Action action) const { return !explanation_.is_undecided && backup_.best.contains(action); }

  Colour edge_colour(Action action) const {
    return action == focus_ ? theme_.accent : mix(theme_.border, theme_.muted, 0.4);
  }

  void draw_state(Point at, double value, Colour rim, double radius = 13) {
    figure_.disc(at, radius * unit_, (*palette_of(theme_))[scale_.shade_of(value)]);
    figure_.ring(at, radius * unit_, rim, 1.6 * unit_);
  }

  void draw_action(Action action, Point node, double room) {
    const Colour colour = action == focus_ ? theme_.accent : theme_.wall;
    figure_.disc(node, 16 * unit_, colour);
    if (model_.role(backup_.state) != Role::acts) return;
    Arrows arrow{ActionSet(action)};
    arrow.strength[action] = 1;
    draw_arrows(figure_, arrow, node, 25 * unit_, ink_on(colour));
    figure_.spots.push_back({Box::around(node, room, 48 * unit_), {}, action});

    const std::string q = fixed(backup_.q[action], std::max(2, decimals_));
    const Font font = figure_.font(15, is_best(action));
    const Colour ink = action == focus_ ? theme_.accent : theme_.text;
    if (room > 112 * unit_) {
      figure_.text(q, node + Point{20 * unit_, 0}, fitted(font, q, room / 2 - 12 * unit_), ink);
    } else {
      const Point above = node - Point{0, 26 * unit_};
      const Font small = fitted(font, q, room - 8 * unit_);
      figure_.fill(Box::around(above, text_width(q, small) + 4 * unit_, 16 * unit_), theme_.card);
      figure_.text(q, above, small, ink, Align::centre);
    }
    if (backup_.probabilities && room > 112 * unit_ && weight_of(action) > 0) {
      const Point midway = root_ + (node - root_) * 0.6;
      const std::string probability = short_number(weight_of(action));
      figure_.fill(Box::around(midway, text_width(probability, figure_.font(13)) + 4 * unit_, 15 * unit_), theme_.card);
      figure_.text(probability, midway, figure_.font(13), theme_.muted, Align::centre);
    }
  }

  void draw_outcomes(Action action, Point node, Box spread) {
    const std::vector<Term>& terms = backup_.terms[action];
    const double room = spread.width / static_cast<double>(terms.size());
    for (const Term& term : terms) {
      const Point leaf = {spread.cut_left(room).centre().x, leaf_y_};
      const bool is_sampled =
          explanation_.sample && action == focus_ && &term - terms.data() == explanation_.sample->transition.branch;
      if (is_sampled) figure_.disc(leaf, 18 * unit_, theme_.signal);
      figure_.line({node, leaf}, is_sampled ? theme_.signal : edge_colour(action),
                   (is_sampled ? 5 : 1 + 3 * term.outcome.probability) * unit_);
      if (term.outcome.next == episode_end) {
        figure_.fill(Box::around(leaf, 22 * unit_, 22 * unit_), theme_.muted, 3 * unit_);
      } else {
        draw_state(leaf, term.next_value, edge_colour(action), std::min(13.0, 0.42 * room / unit_));
        figure_.spots.push_back(
            {{leaf.x - room / 2, leaf.y - 16 * unit_, room, 84 * unit_}, term.outcome.next, action});
      }
      const std::array<std::string, 3> labels = {short_number(term.outcome.probability),
                                                 short_number(term.outcome.reward),
                                                 fixed(term.next_value, std::abs(term.next_value) < 10 ? 2 : 1)};
      if (room < 24 * unit_) continue;
      for (const int row : label_rows())
        figure_.text(labels[row], {leaf.x, label_y(row)}, fitted(figure_.font(13), labels[row], room - 3 * unit_),
                     row == 2 ? theme_.text : theme_.muted, Align::centre);
    }
  }

  Figure& figure_;
  const Theme& theme_;
  double unit_;
  const Model& model_;
  const Explanation& explanation_;
  const Backup& backup_;
  Action focus_;
  Box box_;
  ColourScale scale_;
  ActionSet actions_;
  int decimals_;
  Point root_;
  bool has_rewards_;
  double leaf_y_;
  double action_y_;
};

}  // namespace

void draw_backup_diagram(Figure& figure, const Panel& panel, const Explanation& explanation, Action focus,
                         const Box& box) {
  Diagram(figure, panel, explanation, focus, box).draw();
}

}  // namespace gridsweep
