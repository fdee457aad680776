#include "core/model/validate.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <fmt/format.h>

#include "core/io/unicode.hpp"

namespace gridsweep {
namespace {

using Key = std::vector<std::string>;

bool is_within(double value, double lowest, double highest) {
  return value >= lowest && value <= highest;  // false for NaN
}

/// Goes through every rule and keeps the first that fails.
class Inspection {
 public:
  explicit Inspection(const World& world) : world_(world) {
    structure();
    if (problem_) return;  // the other rules look cells up
    range({"gamma"}, world.gamma, 0, 1);
    moves();
    rewards();
    kinds();
    range({"display", "decimals"}, world.display.decimals, 0, max_decimals);
  }

  const std::optional<WorldProblem>& problem() const { return problem_; }

 private:
  void report(Key key, std::string message) {
    if (!problem_) problem_ = {std::move(key), std::move(message)};
  }

  void range(const Key& key, double value, double lowest, double highest) {
    if (!is_within(value, lowest, highest))
      report(key, fmt::format("{} is {}, but must be from {:g} to {:g}", key.back(), value, lowest, highest));
  }

  void reward(const Key& key, std::optional<double> value) {
    if (value) range(key, *value, -max_reward, max_reward);
  }

  void structure() {
    const auto& map = world_.map;
    const auto& kinds = world_.kinds;
    if (auto why = size_problem(map.rows(), map.columns()))
      report({"map"}, *why);
    else if (kinds.size() > max_kinds)
      report({"cell"}, fmt::format("there are {} kinds of cell, and the limit is {}", kinds.size(), max_kinds));
    else if (kinds.size() <= start_kind || kinds[floor_kind].symbol != "." || kinds[start_kind].symbol != "S")
      report({"cell"}, "the first three kinds of cell must be . # and S");
    else if (kinds[wall_kind] != CellKind{.symbol = "#"})
      report({"cell", "#"}, "# is always a plain wall; use another character for this kind of cell");
    else if (std::ssize(map.entries()) != map.size() || std::ranges::max(map.entries()) >= kinds.size())
      report({"map"}, "the map holds a cell of no known kind");
    else if (std::ranges::all_of(map.entries(), [](KindId kind) { return kind == wall_kind; }))
      report({"map"}, "the map is all wall; give it at least one floor cell");
  }

  void moves() {
    const Moves& moves = world_.moves;
    range({"moves", "slip"}, moves.slip, 0, 1);
    const auto [left, right, back, stay] = moves.slip_to;
    for (const auto& [name, weight] : {std::pair{"left", left}, {"right", right}, {"back", back}, {"stay", stay}})
      range({"moves", "slip_to", name}, weight, 0, max_reward);
    if (left + right + back + stay == 0)
      report({"moves", "slip_to"}, "slip_to has no weight above 0; give one to left, right, back or stay");
    if (!moves.wind.empty() && std::ssize(moves.wind) != world_.map.columns()) {
      report({"moves", "wind"}, fmt::format("wind has {} entries, but the map has {} columns; give one for each column",
                                            moves.wind.size(), world_.map.columns()));
    }
    for (const int push : moves.wind) range({"moves", "wind"}, push, -max_side, max_side);
  }

  void rewards() {
    reward({"reward", "on_leave"}, world_.reward.on_leave);
    reward({"reward", "on_enter"}, world_.reward.on_enter);
    reward({"reward", "on_bump"}, world_.reward.on_bump);
    extras("extra_on_leave", world_.reward.extra_on_leave);
    extras("extra_on_enter", world_.reward.extra_on_enter);
  }

  void extras(const char* name, const Grid<double>& table) {
    if (table.empty()) return;
    const auto& map = world_.map;
    if (table.rows() != map.rows() || table.columns() != map.columns()) {
      report({"reward", name},
             fmt::format("{} has {} rows of {}, but the map has {} rows of {}; give one number a cell", name,
                         table.rows(), table.columns(), map.rows(), map.columns()));
    }
    const auto& entries = table.entries();
    const auto bad = std::ranges::find_if(entries, [](double x) { return !is_within(x, -max_reward, max_reward); });
    if (bad == entries.end()) return;
    const Cell cell = table.cell(static_cast<State>(bad - entries.begin()));
    report({"reward", name}, fmt::format("{} is {} at [{}, {}], but must be from {:g} to {:g}", name, *bad, cell.row,
                                         cell.column, -max_reward, max_reward));
  }

  void kinds() {
    const std::vector<bool> used = kinds_in_use(world_);
    std::unordered_set<std::string_view> symbols;
    for (std::size_t id = 0; id < used.size(); ++id) {
      const CellKind& kind = world_.kinds[id];
      const std::string& symbol = kind.symbol;
      if (!is_symbol(symbol)) {
        report({"cell", symbol}, fmt::format("a cell's symbol is one visible character, and \"{}\" is not; a longer "
                                             "word can be its name",
                                             symbol));
      }
      if (!symbols.insert(symbol).second)
        report({"cell", symbol}, fmt::format("two kinds of cell have the symbol {}; change one", symbol));
      reward({"cell", symbol, "on_leave"}, kind.on_leave);
      reward({"cell", symbol, "on_enter"}, kind.on_enter);
      if (kind.terminal + !kind.jump.empty() + kind.redirect.has_value() > 1)
        report({"cell", symbol}, fmt::format("cell {} can have only one of terminal, jump and redirect", symbol));
      if (id == start_kind && kind.redirect)
        report({"cell", symbol, "redirect"}, "an episode starts on S, so S cannot redirect; use another character");
      for (const Cell cell : kind.jump) target(symbol, "jump", cell, used[id]);
      if (kind.redirect) target(symbol, "redirect", *kind.redirect, used[id]);
    }
  }

  // A kind that the map does not use moves nobody, so its targets need not suit this map.
  void target(const std::string& symbol, std::string_view key, Cell cell, bool used) {
    const auto& map = world_.map;
    const bool on_some_map = is_within(cell.row, 0, max_side - 1) && is_within(cell.column, 0, max_side - 1);
    std::string why;
    if (used ? !map.contains(cell) : !on_some_map)
      why = fmt::format("outside the map, which ends at [{}, {}]", map.rows() - 1, map.columns() - 1);
    else if (used && map[cell] == wall_kind)
      why = "a wall";
    else if (used && key == "redirect" && world_.kinds[map[cell]].redirect)
      why = "itself a redirect";
    else
      return;
    report({"cell", symbol, std::string(key)},
           fmt::format("the {} of cell {} leads to [{}, {}], which is {}; choose another cell, as [row, column] "
                       "counted from 0 at the top left",
                       key, symbol, cell.row, cell.column, why));
  }

  const World& world_;
  std::optional<WorldProblem> problem_;
};

}  // namespace

std::optional<WorldProblem> first_problem(const World& world) {
  return Inspection(world).problem();
}

std::optional<std::string> size_problem(std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) return "the map is empty; give it at least one cell";
  if (rows <= max_side && columns <= max_side) return {};
  return fmt::format("the map has more than {0} {1}; the limit is {0}×{0} cells", max_side,
                     rows > max_side ? "rows" : "columns");
}

bool is_symbol(std::string_view text) {
  if (text.empty()) return false;
  const std::optional<char32_t> code = take_code_point(text);
  return code && text.empty() && is_visible(*code);
}

}  // namespace gridsweep
