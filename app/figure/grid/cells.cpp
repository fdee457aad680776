#include "app/figure/grid/cells.hpp"

#include "app/figure/text/words.hpp"
#include "core/model/convention.hpp"

namespace gridsweep {
namespace {

/// In units. Smaller text is left out, since nobody could read it.
constexpr double least_text = 9;

class CellPainter {
 public:
  CellPainter(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks)
      : figure_(figure),
        panel_(panel),
        moment_(panel.moment),
        model_(moment_.model()),
        view_(info(panel.view)),
        marks_(marks),
        frame_(frame),
        palette_(palette_of(figure.theme)),
        size_(frame.cell_size()) {
    // All numbers share one size: that of the longest, which is at an end of the scale.
    const double room = view_.per_action && model_.actions().size() > 5 ? 0.29 : view_.per_action ? 0.31 : 0.84;
    number_font_ = {size_ * (view_.per_action ? 0.12 : size_ < 70 * figure.unit ? 0.27 : 0.21), !view_.per_action};
    for (const double end : {panel.scale.low, panel.scale.high})
      number_font_ = fitted(number_font_, panel.text(panel.view == ViewId::reward ? -0.04 : end * 0.987), room * size_);
    has_numbers_ = view_.scaling != Scaling::none && number_font_.size >= least_text * figure.unit;
    if (!has_numbers_ && view_.per_action) number_font_.size = 0;
    tag_font_ = tag_font(size_, figure.unit);
  }

  void draw(State state) {
    if (model_.role(state) == Role::wall) return;
    state_ = state;
    tile_ = frame_.tile(model_.map().cell(state));
    const bool is_hidden = marks_.veil.hides_value(state) && model_.is_state(state) && panel_.view != ViewId::reward;
    if (is_hidden) figure_.fill(tile_, (*palette_)[shade::blank], frame_.radius());
    ink_ = ink_on((*palette_)[is_hidden ? shade::blank : panel_.shades[state]]);
    if (is_hidden || std::abs(panel_.shades[state] - shade::zero) < 12 || panel_.shades[state] == shade::blank)
      if (size_ > 30 * figure_.unit) figure_.outline(tile_, figure_.theme.border, figure_.unit, frame_.radius());

    if (model_.role(state) == Role::redirect) {
      draw_redirect();
    } else if (view_.per_action && model_.role(state) == Role::acts && !is_hidden) {
      draw_wedges();
    } else {
      draw_contents(is_hidden);
      draw_tags();
    }
  }

 private:
  bool is_legible(Font font) const { return font.size >= least_text * figure_.unit; }

  void centred(const std::string& text, double down, Font font, double room = 0.86) {
    figure_.text(text, tile_.at(0.5, down), fitted(font, text, room * size_), ink_, Align::centre);
  }

  /// The kind's name with what it pays, unless the cell's own number says so already.
  std::string kind_words() const {
    const CellKind& kind = model_.world().kind(state_);
    std::string words = !kind.name.empty() ? kind.name : kind.terminal ? "exit" : kind.symbol;
    const double pay =
        kind.on_enter.value_or(0) + (kind.terminal && view_.scaling == Scaling::run ? 0 : kind.on_leave.value_or(0));
    if (pay == 0 || panel_.view == ViewId::reward) return words;
    const std::string amount = in_full(pay, true).size() <= 9 ? in_full(pay, true) : rounded(pay);
    return is_legible(fitted(tag_font_, words + " " + amount, 0.76 * size_)) ? words + " " + amount : amount;
  }

  void draw_redirect() {
    for (const double cut : {0.33, 0.67, 1.0}) {
      figure_.line({tile_.at(cut, 0), tile_.at(0, cut)}, ink_.faded(0.16), 0.03 * size_);
      if (cut < 1) figure_.line({tile_.at(cut, 1), tile_.at(1, cut)}, ink_.faded(0.16), 0.03 * size_);
    }
    if (!is_legible(tag_font_)) return;
    centred(name_of(model_.world(), model_.map()[state_]), 0.3, {0.2 * size_});
    centred(rounded(model_.on_enter(state_), 4), 0.62, {0.24 * size_, true});
  }

  void draw_contents(bool is_hidden) {
    const Role role = model_.role(state_);
    const bool has_number = has_numbers_ || (view_.per_action && size_ > 50 * figure_.unit);
    // A jump's letter stands where the arrows would, but it is part of the map and shows without them.
    const bool has_symbol =
        role == Role::jump || (role == Role::acts && view_.has_arrows && marks_.arrows != ArrowMode::none);
    if (role == Role::terminal)
      figure_.outline(tile_.inset(0.06 * size_), ink_, std::max(1.0, 0.018 * size_), 0.7 * frame_.radius());

    if (has_number && !is_hidden) {
      const Font font = view_.per_action ? Font{0.19 * size_, true} : number_font_;
      centred(panel_.text(view_.number(moment_, state_)), has_symbol ? 0.73 : 0.5, font,
              role == Role::terminal ? 0.76 : 0.86);
    }
    if (!has_symbol) return;
    const Point centre = tile_.at(0.5, has_number ? 0.35 : 0.5);
    const double room = size_ * (has_number ? 0.42 : 0.72);
    if (role == Role::jump) {
      figure_.ring(centre, 0.42 * room, ink_, 0.06 * room);
      figure_.text(model_.world().kind(state_).symbol, centre, {0.52 * room, true}, ink_, Align::centre);
    } else if (!marks_.veil.hides_arrows(state_)) {
      const bool stands_out = is_flipped();
      if (stands_out) figure_.disc(centre, 0.56 * room, figure_.theme.signal);
      draw_arrows(figure_, arrows(), centre, room, stands_out ? ink_on(figure_.theme.signal) : ink_);
    }
  }

  Arrows arrows() const {
    Arrows shown = moment_.arrows(state_, marks_.arrows);
    if (!is_previewing()) return shown;
    shown = {.actions = marks_.preview[state_], .undecided = marks_.preview[state_].empty()};
    shown.strength.entries.fill(1);
    return shown;
  }

  bool is_previewing() const { return std::ssize(marks_.preview) == model_.size(); }

  bool is_flipped() const {
    if (is_previewing()) return marks_.preview[state_] != moment_.greedy(state_).certain();
    if (panel_.view == ViewId::difference && moment_.other)
      return moment_.arrows(state_, marks_.arrows).actions != moment_.other->arrows(state_, marks_.arrows).actions;
    const Round* round = moment_.round();
    return std::ranges::binary_search(marks_.flipped, state_) ||
           (round && moment_.solver->phase() == Phase::improve && std::ranges::binary_search(round->flipped, state_));
  }

  void draw_tags() {
    const World& world = model_.world();
    const KindId kind = world.map[state_];
    const bool is_terminal = model_.role(state_) == Role::terminal;
    const Box inner = tile_.inset((is_terminal ? 0.11 : 0.05) * size_);
    const Point top_left = {inner.x, inner.y + 0.45 * tag_font_.size};
    const int wind = model_.wind(world.map.cell(state_).column);
    for (int count = 0; count < std::min(std::abs(wind), 3) && !is_terminal; ++count) {
      const double peak = (wind > 0 ? -0.06 : 0.06) * size_;
      const Point at = tile_.at(0.86, 0.42 - 0.1 * count);
      figure_.line({at + Point{-0.07 * size_, 0}, at + Point{0, peak}, at + Point{0.07 * size_, 0}}, ink_.faded(0.6),
                   0.028 * size_);
    }
    if (!is_legible(tag_font_)) {
      if (kind >= start_kind && !is_terminal)
        figure_.polygon({tile_.at(0, 0), tile_.at(0.36, 0), tile_.at(0, 0.36)},
                        kind == start_kind ? figure_.theme.accent : ink_);
      return;
    }
    if (is_terminal) {
      const std::string words = kind_words();
      figure_.label(words, Box::around(tile_.at(0.5, 0.8), 0.8 * size_, 0),
                    {std::max(fitted(tag_font_, words, 0.78 * size_).size, least_text * figure_.unit)}, ink_,
                    Align::centre);
    } else if (kind == start_kind) {
      figure_.text(size_ > 100 * figure_.unit ? "start" : "S", top_left, {tag_font_.size, true}, ink_);
    } else if (kind > start_kind) {
      // The arrow below leaves room for a few characters only.
      const double pay =
          model_.on_leave(state_) - world.reward.on_leave + model_.on_enter(state_) - world.reward.on_enter;
      const std::string words =
          panel_.view == ViewId::reward || pay == 0 ? "" : rounded_reward(own_reward(world.kinds[kind]));
      figure_.outline(tile_.inset(0.012 * size_), ink_.faded(0.55), 0.024 * size_, frame_.radius());
      figure_.text(words, top_left, fitted({tag_font_.size, true}, words, 0.33 * size_), ink_);
    }
    if (counts_cells(world))
      figure_.text(cell_label(world, state_), {inner.right(), top_left.y}, tag_font_, ink_.faded(0.72), Align::right);
  }

  /// The part of the tile that stands for an action: a triangle, or with diagonals one square of nine.
  std::vector<Point> wedge(Action action) const {
    const Cell offset = action_offsets[action];
    const Point out = {static_cast<double>(offset.column), static_cast<double>(offset.row)};
    const auto square = [](Point centre, double half) {
      return std::vector{centre + Point{-half, -half}, centre + Point{half, -half}, centre + Point{half, half},
                         centre + Point{-half, half}};
    };
    if (model_.world().moves.diagonal) return square(tile_.centre() + out * (tile_.width / 3), tile_.width / 6);
    if (action == Action::stay) return square(tile_.centre(), 0.15 * tile_.width);
    return {tile_.centre(), tile_.centre() + (out - out.across()) * (tile_.width / 2),
            tile_.centre() + (out + out.across()) * (tile_.width / 2)};
  }

  void draw_wedges() {
    const ActionValues numbers = view_.per_action(moment_, state_);
    const ActionSet best = marks_.veil.hides_arrows(state_) ? ActionSet() : moment_.greedy(state_).certain();
    const auto colour_of = [&](Action action) { return (*palette_)[panel_.scale.shade_of(numbers[action])]; };
    for (const Action action : model_.actions()) {
      std::vector<Point> outline = wedge(action);
      figure_.polygon(outline, colour_of(action));
      outline.push_back(outline.front());
      if (size_ > 40 * figure_.unit) figure_.line(std::move(outline), figure_.theme.page, std::max(1.0, 0.008 * size_));
    }
    for (const Action action : model_.actions()) {
      const Cell offset = action_offsets[action];
      const Point at = tile_.centre() + Point{offset.column * 0.3, offset.row * 0.335} * tile_.width;
      const Colour ink = ink_on(colour_of(action));
      if (has_numbers_) {
        const std::string text = panel_.text(numbers[action]);
        figure_.text(text, at, fitted({number_font_.size, best.contains(action)}, text, 0.31 * size_), ink,
                     Align::centre);
      }
      if (!best.contains(action) || best == model_.actions()) continue;
      if (has_numbers_)
        figure_.line({at + Point{-0.09, 0.085} * size_, at + Point{0.09, 0.085} * size_}, ink, 0.02 * size_);
      else
        figure_.disc(at, 0.07 * size_, ink);
    }
  }

  Figure& figure_;
  const Panel& panel_;
  const Moment& moment_;
  const Model& model_;
  const View& view_;
  const Marks& marks_;
  const GridFrame& frame_;
  std::shared_ptr<const Palette> palette_;
  double size_;
  Font number_font_;
  Font tag_font_;
  bool has_numbers_;

  State state_ = 0;
  Box tile_;
  Colour ink_;
};

}  // namespace

Font tag_font(double cell_size, double unit) {
  return {std::max(0.1 * cell_size, std::min(0.17 * cell_size, 12 * unit))};
}

void draw_arrows(Figure& figure, const Arrows& arrows, Point centre, double size, Colour colour) {
  // Heads that are only 45° apart would merge.
  bool is_crowded = false;
  for (const Action action : arrows.actions) is_crowded |= action >= Action::up_right && action != Action::stay;
  if (arrows.undecided) figure.disc(centre, 0.07 * size, colour.faded(0.5));
  for (const Action action : arrows.actions) {
    const Point heading = heading_of(action);
    const double strength = 0.35 + 0.65 * arrows.strength[action];
    if (action == Action::stay)
      figure.ring(centre, size * strength * (arrows.actions.size() == 1 ? 0.27 : 0.15), colour, 0.1 * size * strength);
    else if (arrows.actions.size() == 1)
      figure.arrow(centre - heading * (0.41 * size), centre + heading * (0.41 * size), 0.21 * size, colour);
    else
      figure.arrow(centre - heading * (0.04 * size), centre + heading * ((is_crowded ? 0.6 : 0.52) * size * strength),
                   size * strength * (is_crowded ? 0.07 : 0.125), colour);
  }
}

void draw_cells(Figure& figure, const Panel& panel, const GridFrame& frame, const Marks& marks) {
  CellPainter painter(figure, panel, frame, marks);
  const Cell first = frame.first_visible();
  const Cell last = frame.last_visible();
  for (int row = first.row; row <= last.row; ++row)
    for (int column = first.column; column <= last.column; ++column) painter.draw(panel.shades.state({row, column}));
}

}  // namespace gridsweep
