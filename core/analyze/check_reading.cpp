#include "core/analyze/check_reading.hpp"

#include <algorithm>

namespace gridsweep {
namespace {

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

double solver_slack(double value) {
  return std::isfinite(value) ? 1e-6 * (1 + std::abs(value)) : 0;
}

std::vector<Cause> Reading::causes() const {
  std::vector<Cause> causes;
  if (flip != Flip::none)
    causes.push_back({Cause::Kind::flip, std::string(flip_texts[static_cast<std::size_t>(flip)]),
                      flip == Flip::top_bottom || flip == Flip::transposed ? 4 : 4.5});
  if (negated) causes.push_back({Cause::Kind::costs, "these are costs, −V: every sign is the other way round", 3});
  if (terminals == Terminals::reward)
    causes.push_back({Cause::Kind::printing, "terminals are printed with their reward, not their value", 3});
  if (terminals == Terminals::zero)
    causes.push_back({Cause::Kind::printing, "terminals are printed as 0, not with their value", 3});
  if (truncated) causes.push_back({Cause::Kind::printing, "digits are cut off, not rounded"});
  return causes;
}

std::optional<TableView> TableView::make(const ValueTable& table, const Model& model, Flip flip) {
  const auto& map = model.map();
  const bool swaps = flip >= Flip::transposed;
  if (table.rows() != (swaps ? map.columns() : map.rows()) || table.columns() != (swaps ? map.rows() : map.columns()))
    return {};

  TableView view(table, model, flip);
  Cells& cells = *view.cells_;
  std::optional<double> on_walls;
  for (State state = 0; state < model.size(); ++state) {
    const auto [value, rounding, is_nan] = table[place_in_table(map.cell(state), map.rows(), map.columns(), flip)];
    if (std::isnan(value) && view.at(state).is_blank()) continue;
    if (model.is_state(state)) {
      cells.all.push_back(state);
      if (model.role(state) == Role::terminal) continue;
      ++cells.unknowns;
      if (!std::isfinite(value)) continue;
      cells.scale = std::max(cells.scale, std::abs(value));
      cells.finest_rounding = std::min(cells.finest_rounding, rounding);
      continue;
    }
    // Arrays hold some filler on walls. Anything else there would be a value that the flip excuses from the comparison.
    const bool is_filler = value == on_walls.value_or(value) && (value == std::round(value));
    if (flip != Flip::none && model.role(state) == Role::wall && !is_filler) return {};
    if (model.role(state) == Role::wall) on_walls = value;
  }
  if (cells.all.empty()) return {};

  // The largest values tell the most, since far from any reward all candidates print the same.
  std::vector<std::pair<double, State>> known;
  for (const State state : cells.all) known.emplace_back(-distance(view.at(state).value, 0), state);
  const std::size_t leaders = std::min(half_sample, known.size());
  std::ranges::nth_element(known, known.begin() + leaders - 1);
  for (std::size_t i = 0; i < known.size(); i += i < leaders ? 1 : 1 + known.size() / half_sample)
    cells.sample.push_back(known[i].second);
  // Many changes show only beside a terminal.
  for (std::size_t terminals = 0; const State state : cells.all) {
    if (known.size() <= half_sample || model.role(state) != Role::terminal || ++terminals > 6) continue;
    for (const Action action : {Action::stay, Action::up, Action::right, Action::down, Action::left}) {
      const Cell cell = map.cell(state) + action_offsets[action];
      if (map.contains(cell) && !view.at(map.state(cell)).is_blank() &&
          std::ranges::count(cells.sample, map.state(cell)) == 0)
        cells.sample.push_back(map.state(cell));
    }
  }
  return view;
}

TableView TableView::printed(Reading reading) const {
  TableView view = *this;
  view.reading_ = reading;
  view.reading_.flip = reading_.flip;
  return view;
}

TableEntry TableView::at(State state) const {
  if (!model_->is_state(state)) return {};
  const auto& map = model_->map();
  TableEntry entry = reading_.flip == Flip::none
                         ? (*table_)[state]
                         : (*table_)[place_in_table(map.cell(state), map.rows(), map.columns(), reading_.flip)];
  if (entry.is_nan && model_->role(state) == Role::terminal) return {};
  if (reading_.negated) entry.value = 0 - entry.value;
  return entry;
}

double TableView::slack(State state) const {
  const TableEntry entry = at(state);
  return entry.rounding * (reading_.truncated ? 2 : 1) + solver_slack(entry.value);
}

double TableView::as_printed(State state, double value) const {
  if (reading_.terminals == Reading::Terminals::value || model_->role(state) != Role::terminal) return value;
  return reading_.terminals == Reading::Terminals::zero ? 0 : own_reward(model_->world().kind(state));
}

bool TableView::agrees(State state, double value) const {
  const TableEntry entry = at(state);
  if (entry.is_blank()) return true;
  value = as_printed(state, value);
  if (entry.is_nan) return !std::isfinite(value);
  if (!std::isfinite(entry.value) || !std::isfinite(value)) return value == entry.value;
  const double error = solver_slack(entry.value);
  if (!reading_.truncated) return std::abs(value - entry.value) <= entry.rounding + error;
  const double cut = entry.value == 0 ? std::abs(value) : entry.value > 0 ? value - entry.value : entry.value - value;
  return cut >= -error && cut <= std::max(error, 2 * entry.rounding - error);
}

std::optional<std::vector<State>> TableView::mismatches(const Values& values, std::size_t most) const {
  std::size_t in_sample = 0;
  for (const State state : sample())
    if (!agrees(state, values[state]) && ++in_sample > most) return {};
  std::vector<State> states;
  for (const State state : cells()) {
    if (!agrees(state, values[state])) states.push_back(state);
    if (states.size() > most) return {};
  }
  return states;
}

bool TableView::is_too_coarse(const Values& values) const {
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  double size = 0;
  bool hides_digits = false;
  for (State state = 0; state < model_->size(); ++state) {
    const double value = values[state];
    if (!model_->is_state(state) || !std::isfinite(value)) continue;
    least = std::min(least, value);
    most = std::max(most, value);
    if (model_->role(state) == Role::terminal) continue;
    if (unknowns() == 0) return true;
    size = std::max(size, std::abs(value));
    hides_digits |= std::abs(at(state).value - value) > solver_slack(value) && agrees(state, value);
  }
  // The digits must show how the values differ from one another, or else give three figures of each.
  const double range = most - least <= solver_slack(size) ? size : std::clamp(most - least, size / 100, size);
  return hides_digits && finest_rounding() > range / 10;
}

double TableView::distance_to(const Values& values, const std::vector<State>& states) const {
  double largest = 0;
  for (const State state : states)
    largest = std::max(largest, distance(at(state).value, as_printed(state, values[state])));
  return largest;
}

TableView::Residuals TableView::residuals(const Bellman& bellman, const std::vector<State>& states) const {
  const Model& model = *bellman.model;
  Values& values = cells_->neighbours;
  values.resize(model.size());
  Residuals result;
  for (const State state : states) {
    const bool is_terminal = model.role(state) == Role::terminal;
    bool is_complete = std::isfinite(at(state).value) &&
                       (reading_.terminals == Reading::Terminals::value || model_->role(state) != Role::terminal);
    double neighbour_slack = 0;
    const Step step(model, state);
    for (const Action action : model.actions()) {
      step.for_each_outcome(action, [&](const Outcome& outcome) {
        if (outcome.next == episode_end) return;
        const bool ends = model.role(outcome.next) == Role::terminal;
        values[outcome.next] = ends ? model.on_leave(outcome.next) : at(outcome.next).value;
        is_complete &= std::isfinite(values[outcome.next]);
        if (!ends) neighbour_slack = std::max(neighbour_slack, slack(outcome.next));
      });
    }
    if (!is_complete) continue;
    const double size = std::abs(bellman(state, values) - at(state).value);
    const double excess = size - slack(state) - model.gamma() * neighbour_slack;
    result.excess = std::max(result.excess, excess);
    result.too_large += excess > 0;
    result.sum_of_squares += size * size;
    result.equations += !is_terminal;
  }
  return result;
}

}  // namespace gridsweep
