#include "core/analyze/check_mistakes.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gridsweep {
namespace {

using WrongBackups = std::vector<std::pair<std::string, double>>;

/// The usual ways to get one backup wrong on paper, and what each gives.
WrongBackups wrong_backups(const Sweeps& run, const Backup& right, const Values& read) {
  const Bellman& bellman = run.bellman();
  const State state = right.state;
  WrongBackups ways = {
      {"keeping the value of the sweep before", run.before()[state]},
      {"leaving out the discount γ", bellman.with({Parameter::Field::gamma}, 1)(state, read)},
      {"leaving out the slip", bellman.with({Parameter::Field::slip}, 0)(state, read)},
      {"leaving out the step reward", bellman.with(free_parameters(bellman.model->world()).back(), 0)(state, read)},
      {"changing the sign", -right.value}};
  if (right.probabilities) return ways;
  for (const Action action : bellman.model->actions())
    ways.emplace_back(fmt::format("taking {}, which is not the best action", action_names[action]), right.q[action]);
  return ways;
}

/// Naming the cell takes some bits, and so does its number, the more the further it is off.
/// A number in a cell that should still have its start value takes the most: a later sweep has likelier reached it.
Mistake with_bits(Mistake mistake, const TableView& view, bool should_be_at_start = false) {
  const double off = distance(mistake.given, mistake.expected) / (view.finest_rounding() + solver_slack(0));
  const double numbers = should_be_at_start ? 2e3 : std::min(1e3, off);
  mistake.bits = std::log2(view.cells().size()) + (mistake.cause.empty() ? 4 + std::log2(1 + numbers) : 3);
  return mistake;
}

struct Sides {
  bool is_above = false;
  bool is_below = false;

  bool agrees() const { return !is_above && !is_below; }
};

/// Where the run ends against the table, if its latest sweep had written `value` in the cell.
Sides outcome_of(const TableView& view, const Sweeps& run, std::int64_t last, State state, double value) {
  Sweeps rest = run.amended([&](State cell, double right, const Values&) { return cell == state ? value : right; });
  while (rest.count() < last) rest.advance();
  Sides sides;
  for (const State cell : view.cells())
    if (!view.agrees(cell, rest.values()[cell]))
      (rest.values()[cell] > view.at(cell).value ? sides.is_above : sides.is_below) = true;
  return sides;
}

/// Every later value rises with this one, so bisection finds the number that gives the table, if one does.
std::optional<double> bisect(double lowest, double highest, const std::function<Sides(double)>& outcome) {
  if (outcome(lowest).is_above || outcome(highest).is_below) return {};
  for (int round = 0; round < 40; ++round) {
    const double middle = (lowest + highest) / 2;
    const Sides sides = outcome(middle);
    if (sides.is_above && sides.is_below) return {};
    (sides.is_above ? highest : lowest) = middle;
    if (!sides.agrees()) continue;
    for (const double unit : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5})
      if (const double shorter = std::round(middle * unit) / unit; outcome(shorter).agrees()) return shorter;
    return middle;
  }
  return {};
}

}  // namespace

std::vector<Mistake> mistakes_in_limit(const TableView& view, const Bellman& bellman, const Values& values,
                                       const std::vector<State>& wrong) {
  std::vector<Mistake> mistakes;
  for (const State state : wrong) {
    mistakes.push_back(with_bits(
        {0, view.at(state).value, view.as_printed(state, values[state]), bellman.recorded(state, values)}, view));
  }
  return mistakes;
}

std::optional<std::vector<Mistake>> mistakes_in_sweep(const TableView& view, const Sweeps& run, std::size_t most) {
  std::vector<Mistake> mistakes;
  bool has_too_many = false;
  const Values start = run.bellman().problem->start_values();
  run.amended([&](State state, double value, const Values& read) {
    const double given = view.at(state).value;
    // A cell that reads a wrong number also reads that number's rounding, which coarse numbers cannot be allowed.
    const double slack = view.slack(state) <= view.scale() / 20 ? 2 * view.slack(state) : solver_slack(value);
    const bool reads_mistake = value != run.values()[state] && !view.at(state).is_blank();
    if (reads_mistake ? std::abs(given - value) <= slack : view.agrees(state, value)) return value;
    has_too_many |= mistakes.size() == most;
    if (has_too_many) return value;
    Mistake mistake{run.count(), given, view.as_printed(state, value), run.bellman().recorded(state, read)};
    const WrongBackups ways = wrong_backups(run, mistake.backup, read);
    const auto way = std::ranges::find_if(ways, [&](const auto& each) { return view.agrees(state, each.second); });
    if (way != ways.end()) mistake.cause = way->first;
    mistakes.push_back(with_bits(std::move(mistake), view, value == start[state]));
    return way != ways.end() ? way->second : std::isfinite(given) ? given : value;
  });
  return has_too_many ? std::nullopt : std::optional(std::move(mistakes));
}

std::optional<Mistake> spreading_mistake(const TableView& view, const Sweeps& run, std::int64_t last) {
  std::optional<Mistake> simplest;
  const double reach = 2 * (view.scale() + largest_reward(run.bellman().model->world()));
  run.amended([&](State state, double value, const Values& read) {
    const auto outcome = [&](double written) { return outcome_of(view, run, last, state, written); };
    const std::optional<double> written = bisect(value - reach, value + reach, outcome);
    if (!written) return value;
    Mistake mistake{run.count(), *written, value, run.bellman().recorded(state, read)};
    const WrongBackups ways = wrong_backups(run, mistake.backup, read);
    const auto way = std::ranges::find_if(ways, [&](const auto& each) { return outcome(each.second).agrees(); });
    if (way != ways.end()) std::tie(mistake.cause, mistake.given) = *way;
    mistake = with_bits(std::move(mistake), view);
    mistake.bits += static_cast<double>(last - run.count());
    if (!simplest || mistake.bits < simplest->bits) simplest = std::move(mistake);
    return value;
  });
  return simplest;
}

}  // namespace gridsweep
