#include "core/analyze/check_reading.hpp"

#include <algorithm>
#include <set>

#include "core/model/backup.hpp"

namespace gridsweep {
namespace {

/// Beyond its rounding, a value may be off by this much of 1 + |value|: single precision, or a solver's usual
/// tolerance.
constexpr double solver_error = 1e-6;
constexpr std::size_t half_sample = 48;

constexpr std::array<std::string_view, 8> flip_texts = {
    "",
    "the grid is flipped top to bottom",
    "the grid is flipped left to right",
    "the grid is flipped both ways, which is a half turn",
    "the grid is transposed",
    "the grid is transposed and flipped, as when it is indexed [x][y] from the bottom left",
    "the grid is transposed and flipped, a quarter turn to the left",
    "the grid is transposed about its other diagonal"};

/// Where the table has a cell of the map.
Cell place_in_table(Cell cell, int rows, int columns, Flip flip) {
  const auto bits = static_cast<unsigned>(flip);
  if ((bits & 1U) != 0) cell.row = rows - 1 - cell.row;
  if ((bits & 2U) != 0) cell.column = columns - 1 - cell.column;
  return (bits & 4U) != 0 ? Cell{cell.column, cell.row} : cell;
}

}  // namespace

std::vector<Cause> Reading::causes() const {
  std::vector<Cause> causes;
  if (flip != Flip::none)
    causes.push_back({Cause::Kind::flip, std::string(flip_texts[static_cast<std::size_t>(flip)])});
  if (terminals == Terminals::reward)
    causes.push_back({Cause::Kind::printing, "terminals are printed with their reward, not their value"});
  if (terminals == Terminals::zero)
    causes.push_back({Cause::Kind::printing, "terminals are printed as 0, not with their value"});
  if (truncated) causes.push_back({Cause::Kind::printing, "digits are cut off, not rounded"});
  return causes;
}

std::optional<TableView> TableView::make(const ValueTable& table, const Model& model, Flip flip) {
  const auto& map = model.map();
  const bool swaps = flip >= Flip::transposed;
  if (table.rows() != (swaps ? map.columns() : map.rows()) || table.columns() != (swaps ? map.rows() : map.columns()))
    return {};

  TableView view(table, model, flip);
  std::vector<State> known;
  std::optional<double> on_walls;
  for (State state = 0; state < model.size(); ++state) {
    const double value = table[place_in_table(map.cell(state), map.rows(), map.columns(), flip)].value;
    if (std::isnan(value)) continue;
    if (model.is_state(state)) {
      known.push_back(state);
      continue;
    }
    // Arrays hold some filler on walls. Anything else there would be a value that the flip excuses from the comparison.
    const bool is_filler = value == on_walls.value_or(value) && (value == std::round(value));
    if (flip != Flip::none && model.role(state) == Role::wall && !is_filler) return {};
    if (model.role(state) == Role::wall) on_walls = value;
  }
  if (known.empty()) return {};

  // The largest values tell the most, since far from any reward all candidates print the same.
  const auto leaders = static_cast<std::ptrdiff_t>(std::min(half_sample, known.size()));
  std::ranges::partial_sort(known, known.begin() + leaders, [&](State a, State b) {
    return std::pair(-std::abs(view.at(a).value), a) < std::pair(-std::abs(view.at(b).value), b);
  });
  view.sample_.assign(known.begin(), known.begin() + leaders);
  for (std::size_t i = leaders; i < known.size(); i += 1 + known.size() / half_sample) view.sample_.push_back(known[i]);
  view.neighbours_ = std::make_shared<Values>();
  return view;
}

TableView TableView::printed(Reading::Terminals terminals, bool truncated) const {
  TableView view = *this;
  view.reading_ = {reading_.flip, terminals, truncated};
  return view;
}

TableEntry TableView::at(State state) const {
  const auto& map = model_->map();
  return model_->is_state(state) ? (*table_)[place_in_table(map.cell(state), map.rows(), map.columns(), reading_.flip)]
                                 : TableEntry{};
}

double TableView::slack(const TableEntry& entry) const {
  return entry.rounding * (reading_.truncated ? 2 : 1) + solver_error * (1 + std::abs(entry.value));
}

bool TableView::agrees(State state, double value) const {
  const TableEntry entry = at(state);
  if (entry.is_blank()) return true;
  if (model_->role(state) == Role::terminal && reading_.terminals != Reading::Terminals::value)
    value = reading_.terminals == Reading::Terminals::zero ? 0 : own_reward(model_->world().kind(state));
  if (!std::isfinite(entry.value) || !std::isfinite(value)) return value == entry.value;
  if (!reading_.truncated) return std::abs(value - entry.value) <= slack(entry);
  const double cut = entry.value == 0 ? std::abs(value) : entry.value > 0 ? value - entry.value : entry.value - value;
  const double error = slack({entry.value});
  return cut >= -error && cut <= std::max(error, 2 * entry.rounding - error);
}

bool TableView::agrees(const Values& values) const {
  if (!agrees(suspect_, values[suspect_])) return false;
  for (State state = 0; state < model_->size(); ++state) {
    if (agrees(state, values[state])) continue;
    suspect_ = state;
    return false;
  }
  return true;
}

std::optional<TableView::Residual> TableView::residual(const Model& model, const Policy* policy, State state) const {
  const auto is_known = [&](State cell) {
    return std::isfinite(at(cell).value) &&
           (reading_.terminals == Reading::Terminals::value || model_->role(cell) != Role::terminal);
  };
  if (!is_known(state)) return {};
  Values& values = *neighbours_;
  values.resize(model.size());
  bool is_complete = true;
  double neighbour_slack = 0;
  const Step step(model, state);
  for (const Action action : model.actions()) {
    step.for_each_outcome(action, [&](const Outcome& outcome) {
      if (outcome.next == episode_end) return;
      const bool is_terminal = model.role(outcome.next) == Role::terminal;
      is_complete &= is_terminal || is_known(outcome.next);
      values[outcome.next] = is_terminal ? model.on_leave(outcome.next) : at(outcome.next).value;
      if (!is_terminal) neighbour_slack = std::max(neighbour_slack, slack(at(outcome.next)));
    });
  }
  if (!is_complete) return {};
  return Residual{std::abs(backup(model, state, values, policy) - at(state).value),
                  slack(at(state)) + model.gamma() * neighbour_slack};
}

bool TableView::could_solve(const Model& model, const Policy* policy) const {
  return std::ranges::all_of(sample_, [&](State state) {
    const auto found = residual(model, policy, state);
    return !found || found->size <= found->allowed;
  });
}

std::optional<double> TableView::misfit(const Model& model, const Policy* policy) const {
  // One free number could be made to fit one or two equations whatever they said.
  constexpr int fewest_equations = 3;
  double sum = 0;
  int equations = 0;
  for (const State state : sample_) {
    const auto found = model.role(state) == Role::terminal ? std::nullopt : residual(model, policy, state);
    if (!found) continue;
    sum += found->size * found->size;
    ++equations;
  }
  return equations >= fewest_equations ? std::optional(sum) : std::nullopt;
}

std::size_t TableView::variety() const {
  std::set<double> values;
  for (const State state : sample_)
    if (model_->role(state) != Role::terminal) values.insert(at(state).value);
  return values.size();
}

double TableView::scale() const {
  double largest = 0;
  for (const State state : sample_)
    if (const double value = at(state).value; std::isfinite(value)) largest = std::max(largest, std::abs(value));
  return largest;
}

}  // namespace gridsweep
