#include "app/document/explore/parameter_work.hpp"

#include <fmt/format.h>

#include "app/document/tasks/latest.hpp"
#include "app/document/tasks/memory_budget.hpp"
#include "app/figure/text/words.hpp"
#include "core/analyze/response.hpp"
#include "core/analyze/sentence.hpp"
#include "core/solve/greedy.hpp"

namespace gridsweep {
namespace {

using namespace std::chrono_literals;

constexpr State most_cells_at_once = 32 * 32;
constexpr std::size_t most_pictures = 60;

/// Plain floor, as in the books. The other cells show whether they pay or cost.
Shades gallery_shades(const Model& model) {
  const ColourScale signs{-1.4, 1.4};
  std::vector<std::uint8_t> shades(model.size(), shade::blank);
  for (State state = 0; state < model.size(); ++state) {
    const CellKind& kind = model.world().kind(state);
    const double pay = kind.on_leave.value_or(0) + kind.on_enter.value_or(0);
    if (model.role(state) == Role::wall)
      shades[state] = shade::wall;
    else if (pay != 0)
      shades[state] = signs.shade_of(pay > 0 ? 1 : -1);
  }
  return {model.map().rows(), model.map().columns(), std::move(shades)};
}

/// Curves that shoot off near γ = 1 would flatten all the rest, so then the axis bends as a reward's slider does.
void fit_response(Chart& chart) {
  chart.fit_y();
  std::vector<double> sizes;
  for (const Series& series : chart.series)
    for (const Point point : series.points)
      if (std::isfinite(point.y) && point.y != 0) sizes.push_back(std::abs(point.y));
  if (sizes.empty()) return;
  std::ranges::sort(sizes);
  if (sizes.back() < 10 * sizes[sizes.size() / 2]) return;
  ColourScale range;
  for (const Series& series : chart.series)
    for (const Point point : series.points) range.include(point.y);
  const double reach = std::min(sizes.back(), 400 * sizes[sizes.size() / 2]);
  chart.y = {.low = std::max(range.low, -reach),
             .high = std::min(range.high, reach),
             .scale = SliderScale{SliderScale::Kind::reward, reach}};
}

}  // namespace

double round_number_past(double from, double limit) {
  const double sign = limit > from ? 1 : -1;
  for (int places = -static_cast<int>(std::floor(std::log10(std::max(std::abs(from), 1e-3)))); places < 16; ++places) {
    const double power = std::pow(10.0, places);
    const double number = sign * (std::floor(sign * from * power + 0.1) + 1) / power;
    if (sign * number < sign * limit) return number + 0.0;
  }
  return (from + limit) / 2;
}

SliderParameter SliderParameter::of(const NamedParameter& named, const World& usual, const World& world) {
  return {named.parameter, named.name, SliderScale::of(named.parameter, usual, world)};
}

std::vector<double> SliderParameter::samples(int count) const {
  std::vector<double> values(count);
  for (int index = 0; index < count; ++index) values[index] = scale.value_at((index + 0.5) / count);
  return values;
}

ParameterQuestion ParameterQuestion::levelled() const {
  ParameterQuestion question = *this;
  for (const SliderParameter& varied : sliders) varied.parameter.set(question.world, 0);
  return question;
}

void require_memory_for_ticks(const ParameterQuestion& question) {
  constexpr double bytes_of_changes = 100;
  require_memory("finding the ticks", question.world,
                 bytes_to_solve_exactly + bytes_of_changes * static_cast<double>(question.sliders.size()));
}

void find_ticks(const ParameterQuestion& question, const Monitor& monitor, const std::function<void(Ticks)>& publish) {
  require_memory_for_ticks(question);
  if (question.world.map.size() <= most_cells_at_once) {
    std::vector<ParameterRange> ranges;
    ranges.reserve(question.sliders.size());
    for (const SliderParameter& varied : question.sliders) ranges.push_back(varied.range());
    publish({find_all_breakpoints(question.world, ranges, question.cell, monitor)});
    return;
  }
  Ticks ticks{.progress = 0};
  ticks.lists.resize(question.sliders.size());
  publish(ticks);
  wait_for_calm(monitor, 300ms);
  Pace pace(0ms, 100ms);
  for (std::size_t index = 0; index < question.sliders.size(); ++index) {
    const SliderParameter& varied = question.sliders[index];
    const auto progress = [&](std::span<const Breakpoint> found, double reached) {
      if (!pace.is_due()) return;
      ticks.lists[index] = {found.begin(), found.end()};
      ticks.progress = 0.99 * (static_cast<double>(index) + varied.scale.share_of(reached)) /
                       static_cast<double>(question.sliders.size());
      publish(ticks);
    };
    ticks.lists[index] = find_breakpoints(question.world, varied.range(), {question.cell, progress}, monitor);
  }
  publish({std::move(ticks.lists)});
}

Chart response_chart(const ParameterQuestion& question, const Monitor& monitor) {
  const SliderParameter& varied = question.sliders.front();
  const World& world = question.world;
  require_memory("these curves", world, bytes_to_solve_exactly);
  const State cell = question.cell.value_or(0);
  const bool is_small = world.map.size() <= most_cells_at_once;
  const std::vector<Breakpoint> breakpoints = find_breakpoints(world, varied.range(), {cell}, monitor);
  const std::vector<ResponsePoint> points =
      response_curves(world, varied.parameter, cell, varied.samples(is_small ? 160 : 32), breakpoints, monitor);

  Chart chart{.x = varied.axis()};
  const auto add = [&](std::string name, std::size_t colour, Series::Style style, const auto& number) {
    Series& series = chart.series.emplace_back(Series{std::move(name), {}, colour, style});
    for (const ResponsePoint& point : points)
      series.points.push_back({point.at, number(point) - (question.relative ? point.value : 0)});
  };
  for (const Action action : actions_of(world))
    add(fmt::format("{} {}", q_symbol(world.display, ""), action_arrows[action]), chart.series.size(),
        Series::Style::solid, [&](const ResponsePoint& point) { return point.q[action]; });
  add(v_symbol(world.display, "*"), 8, Series::Style::dashed, [](const ResponsePoint& point) { return point.value; });
  for (const Breakpoint& breakpoint : breakpoints)
    chart.landmarks.push_back({breakpoint.at, breakpoints.size() <= 3 ? rounded(breakpoint.at, 4) : ""});
  fit_response(chart);
  return chart;
}

bool fits_a_gallery(const World& world) {
  return world.map.size() <= most_cells_at_once;
}

Gallery gallery_of(const ParameterQuestion& question, const Monitor& monitor) {
  const SliderParameter& varied = question.sliders.front();
  std::vector<Breakpoint> breakpoints = find_breakpoints(question.world, varied.range(), {question.cell}, monitor);
  Gallery gallery{.symbol = varied.parameter.is_reward()                        ? "r"
                            : varied.parameter.field == Parameter::Field::gamma ? "γ"
                                                                                : "slip"};
  ParameterRange range = varied.range();
  if (breakpoints.size() >= most_pictures) {
    gallery.left_out = breakpoints.size() + 1 - most_pictures;
    range.to = breakpoints[most_pictures - 1].at;
    breakpoints.resize(most_pictures - 1);
  }
  std::vector<ActionSet> previous;
  for (const PolicyInterval& interval : policy_gallery(question.world, range, breakpoints, monitor)) {
    World world = varied.parameter.with(question.world, (interval.from + interval.to) / 2);
    world.display.labels = CellLabels::row_column;
    auto problem = std::make_shared<const Problem>(std::move(world), Settings());
    auto truth = std::make_shared<const Solution>(interval.solution);
    Panel& panel =
        gallery.pictures
            .emplace_back(Gallery::Picture{interval.from, interval.to, {{.problem = problem, .truth = truth}}})
            .panel;
    panel.view = ViewId::policy;
    panel.shades = gallery_shades(*problem->model);
    for (State state = 0; state < std::ssize(previous); ++state)
      if (previous[state] != interval.best[state]) gallery.pictures.back().changed.push_back(state);
    previous = interval.best;
  }
  return gallery;
}

void map_phases(const ParameterQuestion& question, const Monitor& monitor,
                const std::function<void(PhasePicture)>& publish) {
  const SliderParameter& across = question.sliders[0];
  const SliderParameter& up = question.sliders[1];
  const int side = question.world.map.size() <= most_cells_at_once ? 128 : 32;
  // Each pixel can have a policy of its own, in the map under way and in the last two that were shown.
  require_memory("a phase map", question.world,
                 3.0 * side * side * sizeof(ActionSet) + jobs_at_once(32) * bytes_to_solve_exactly);
  const auto show = [&](const PhaseMap& map) { publish({map, across.axis(), up.axis(), question.colouring}); };
  show(phase_map(question.world, {across.parameter, across.samples(side)}, {up.parameter, up.samples(side)},
                 {question.cell, show}, monitor));
}

std::optional<Crossing> next_crossing(const World& world, const SliderParameter& varied,
                                      std::span<const Breakpoint> breakpoints, int direction) {
  std::vector<const Breakpoint*> ahead;
  for (const Breakpoint& breakpoint : breakpoints)
    if (direction * (breakpoint.at - varied.parameter.get(world)) >= 0) ahead.push_back(&breakpoint);
  if (ahead.empty()) return {};
  if (direction < 0) std::ranges::reverse(ahead);
  const double limit = ahead.size() > 1 ? ahead[1]->at : direction > 0 ? varied.scale.highest() : varied.scale.lowest();
  return Crossing{varied.parameter.with(world, round_number_past(ahead[0]->at, limit)), varied.parameter, *ahead[0]};
}

Remark describe_crossing(const Crossing& crossing, const Monitor& monitor) {
  const Breakpoint& breakpoint = crossing.breakpoint;
  const State cell =
      crossing.cell && breakpoint.change_of(*crossing.cell) ? *crossing.cell : breakpoint.cells.front().state;
  const Side side = crossing.parameter.get(crossing.world) < breakpoint.at ? Side::below : Side::above;
  Remark remark{fmt::format("Cell {}: {}.", cell_label(crossing.world, cell),
                            describe_breakpoint(crossing.world, crossing.parameter, breakpoint, cell, side, monitor))};
  for (const CellChange& change : breakpoint.cells) remark.cells.push_back(change.state);
  return remark;
}

Remark describe_mapping(const World& plain, const World& mapped, const Monitor& monitor) {
  const Model before(plain);
  const Model after(mapped);
  const Solution old_values = solve_with_greedy_actions(before, nullptr, default_tolerance, monitor);
  const Solution new_values = solve_with_greedy_actions(after, nullptr, default_tolerance, monitor);
  Remark remark;
  for (const State state : before.states()) {
    const Greedy& was = old_values.greedy[state];
    const Greedy& is = new_values.greedy[state];
    // Two actions that differ by a hair can count as tied on one scale of rewards and not on another.
    const bool is_near = old_values.margin || new_values.margin || was.undecided || is.undecided;
    if (is_near ? !was.possible.contains(is.possible) && !is.possible.contains(was.possible)
                : was.possible != is.possible)
      remark.cells.push_back(state);
  }
  remark.text = remark.cells.empty() ? "The values have changed, and the optimal policy has not."
                                     : fmt::format(
                                           "The best actions have changed in {}: a shift is paid on every step, so it "
                                           "rewards ending sooner or later.",
                                           count_of(std::ssize(remark.cells), "cell"));
  return remark;
}

}  // namespace gridsweep
