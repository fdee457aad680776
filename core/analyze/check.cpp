#include "core/analyze/check.hpp"

#include <algorithm>
#include <cctype>

#include "core/analyze/check_search.hpp"
#include "core/io/input_error.hpp"
#include "core/model/backup.hpp"
#include "core/solve/method.hpp"

namespace gridsweep {
namespace {

constexpr std::size_t most_explanations = 6;

std::vector<State> mismatches_of(const TableView& view, const Values& expected) {
  std::vector<State> states;
  for (State state = 0; state < std::ssize(expected); ++state)
    if (!view.agrees(state, expected[state])) states.push_back(state);
  return states;
}

void compare(const Problem& problem, const TableView& view, CheckResult& result, const Monitor& monitor) {
  const Model& model = *problem.model;
  result.flip = view.reading().flip;
  result.mismatches = mismatches_of(view, result.expected);
  result.filled = result.expected;
  for (State state = 0; state < model.size(); ++state) {
    const TableEntry entry = result.given.emplace_back(view.at(state));
    if (entry.is_blank()) continue;
    result.filled[state] = entry.value;
    ++result.compared;
  }
  result.residuals.assign(model.size(), std::numeric_limits<double>::quiet_NaN());
  for (State state = 0; state < model.size(); ++state) {
    if (state % 4096 == 0) monitor.check();
    if (result.given[state].is_blank()) continue;
    const double backed_up = backup(model, state, result.filled, problem.evaluated_policy());
    result.residuals[state] = backed_up == result.filled[state] ? 0 : backed_up - result.filled[state];
  }
  if (!result.mismatches.empty())
    result.likely_source =
        std::ranges::max(result.mismatches, {}, [&](State state) { return distance(result.residuals[state], 0); });
}

/// Keeps the simplest, and one for each combination of causes: a symmetric world fits under several flips.
void keep_distinct(std::vector<Diagnosis>& explanations) {
  std::ranges::stable_sort(explanations, {}, [](const Diagnosis& explanation) { return explanation.causes.size(); });
  std::vector<Diagnosis> kept;
  for (Diagnosis& explanation : explanations) {
    const auto is_alike = [&](const Diagnosis& other) {
      return std::ranges::equal(other.causes, explanation.causes, {}, &Cause::kind, &Cause::kind);
    };
    if (kept.size() < most_explanations && std::ranges::none_of(kept, is_alike)) kept.push_back(std::move(explanation));
  }
  explanations = std::move(kept);
}

}  // namespace

std::string Diagnosis::text() const {
  std::string sentence;
  for (const Cause& cause : causes) sentence += (sentence.empty() ? "" : "; and ") + cause.text;
  if (!sentence.empty()) sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
  return sentence + '.';
}

CheckResult check_table(const Scenario& scenario, const ValueTable& table, const Monitor& monitor,
                        std::chrono::milliseconds time_limit) {
  const auto problem = std::make_shared<const Problem>(scenario.world, scenario.settings, monitor);
  std::vector<TableView> views;
  for (std::size_t flip = 0; flip < flip_names.size(); ++flip) {
    monitor.check();
    if (auto view = TableView::make(table, *problem->model, static_cast<Flip>(flip))) views.push_back(std::move(*view));
  }
  if (views.empty())
    throw InputError("the table's numbers fall on walls; give one row of values for each row of the world");

  CheckResult result{.expected = values_of(problem, scenario.sweep, monitor)};
  const bool lies_straight = views[0].reading().flip == Flip::none;
  const auto wrong_cells = [&](const TableView& view) { return mismatches_of(view, result.expected).size(); };
  compare(*problem, lies_straight ? views[0] : *std::ranges::min_element(views, {}, wrong_cells), result, monitor);
  if (lies_straight && result.mismatches.empty()) return result;

  const auto deadline = std::chrono::steady_clock::now() + time_limit;
  const Monitor limited{[&] {
    result.ran_out_of_time = std::chrono::steady_clock::now() >= deadline;
    return result.ran_out_of_time || (monitor.cancelled && monitor.cancelled());
  }};
  try {
    search_explanations(scenario, views, limited, result.explanations);
  } catch (const Cancelled&) {
    if (!result.ran_out_of_time) throw;
  }
  keep_distinct(result.explanations);
  result.verdict = result.explanations.empty() ? Verdict::unexplained : Verdict::explained;
  return result;
}

}  // namespace gridsweep
