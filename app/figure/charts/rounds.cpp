#include "app/figure/charts/rounds.hpp"

#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {

void draw_rounds(Figure& figure, const Moment& moment, std::optional<std::int64_t> last_pass, const Box& box) {
  constexpr std::int64_t most_rounds = 24;
  const Theme& theme = figure.theme;
  const double unit = figure.unit;
  const Display& display = moment.world().display;
  const Box wedge = {box.x + 14 * unit, box.y + 14 * unit, box.width - 90 * unit, box.height - 52 * unit};
  const Point apex = wedge.at(1, 0.5);
  figure.line({wedge.at(0, 0), apex, wedge.at(0, 1)}, theme.muted, 1.6 * unit);
  const Font font = figure.font(16);
  typeset(figure, v_symbol(display, "") + " = " + v_symbol(display, "π"), wedge.at(0.42, 0.06), font, theme.series[0]);
  typeset(figure, "π = greedy(" + v_symbol(display, "") + ")", wedge.at(0.42, 0.94), font, theme.signal);
  typeset(figure, v_symbol(display, "*") + ", π*", apex + Point{12 * unit, 0}, font, theme.text);

  // A schematic, as in the book: an evaluation cut short stops before the upper line.
  const int sweeps = moment.problem->settings.eval_sweeps;
  const std::int64_t per_round = std::max(sweeps, 1) + 1;
  const double reach = sweeps == Settings::exact_evaluation ? 1 : 1 - 0.6 / std::sqrt(sweeps);
  const std::int64_t rounds =
      last_pass ? std::clamp<std::int64_t>((*last_pass + per_round - 1) / per_round, 1, most_rounds) : most_rounds;
  const double shrink = std::pow(0.04, 1.0 / static_cast<double>(rounds));
  const auto place = [&](double time) {
    const double round = std::floor(time);
    const auto corner = [&](double when, double height) {
      const double left = std::pow(shrink, when);
      return wedge.at(1 - 0.97 * left, 0.5 + 0.97 * left * (0.5 - height));
    };
    const Point top = corner(round + 0.5, reach);
    const double part = 2 * (time - round);
    return part <= 1 ? corner(round, 0) + (top - corner(round, 0)) * part
                     : top + (corner(round + 1, 0) - top) * (part - 1);
  };

  auto now = static_cast<double>(rounds);
  if (moment.solver) {
    const double passes =
        static_cast<double>(moment.solver->position()) / static_cast<double>(moment.solver->pass_length());
    const double round = std::floor(passes / static_cast<double>(per_round));
    const double within = passes - round * static_cast<double>(per_round);
    const auto evaluations = static_cast<double>(per_round - 1);
    now = std::min(now, round + (within <= evaluations ? within / evaluations : 1 + within - evaluations) / 2);
  }
  for (int half = 0; half < 2 * rounds; ++half) {
    const Colour colour = half % 2 == 0 ? theme.series[0] : theme.signal;
    const double start = half / 2.0;
    figure.line({place(start), place(start + 0.5)}, colour.faded(0.25), 2 * unit);
    if (now > start) figure.line({place(start), place(std::min(now, start + 0.5))}, colour, 3 * unit);
  }
  figure.disc(moment.solver ? place(now) : apex, 8 * unit, theme.accent);
  const Point key = box.at(0, 1) - Point{0, 12 * unit};
  const double width = figure.text("↗ evaluation", key, figure.font(15), theme.series[0]);
  figure.text("↘ improvement", key + Point{width + 20 * unit, 0}, figure.font(15), theme.signal);
}

}  // namespace gridsweep
