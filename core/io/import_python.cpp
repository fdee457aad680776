// Grids written in Python: Gymnasium's FrozenLake, CS188's gridworld.py, and aima-python's GridMDP.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/io/import_formats.hpp"
#include "core/io/number.hpp"
#include "core/io/python_text.hpp"

namespace gridsweep {
namespace {

constexpr std::array<std::string_view, 4> grid_mdp_arguments = {"grid", "terminals", "init", "gamma"};

class PythonReader {
 public:
  PythonReader(ImportSource& source, Draft& draft) : source_(source), draft_(draft), python_(source) {
    std::size_t position = 0;
    for (Binding binding : python_.bindings()) {
      binding.value = resolved(binding.value);
      if (binding.function.empty()) variables_[binding.name] = binding.value;
      if (lower_case(binding.function) == "gridmdp") {
        is_aima_ = true;
        if (binding.name.empty() && position < grid_mdp_arguments.size()) binding.name = grid_mdp_arguments[position];
        ++position;
      }
      if (binding.name.empty() && binding.function.starts_with("set")) binding.name = binding.function.substr(3);
      bindings_.push_back(binding);
    }
  }

  std::string_view read() {
    const std::string_view grid = find_grid();
    read_grid(grid);
    for (const Binding& binding : bindings_)
      if (!binding.name.empty() && !is_grid_binding(binding)) read_setting(binding);

    is_aima_ |= draft_.terminals.has_value() || (has_none_ && !has_strings_);
    if (is_aima_ && !draft_.start && !has_strings_) draft_.start = Cell{draft_.rows() - 1, 0};
    if (is_aima_ || (has_strings_ && has_lists_)) draft_.defaults.moves.slip = 0.2;
    if (is_aima_) return "AIMA list";
    if (!has_lists_) return "character map";
    return has_strings_ ? "CS188 list" : "list of numbers";
  }

 private:
  std::string_view resolved(std::string_view value) {
    const auto found = value.size() < 100 ? variables_.find(value) : variables_.end();
    if (found == variables_.end()) return value;
    used_variables_.insert(found->first);
    return found->second;
  }

  static bool is_grid(std::string_view value) {
    if (!PythonText::is_list(value)) return false;
    std::string_view inside = trimmed(value.substr(1));
    if (inside.starts_with('[')) return true;
    if (inside.starts_with("b'") || inside.starts_with("b\"")) inside.remove_prefix(1);
    if (!inside.starts_with('"') && !inside.starts_with('\'')) return false;
    const std::string_view first = inside.substr(1, inside.find(inside[0], 1) - 1).substr(0, 200);
    return is_character_row(first) || (!first.empty() && tile_named(first)) || first.starts_with('S') ||
           first.starts_with('#');
  }

  static bool names_terminals(const Binding& binding) { return lower_case(binding.name).starts_with("terminal"); }

  static bool is_grid_binding(const Binding& binding) {
    return !names_terminals(binding) && !closest(binding.name, std::array{grid_mdp_arguments[1]}) &&
           is_grid(binding.value);
  }

  std::string_view find_grid() {
    const auto from = source_.from_first_line();
    std::vector<Binding> grids;
    for (const Binding& binding : bindings_) {
      const bool is_new =
          std::ranges::none_of(grids, [&](const Binding& seen) { return seen.value.data() == binding.value.data(); });
      if (is_grid_binding(binding) && is_new && (!from || binding.value.data() >= from->data()))
        grids.push_back(binding);
    }
    if (grids.empty()) {
      fail({source_.name()},
           R"(there is no grid in it; write a list of rows, such as [[' ', 1], ['S', '#']] or ["SF", "HG"])");
    }
    if (grids.size() == 1 || from) return grids[0].value;
    ImportQuestion question{std::string(first_line_flag), fmt::format("There are {} grids. Which one?", grids.size())};
    for (std::size_t i = 0; i < std::min<std::size_t>(grids.size(), 12); ++i) {
      const std::string line = std::to_string(source_.place(grids[i].value).line);
      if (i > 0 && line == question.choices.back().answer)
        source_.fail(grids[i].value, "this is a second grid; keep only one");
      question.choices.push_back(
          {line, fmt::format("{} on line {}", grids[i].name.empty() ? "the list" : grids[i].name, line)});
    }
    source_.ask({}, question);
  }

  void read_grid(std::string_view grid) {
    const std::vector<std::string_view> rows = python_.items(grid);
    source_.check_row_count(rows.size(), grid);
    for (const std::string_view row : rows) {
      if (const auto characters = PythonText::string_in(row)) {
        add_character_row(source_, draft_, *characters);
        continue;
      }
      if (!PythonText::is_list(row))
        source_.fail(row, in_quotes(row) + " is not a row; write each row out as a list or a string");
      has_lists_ = true;
      for (const std::string_view item : python_.items(row)) {
        const std::string_view cell = resolved(item);
        const auto text = PythonText::string_in(cell);
        has_strings_ |= text && !parse_number(*text);
        has_none_ |= cell.size() == 4 && tile_named(cell) == Tile::wall;
        draft_.add(trimmed(text.value_or(cell)));
      }
      draft_.end_row(row);
    }
  }

  void read_setting(const Binding& binding) {
    const std::string name = lower_case(binding.name);
    if (names_terminals(binding) && (PythonText::is_list(binding.value) || binding.value.starts_with('{'))) {
      read_terminals(binding.value);
    } else if (name == "init") {
      draft_.start = cell_at(pair_in(binding.value), binding.value, "init");
    } else if (name == "reward_schedule") {
      source_.fail(binding.name, "reward_schedule cannot be imported; leave it out, and set the rewards in the world");
    } else if (!draft_.set(binding.name, PythonText::string_in(binding.value).value_or(binding.value)) &&
               !used_variables_.contains(binding.name)) {
      auto meant = misspelt_setting(binding.name);
      if (!meant) meant = closest(binding.name, std::array{grid_mdp_arguments[1]});
      if (meant || lower_case(binding.function) == "gridmdp") {
        source_.fail(binding.value, fmt::format("unknown setting {}; {}", in_quotes(binding.name),
                                                meant ? fmt::format("did you mean {}?", *meant)
                                                      : suggestion(binding.name, grid_mdp_arguments)));
      }
      source_.note(in_quotes(binding.name) + " is not a setting of the world, and is not used.");
    }
  }

  std::pair<int, int> pair_in(std::string_view tuple) const {
    std::vector<int> numbers;
    for (const std::string_view item : PythonText::is_list(tuple) ? python_.items(tuple) : std::vector{tuple}) {
      const double number = parse_number(item).value_or(0.5);
      if (number != std::round(number) || std::abs(number) > 1e9)
        source_.fail(item, "a cell is two whole numbers, such as (3, 2)");
      numbers.push_back(static_cast<int>(number));
    }
    if (numbers.size() != 2)
      source_.fail(tuple, "a cell is two whole numbers, such as (3, 2), and terminals is a list of cells");
    return {numbers[0], numbers[1]};
  }

  Cell cell_at(std::pair<int, int> xy, std::string_view where, std::string_view what) const {
    const auto [x, y] = xy;
    const Cell cell{draft_.rows() - 1 - y, x};
    if (draft_.contains(cell) && draft_.tile(cell) != Tile::wall) return cell;
    std::string hint;
    if (draft_.contains({x, y}))
      hint = fmt::format("; for row {} and column {}, write ({}, {})", x, y, y, draft_.rows() - 1 - x);
    else if (draft_.contains({cell.row + 1, x - 1}))
      hint = fmt::format("; if it was counted from 1, write ({}, {})", x - 1, y - 1);
    source_.fail(
        where, fmt::format("{} ({}, {}) is {}: AIMA counts (x, y) from 0 at the bottom left, not (row, column){}", what,
                           x, y, draft_.contains(cell) ? "a wall" : "outside the grid", hint));
  }

  void read_terminals(std::string_view list) {
    draft_.terminals.emplace();
    if (source_.answer(terminals_flag)) return;
    std::string as_xy;
    std::string as_rows;
    bool look_swapped = true;
    std::vector<Cell> cells;
    for (const std::string_view tuple : python_.items(list)) {
      const auto [x, y] = pair_in(resolved(tuple));
      const Cell cell = cells.emplace_back(cell_at({x, y}, tuple, "the terminal"));
      look_swapped &= !draft_.stands_out(cell) && draft_.stands_out({x, y});
      as_xy += fmt::format(" {},{}", cell.row, cell.column);
      as_rows += fmt::format(" {},{}", x, y);
    }
    if (cells.size() > max_side) source_.fail(list, fmt::format("the limit is {} terminals in a list", max_side));
    if (look_swapped && !cells.empty()) {
      source_.ask(list,
                  {std::string(terminals_flag),
                   fmt::format("As AIMA's (x, y) from the bottom left, the terminals {} are ordinary cells, while as "
                               "(row, column) they are special ones. Which is meant?",
                               in_quotes(list)),
                   {{as_rows.substr(1), "they are (row, column)"}, {as_xy.substr(1), "they are (x, y)"}}});
    }
    draft_.terminals = cells;
  }

  ImportSource& source_;
  Draft& draft_;
  PythonText python_;
  std::vector<Binding> bindings_;
  std::map<std::string_view, std::string_view> variables_;
  std::set<std::string_view> used_variables_;
  bool is_aima_ = false;
  bool has_lists_ = false;
  bool has_strings_ = false;
  bool has_none_ = false;
};

}  // namespace

std::string_view read_python(ImportSource& source, Draft& draft) {
  return PythonReader(source, draft).read();
}

}  // namespace gridsweep
