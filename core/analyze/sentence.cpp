#include "core/analyze/sentence.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/analyze/route.hpp"
#include "core/analyze/warm_solver.hpp"
#include "core/exact/choose.hpp"

namespace gridsweep {
namespace {

/// Differences below this share are not worth a clause.
constexpr double least_difference = 1e-4;

struct Outlook {
  double value;
  Absorption absorption;
};

/// Both policies are followed in the same world, that of the breakpoint, so that only the policy differs.
Outlook outlook(const World& world, Parameter parameter, const Breakpoint& breakpoint, State state, Side side,
                const Monitor& monitor) {
  const double reach = (breakpoint.diverges ? 1e-7 : 1e-8) * std::max(1.0, std::abs(breakpoint.at));
  const double x =
      std::clamp(breakpoint.at + (side == Side::below ? -reach : reach), parameter.lowest(), parameter.highest());
  const Model model(parameter.with(world, x));
  Optimal optimal = WarmSolver().solve(model, monitor);
  for (const CellChange& change : breakpoint.cells)
    optimal.best[change.state] = side == Side::below ? change.before : change.after;
  for (ActionSet& best : optimal.best)
    if (best.empty()) best = ActionSet(Action::up);
  std::vector<ActionSet> followed;
  for (const Action action : choose_policy(model, optimal.solution, optimal.best, monitor))
    followed.emplace_back(action);
  return {optimal.solution.values[state],
          absorption_of(Model(parameter.with(world, breakpoint.at)), followed, state, monitor)};
}

/// With the fewest decimals, from `least` on, that tell the two apart.
std::pair<std::string, std::string> told_apart(double a, double b, int least) {
  for (int decimals = least;; ++decimals) {
    std::pair texts{fmt::format("{:.{}f}", a, decimals), fmt::format("{:.{}f}", b, decimals)};
    if (texts.first != texts.second || decimals == 6) return texts;
  }
}

std::string with_minus(const std::string& number) {
  return number.starts_with('-') ? "−" + number.substr(1) : number;
}

std::string turn(ActionSet actions) {
  if (actions == ActionSet(Action::stay)) return "stays";
  std::string words = "turns ";
  for (const Action action : actions)
    words += fmt::format("{}{}", action == actions.first() ? "" : " or ", action_names[action]);
  return words;
}

std::string length_clause(const Absorption& here, const Absorption& there) {
  if (here.endless > 0 || there.endless > 0 || std::abs(here.steps - there.steps) <= least_difference * there.steps)
    return {};
  const auto is_whole = [](double steps) { return std::abs(steps - std::round(steps)) < 1e-9; };
  const auto [own, other] = told_apart(here.steps, there.steps, is_whole(here.steps) && is_whole(there.steps) ? 0 : 1);
  return fmt::format("a {} way ({} step{}, not {})", here.steps < there.steps ? "shorter" : "longer", own,
                     own == "1" ? "" : "s", other);
}

/// Names the end whose probability grows the most.
std::string ending_clause(const World& world, const Absorption& here, const Absorption& there) {
  const auto place = [&](KindId kind) { return definite_name_of(world, kind); };
  const auto is_sure = [](double probability) { return probability > 1 - 1e-9; };
  std::string verb = "never ends";
  double own = here.endless;
  double other = there.endless;
  for (std::size_t kind = 0; kind < here.ends_at.size(); ++kind) {
    if (here.ends_at[kind] - there.ends_at[kind] <= own - other) continue;
    own = here.ends_at[kind];
    other = there.ends_at[kind];
    verb = "ends at " + place(kind);
  }
  if (own - other <= least_difference) return {};
  if (is_sure(own - other)) {
    if (there.likeliest_end)
      return fmt::format("{} instead of {}at {}", verb, here.likeliest_end ? "" : "ending ",
                         place(*there.likeliest_end));
    return verb + " instead of going on for ever";
  }
  // A probability that is neither 0 nor 1 must not be rounded to either.
  const auto is_extreme = [&](double probability) {
    return probability > 1e-9 && !is_sure(probability) && std::abs(probability - 0.5) > 0.495;
  };
  const auto [first, second] = told_apart(100 * own, 100 * other, is_extreme(own) || is_extreme(other) ? 2 : 0);
  return fmt::format("{} {}% of the time, not {}%", verb, first, second);
}

std::string worth(double value) {
  if (std::isfinite(value)) return "has a finite value";
  if (std::isnan(value)) return "has no value, since its total never settles";
  return value > 0 ? "is worth +∞, since it can reach a loop that gains"
                   : "is worth −∞, since it risks a loop that loses";
}

}  // namespace

std::string describe_breakpoint(const World& world, Parameter parameter, const Breakpoint& breakpoint, State state,
                                Side side, const Monitor& monitor) {
  const bool below = side == Side::below;
  const std::string opening =
      fmt::format("{} {} this cell ", below ? "below" : "above", with_minus(fmt::format("{:.6g}", breakpoint.at)));
  const CellChange* change = breakpoint.change_of(state);
  if (!change) return opening + "acts as before";
  const Outlook here = outlook(world, parameter, breakpoint, state, side, monitor);
  const Outlook there = outlook(world, parameter, breakpoint, state, below ? Side::above : Side::below, monitor);
  if (!std::isfinite(here.value)) return opening + worth(here.value);
  if (!std::isfinite(there.value)) return opening + worth(here.value) + "; on the other side it " + worth(there.value);

  const std::string length = length_clause(here.absorption, there.absorption);
  const std::string ending = ending_clause(world, here.absorption, there.absorption);
  std::string sentence = opening + turn(below ? change->before : change->after);
  if (length.empty() && ending.empty()) return sentence;
  return sentence + ", on " + (length.empty() ? "a way" : length) + (ending.empty() ? "" : " that " + ending);
}

}  // namespace gridsweep
