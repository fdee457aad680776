#include "app/figure/explain/linear_system.hpp"

#include <map>

#include <fmt/format.h>

#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

constexpr State most_with_numbers = 12;
constexpr State most_with_equations = 30;

/// v(s) = reward + Σ weight × v(s′)
struct Equation {
  double reward = 0;
  std::map<State, double> weights;
};

Equation equation_of(const Model& model, const Policy& policy, State state) {
  Equation equation;
  const Step step(model, state);
  const PerAction<double> probabilities = policy.probabilities(state, model.actions());
  for (const Action action : model.actions()) {
    step.for_each_outcome(action, [&](const Outcome& outcome) {
      const double probability = probabilities[action] * outcome.probability;
      equation.reward += probability * outcome.reward;
      if (outcome.next != episode_end && probability * model.gamma() > 0)
        equation.weights[outcome.next] += probability * model.gamma();
    });
  }
  return equation;
}

void draw_brackets(Figure& figure, const Box& box) {
  const double lip = 4 * figure.unit;
  figure.line({{box.x + lip, box.y}, box.at(0, 0), box.at(0, 1), {box.x + lip, box.bottom()}}, figure.theme.text,
              1.3 * figure.unit);
  figure.line({{box.right() - lip, box.y}, box.at(1, 0), box.at(1, 1), {box.right() - lip, box.bottom()}},
              figure.theme.text, 1.3 * figure.unit);
}

void draw_matrix(Figure& figure, const Model& model, const Policy& policy, const Values& solved,
                 const std::vector<State>& states, Box& space) {
  const double unit = figure.unit;
  const auto count = static_cast<double>(states.size());
  const double column = std::min(72 * unit, (space.width - 36 * unit) / (count + 2.5));
  const double height = std::clamp(0.55 * column, 19 * unit, 34 * unit);
  Box rest = space.cut_top(count * height, 14 * unit);
  rest.cut_left((rest.width - (count + 2.5) * column - 36 * unit) / 2);
  const Box matrix = rest.cut_left(count * column, 8 * unit);
  const Box unknowns = rest.cut_left(1.25 * column);
  figure.text("=", rest.cut_left(28 * unit).centre(), figure.font(17), figure.theme.text, Align::centre);
  const Box rewards = rest.cut_left(1.25 * column);
  for (const Box& box : {matrix, unknowns, rewards}) draw_brackets(figure, box);

  for (std::size_t row = 0; row < states.size(); ++row) {
    const double y = matrix.y + (static_cast<double>(row) + 0.5) * height;
    const auto put = [&](const std::string& text, double x, double room, Colour colour) {
      figure.text(text, {x, y}, fitted(figure.font(16), text, room - 5 * unit), colour, Align::centre);
    };
    Equation equation = equation_of(model, policy, states[row]);
    for (std::size_t index = 0; index < states.size(); ++index) {
      // Equal entries must print alike, in whatever order they were summed.
      const double entry = std::round(1e12 * ((index == row ? 1 : 0) - equation.weights[states[index]])) / 1e12;
      put(entry == 0 ? "·" : rounded(entry, count > 6 ? 2 : 4), matrix.x + (static_cast<double>(index) + 0.5) * column,
          column, figure.theme.text);
    }
    put(fixed(solved[states[row]], model.world().display.decimals), unknowns.centre().x, unknowns.width,
        figure.theme.accent);
    put(rounded(equation.reward, 4), rewards.centre().x, rewards.width, figure.theme.text);
    figure.spots.push_back({{space.x, y - height / 2, space.width, height}, states[row]});
  }
}

/// One dot per entry. Rows and columns go by cell number, so walls leave gaps; a huge matrix is sampled.
void draw_pattern(Figure& figure, const Model& model, const Policy& policy, Box& space) {
  const double side = std::min(space.width, 260 * figure.unit);
  const Box square = Box::around(space.cut_top(side, 8 * figure.unit).centre(), side, side);
  draw_brackets(figure, square.inset(-3 * figure.unit));
  const double step = side / model.size();
  const double dot = std::max(1.5 * figure.unit, 0.85 * step);
  for (State state = 0; state < model.size(); state += 1 + model.size() / 400) {
    if (!model.is_state(state)) continue;
    const auto mark = [&](State to, Colour colour) {
      figure.fill(Box::around(square.at(0, 0) + Point{to + 0.5, state + 0.5} * step, dot, dot), colour);
    };
    for (const auto& [to, weight] : equation_of(model, policy, state).weights) mark(to, figure.theme.accent);
    mark(state, figure.theme.text);
  }
  figure.paragraph("The entries of I − γP that are not zero: each cell's row touches only the cells that it can reach.",
                   space, figure.font(14), figure.theme.muted);
  space.cut_top(8 * figure.unit);
}

void draw_equations(Figure& figure, const Model& model, const Policy& policy, const std::vector<State>& states,
                    Box& space) {
  const World& world = model.world();
  const bool is_lone =
      std::ranges::count_if(states, [&](State state) { return model.role(state) != Role::terminal; }) == 1;
  const auto unknown = [&](State state) {
    const std::string label = cell_label(world, state);
    std::string v = v_symbol(world.display, "");
    if (is_lone && model.role(state) != Role::terminal) return v;
    return label.front() == '(' || label.front() == '[' ? v + label : fmt::format("{}({})", v, label);
  };
  const Font font = figure.font(is_lone ? 22 : 15);
  for (const State state : states) {
    const Equation equation = equation_of(model, policy, state);
    Box line = space.cut_top(1.6 * font.size);
    const double top = line.y;
    line.cut_left(
        figure.text(unknown(state) + " = " + in_full(equation.reward), line.at(0, 0.5), font, figure.theme.text));
    for (const auto& [to, weight] : equation.weights) {
      if (model.role(to) == Role::terminal && model.on_leave(to) == 0) continue;
      const std::string term = fmt::format(" + {} {}", in_full(weight), unknown(to));
      if (text_width(term, font) > line.width) (line = space.cut_top(1.6 * font.size)).cut_left(3 * font.size);
      line.cut_left(figure.label(term, line, font, figure.theme.text));
    }
    figure.spots.push_back({{space.x, top, space.width, space.y - top}, state});
  }
}

}  // namespace

void draw_linear_system(Figure& figure, const Model& model, const Policy& policy, const Values& solved, Box& space) {
  const std::string system = fmt::format("(I − γ P_{{π}}) {} = R_{{π}}", v_symbol(model.world().display, "π"));
  typeset(figure, system, space.cut_top(40 * figure.unit, 6 * figure.unit).centre(), figure.font(21), figure.theme.text,
          Align::centre);
  const std::vector<State> states = model.size() <= 1000 ? model.states() : std::vector<State>();
  if (!states.empty() && states.size() <= most_with_numbers &&
      space.width >= 36 * figure.unit * (static_cast<double>(states.size()) + 3))
    draw_matrix(figure, model, policy, solved, states, space);
  else
    draw_pattern(figure, model, policy, space);
  if (states.size() <= most_with_equations) draw_equations(figure, model, policy, states, space);
}

}  // namespace gridsweep
