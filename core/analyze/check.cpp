#include "core/analyze/check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/analyze/check_search.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

/// The values of a scenario, with no table yet.
CheckResult solved(const Scenario& scenario, const Monitor& monitor) {
  CheckResult result{.scenario = scenario, .bellman = Bellman(scenario, monitor)};
  if (scenario.sweep.value_or(0) == 0 || !Sweeps::can_follow(scenario) ||
      scenario.settings.order == Order::prioritized) {
    result.expected = values_of(scenario, result.bellman, monitor);
    return result;
  }
  Sweeps run(scenario, result.bellman);
  while (run.count() < scenario.sweep) {
    monitor.check();
    run.advance();
  }
  result.expected = run.values();
  result.before = run.before();
  if (scenario.settings.order == Order::synchronous) return result;
  result.turns.resize(result.before.size());
  run.amended([&, turn = 0](State state, double value, const Values&) mutable {
    result.turns[state] = ++turn;
    return value;
  });
  return result;
}

void add_residuals(CheckResult& result, const Monitor& monitor) {
  result.residuals.assign(result.filled.size(), std::numeric_limits<double>::quiet_NaN());
  std::vector<State> states = result.bellman.model->states();
  if (!result.turns.empty()) std::ranges::sort(states, {}, [&](State state) { return result.turns[state]; });
  Values read = result.before.empty() ? result.filled : result.before;
  const bool has_backups = !result.scenario.sweep || !result.before.empty();
  for (const State state : states) {
    if (state % 4096 == 0) monitor.check();
    const double own = result.filled[state];
    const double backed_up = has_backups ? result.bellman(state, read) : result.expected[state];
    if (!result.given[state].is_blank()) result.residuals[state] = backed_up == own ? 0 : backed_up - own;
    if (!result.turns.empty()) read[state] = own;
  }
}

void compare(const TableView& view, CheckResult& result, const Monitor& monitor) {
  const Model& model = *result.bellman.model;
  result.flip = view.reading().flip;
  result.mismatches = view.mismatches(result.expected);
  const bool says_nothing = result.mismatches.empty() && view.is_too_coarse(result.expected);
  result.has_only_terminals = says_nothing && view.unknowns() == 0;
  result.too_few_digits = says_nothing && !result.has_only_terminals;
  result.filled = result.expected;
  result.given.resize(model.size());
  for (const State state : view.cells()) {
    const double expected = result.expected[state];
    result.given[state] = view.at(state);
    if (view.as_printed(state, expected) == expected) result.filled[state] = view.at(state).value;
    if (result.too_few_digits && distance(result.filled[state], expected) > solver_slack(expected))
      result.mismatches.push_back(state);
  }
  result.is_all_zeros = std::ranges::all_of(view.cells(), [&](State state) { return view.at(state).value == 0; });
  result.compared = static_cast<int>(view.cells().size());
  result.blanks = static_cast<int>(model.states().size()) - result.compared;
  add_residuals(result, monitor);
  if (!result.mismatches.empty())
    result.likely_source =
        std::ranges::max(result.mismatches, {}, [&](State state) { return distance(result.residuals[state], 0); });
}

/// Naming a wrong cell does not explain it. That takes a change, or what went wrong in the cell, and few exceptions.
bool explains(const Diagnosis& diagnosis, const TableView& view) {
  const auto has_cause = [&](const Mistake& mistake) {
    return !mistake.cause.empty() || mistake.sweep < diagnosis.scenario.sweep.value_or(0);
  };
  return diagnosis.mistakes.size() <= std::max<std::size_t>(1, view.unknowns() / 4) &&
         (!diagnosis.causes.empty() || std::ranges::all_of(diagnosis.mistakes, has_cause));
}

/// One view for each flip that the table allows.
std::vector<TableView> views_of(const ValueTable& table, const Model& model, const Monitor& monitor) {
  std::vector<TableView> views;
  for (std::size_t flip = 0; flip < flip_names.size(); ++flip) {
    monitor.check();
    if (auto view = TableView::make(table, model, static_cast<Flip>(flip))) views.push_back(std::move(*view));
  }
  return views;
}

CheckResult explained(const CheckResult& given, const std::vector<TableView>& views, const Monitor& monitor,
                      std::chrono::steady_clock::time_point deadline, bool only_right_runs) {
  bool ran_out_of_time = false;
  const Monitor limited{[&] {
    ran_out_of_time = std::chrono::steady_clock::now() >= deadline;
    return ran_out_of_time || (monitor.cancelled && monitor.cancelled());
  }};
  Findings findings(only_right_runs);
  try {
    search_explanations(given.scenario, given.expected, views, limited, findings);
  } catch (const Cancelled&) {
    if (!ran_out_of_time) throw;
  }

  std::vector<Diagnosis> found = findings.simplest();
  // Where no number is wrong, no cell is an exception, and nothing is nearer.
  const bool has_no_wrong_number = views[0].reading().flip == Flip::none && views[0].mismatches(given.expected, 0);
  if (has_no_wrong_number) std::erase_if(found, [](const Diagnosis& each) { return !each.mistakes.empty(); });
  const bool has_exceptions = !found.empty() && !found[0].mistakes.empty();
  CheckResult result = has_exceptions && !found[0].causes.empty() ? solved(found[0].scenario, monitor) : given;
  if (has_exceptions) {
    const Reading& reading = found[0].reading;
    const auto flip_of = [](const TableView& view) { return view.reading().flip; };
    compare(std::ranges::find(views, reading.flip, flip_of)->printed(reading), result, monitor);
    if (found[0].mistakes[0].sweep > 0) result.likely_source = found[0].mistakes[0].backup.state;
  } else {
    const auto wrong_cells = [&](const TableView& view) { return view.mismatches(given.expected).size(); };
    compare(views[0].reading().flip == Flip::none ? views[0] : *std::ranges::min_element(views, {}, wrong_cells),
            result, monitor);
  }
  result.ran_out_of_time = ran_out_of_time;
  result.verdict = Verdict::unexplained;
  if (found.empty()) {
    if (!has_no_wrong_number && findings.nearest() && !findings.nearest()->causes.empty())
      result.nearest = findings.nearest();
  } else if (explains(found[0], views[0])) {
    result.verdict = Verdict::explained;
    result.too_few_digits = false;
    result.explanations = std::move(found);
  } else {
    result.nearest = std::move(found[0]);
  }
  return result;
}

CheckResult checked(CheckResult given, const PrintedTable& table, const Monitor& monitor,
                    std::chrono::steady_clock::time_point deadline, bool only_right_runs = false) {
  const auto model = given.bellman.model;
  for (const auto& [values, meaning] : table.layouts) {
    const auto view = TableView::make(values, *model, Flip::none);
    if (!view || !view->mismatches(given.expected, 0) || view->is_too_coarse(given.expected)) continue;
    compare(*view, given, monitor);
    given.layout = meaning;
    return given;
  }

  const auto rank = [](const CheckResult& result) {
    return std::tuple(!result.best(), result.best() && result.best()->distance > 0,
                      result.best() ? result.best()->bits() : 0, result.mismatches.size());
  };
  std::optional<CheckResult> best;
  for (const auto& [values, meaning] : table.layouts) {
    const std::vector<TableView> views = views_of(values, *model, monitor);
    if (views.empty()) continue;
    CheckResult result = explained(given, views, monitor, deadline, only_right_runs);
    result.layout = meaning;
    if (!best || rank(result) < rank(*best)) best = std::move(result);
  }
  if (!best) throw InputError("the table's numbers fall on walls; give one row of values for each row of the world");
  return std::move(*best);
}

/// Whether the table is the limit or a sweep on the way to it, wrong cells aside.
bool is_of_right_run(const CheckResult& result) {
  return result.verdict == Verdict::match || std::ranges::any_of(result.explanations, &Diagnosis::is_right_run);
}

}  // namespace

std::optional<Backup> CheckResult::backup(State state) const {
  if (!bellman.model->is_state(state) || (scenario.sweep && before.empty())) return {};
  if (turns.empty()) return bellman.recorded(state, scenario.sweep ? before : filled);
  Values read = before;
  for (std::size_t cell = 0; cell < read.size(); ++cell)
    if (turns[cell] < turns[state]) read[cell] = filled[cell];
  return bellman.recorded(state, read);
}

std::string CheckResult::headline() const {
  if (verdict == Verdict::match)
    return fmt::format("your table matches in all {}{}.", counted(compared, "cell"),
                       blanks > 0 ? " that it gives" : "");
  if (has_only_terminals) return "your table gives only terminals.";
  if (is_all_zeros) return "your table holds nothing but zeros, like V₀.";
  if (too_few_digits) return "your table has too few digits to tell.";
  const std::size_t wrong = mismatches.size();
  if (wrong == 0) return "your table has its rows and columns swapped.";
  const bool is_other = !mistakes().empty() && !best()->causes.empty();
  return fmt::format(
      "{} of {} differ{}{}.", wrong, counted(compared, "cell"), wrong == 1 ? "s" : "",
      !is_other ? "" : " from " + (scenario.sweep ? values_after(*scenario.sweep) : "the values named below"));
}

std::string CheckResult::lead() const {
  if (verdict == Verdict::match) return "Each number is right to its own rounding.";
  if (has_only_terminals) return "Give the values of other cells too.";
  if (too_few_digits || is_all_zeros) {
    double largest = 0;
    for (const State state : mismatches)
      if (std::abs(expected[state]) > std::abs(largest)) largest = expected[state];
    return is_all_zeros
               ? fmt::format("The right values reach {:.2g}.", largest)
               : fmt::format("Its rounding hides the right values, which reach {:.3g}; print more digits.", largest);
  }
  if (!best() && std::ranges::any_of(mismatches, [&](State state) { return given[state].is_nan; }))
    return "A nan is a wrong value, as when a run has diverged; write - to leave a cell out.";
  if (!best()) return "None of the usual causes gives your table.";
  if (!mistakes().empty()) return "This fits the most cells:";
  if (nearest)
    return fmt::format("No usual cause is sure to be yours. This comes within {:.2g} of every number:",
                       nearest->distance * 1.05);
  if (best()->distance > 0) return "The differences are small:";
  return explanations.size() == 1 ? "This gives exactly your table:" : "Each of these gives exactly your table:";
}

std::vector<CheckResult> check_tables(const Scenario& scenario, std::span<const PrintedTable> tables,
                                      const Monitor& monitor, std::chrono::milliseconds time_limit) {
  const CheckResult given = solved(scenario, monitor);
  const auto deadline = std::chrono::steady_clock::now() + time_limit;
  std::vector<CheckResult> results(tables.size());
  // The last table matters most, so it goes first, and no table may use up the time of the others.
  for (std::size_t i = tables.size(); i-- > 0;) {
    const auto now = std::chrono::steady_clock::now();
    const auto until = i > 0 ? now + (deadline - now) / 2 : deadline;
    results[i] = checked(given, tables[i], monitor, until);
    // Another world would show in the next table too. Where it does not, a wrong cell is the better account.
    const Diagnosis* best = results[i].best();
    if (!best || best->scenario.world == scenario.world || i + 1 == tables.size() || !is_of_right_run(results[i + 1]))
      continue;
    if (CheckResult other = checked(given, tables[i], monitor, until, true); other.verdict == Verdict::explained)
      results[i] = std::move(other);
  }
  return results;
}

std::size_t deciding_table(std::span<const CheckResult> results) {
  for (std::size_t i = 0; i + 1 < results.size(); ++i) {
    // A log may well begin with V₀.
    const CheckResult& result = results[i];
    const bool is_excused =
        (result.verdict == Verdict::unexplained && result.ran_out_of_time) || (i == 0 && result.is_all_zeros);
    if (!result.mistakes().empty() || (!is_of_right_run(result) && !is_excused)) return i;
  }
  return results.size() - 1;
}

std::string values_after(std::int64_t sweep) {
  constexpr std::string_view subscripts = "₀₁₂₃₄₅₆₇₈₉";
  std::string name = "V";
  for (const char digit : std::to_string(sweep)) name += subscripts.substr(3 * (digit - '0'), 3);
  return name;
}

}  // namespace gridsweep
