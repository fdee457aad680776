// Finds the rectangle of tokens in code: Gymnasium's FrozenLake, CS188's lists and test files, aima-python's GridMDP,
// NumPy's prints, and the arrays of JSON, Java and C.
#include <algorithm>
#include <array>
#include <set>

#include "core/io/number.hpp"
#include "core/io/python_text.hpp"

namespace gridsweep {
namespace {

class CodeReader {
 public:
  explicit CodeReader(Draft& draft) : draft_(draft), code_(draft), bindings_(code_.bindings()) {}

  void read() {
    find_grids();
    const std::string_view grid = draft_.grids[draft_.choose_grid()];
    follow_variables(grid);
    const auto lines = PythonText::string_in(grid);
    lines ? find_in_lines(draft_, *lines) : add_rows(grid);
    if (lines && trimmed({draft_.text.data(), grid.data()}).ends_with(':')) draft_.format = ImportFormat::cs188_test;
    // What stands outside a dictionary of all the grids goes for each of them.
    const bool are_together = std::ranges::any_of(bindings_, [&](const Binding& binding) {
      return is_grid(binding.value) && grids_tied_to(binding).size() == draft_.grids.size();
    });
    for (const Binding& binding : bindings_) {
      const std::set<const char*> tied = grids_tied_to(binding);
      draft_.understood.insert(binding.name.data());
      if (!tied.empty() && !tied.contains(grid.data())) continue;
      draft_.calls_grid_mdp |= !tied.empty() && is_grid_mdp(binding);
      if (binding.name.empty() || binding.name == binding.value || is_grid(binding.value)) continue;
      if (!used_.contains({binding.name.data(), binding.value.data()}))
        draft_.settings.push_back(
            {binding.name, unquoted(binding.value), tied.size() == 1 || (are_together && draft_.grids.size() > 1)});
    }
    if (draft_.calls_grid_mdp) draft_.format = ImportFormat::aima;
  }

 private:
  static bool is_grid_mdp(const Binding& binding) { return lower_case(binding.function) == "gridmdp"; }
  static std::string_view unquoted(std::string_view text) {
    return trimmed(PythonText::string_in(text).value_or(text));
  }

  bool is_grid(std::string_view value) const {
    return std::ranges::any_of(draft_.grids, [&](std::string_view grid) { return grid.data() == value.data(); });
  }

  /// 2 for a grid, 1 for what is a grid only where there is no better, and 0 for anything else.
  int likeness(const Binding& binding) const {
    const std::string name = lower_case(binding.name);
    if (const auto text = PythonText::string_in(binding.value))
      return name.empty() || !has_any(*text, {"\n"}) ? 0 : name == "grid" ? 2 : 1;
    if (!PythonText::is_list(binding.value) || has_any(name, {"term", "action"})) return 0;
    if (binding.value[0] == '{' && has_any(binding.value, {":", ";"})) return 0;
    const Fields rows = code_.items(binding.value);
    if (const auto first = rows.empty() ? "" : PythonText::string_in(rows[0])) {
      const Fields cells = characters_of(*first);
      const auto known = std::ranges::count_if(cells, [](auto cell) { return usual_meaning(cell).has_value(); });
      if (cells.size() < 2) return 0;
      return 2 * known > std::ssize(cells) ? 2 : rows.size() > 1 && rows[1].size() == rows[0].size();
    }
    if (!PythonText::is_list(rows[0])) return 0;
    // Pairs of whole numbers are usually a list of cells.
    if (code_.items(rows[0]).size() != 2 || has_any(binding.value, {".", "'", "\"", "N", "n"})) return 2;
    return rows[0][0] == '(' || has_any(name, {"wall"}) ? 0 : 1;
  }

  void find_grids() {
    std::array<Fields, 3> by_likeness;
    for (const Binding& binding : bindings_) {
      by_likeness[likeness(binding)].push_back(binding.value);
      if (binding.value.data() == binding.head.data()) bare_rows_.push_back(binding.value);
    }
    draft_.grids = by_likeness[by_likeness[2].empty() ? 1 : 2];
    // Printing a grid row by row leaves out the outer brackets.
    if (!draft_.grids.empty() || bare_rows_.size() < 2) bare_rows_.clear();
    if (!bare_rows_.empty()) draft_.grids = {bare_rows_[0]};
  }

  /// A variable that is used counts there, and is no setting itself.
  std::string_view resolved(std::string_view value, const std::map<std::string_view, Binding>& variables, bool uses) {
    const auto found = variables.find(value);
    if (found == variables.end()) return value;
    if (uses) used_.emplace(found->second.name.data(), found->second.value.data());
    return found->second.value;
  }

  void follow_variables(std::string_view grid) {
    constexpr std::array grid_mdp = {"grid", "terminals", "init", "gamma"};
    std::map<const char*, std::size_t> arguments;
    std::map<std::string_view, Binding> variables;
    for (Binding& binding : bindings_) {
      const std::size_t position = arguments[binding.scope.data()]++;
      if (binding.name.empty() && is_grid_mdp(binding) && position < 4) binding.name = grid_mdp[position];
      if (binding.name.empty() && binding.function.starts_with("set")) binding.name = binding.function.substr(3);
      if (binding.value.data() == grid.data()) cell_variables_ = variables;
      const std::string_view written = binding.value;
      binding.value = resolved(written, variables, is_setting_name(binding.name));
      if (binding.is_computed &&
          (written.data() == grid.data() || resolved(binding.name, variables, false).data() == grid.data()))
        draft_.fail_at(written, "code is not run, and here it changes the grid; print the grid, and import that");
      const std::string_view object = resolved(binding.head.substr(0, binding.head.find('.')), variables, false);
      if (has_any(binding.head, {"."}) && is_grid(object)) owners_[&binding] = object.data();
      if (binding.function.empty() || binding.function == "array") variables[binding.name] = binding;
      if (!is_grid(binding.value)) continue;
      variables[binding.head] = binding;
      mentions_.emplace_back(written.data(), binding.value.data());
    }
  }

  /// The grid whose member the binding sets, or those in the same brackets.
  std::set<const char*> grids_tied_to(const Binding& binding) const {
    if (const auto owner = owners_.find(&binding); owner != owners_.end()) return {owner->second};
    std::set<const char*> tied;
    for (const auto& [place, grid] : mentions_)
      if (place >= binding.scope.data() && place < binding.scope.data() + binding.scope.size()) tied.insert(grid);
    return tied;
  }

  void add_rows(std::string_view grid) {
    for (const std::string_view row : bare_rows_.empty() ? code_.items(grid) : bare_rows_) {
      const auto characters = PythonText::string_in(row);
      if (!characters && !PythonText::is_list(row))
        draft_.fail_at(row, in_quotes(row) + " is not a row; write each row out as a list or a string");
      draft_.format = characters ? ImportFormat::characters : ImportFormat::list;
      for (const std::string_view item : characters ? characters_of(*characters) : code_.items(row)) {
        const std::string_view token = characters ? item : unquoted(resolved(item, cell_variables_, true));
        // Java and C write 0.5f.
        const std::string_view digits = characters ? "" : token.substr(0, token.size() - token.ends_with('f'));
        draft_.add(token, parse_number(digits));
      }
      draft_.end_row(row);
    }
    if (draft_.symbols.empty() || draft_.format != ImportFormat::list) return;
    if (draft_.has_only({"none", "null"}))
      draft_.format = ImportFormat::aima;
    else if (std::ranges::all_of(draft_.symbols, [](auto symbol) { return usual_meaning(symbol).has_value(); }))
      draft_.format = ImportFormat::cs188_list;
  }

  Draft& draft_;
  PythonText code_;
  std::vector<Binding> bindings_;
  Fields bare_rows_;
  std::map<std::string_view, Binding> cell_variables_;
  /// Names, values and grids are known by where their text begins.
  std::set<std::pair<const char*, const char*>> used_;
  std::vector<std::pair<const char*, const char*>> mentions_;
  std::map<const Binding*, const char*> owners_;
};

}  // namespace

void find_in_code(Draft& draft) {
  CodeReader(draft).read();
}

}  // namespace gridsweep
