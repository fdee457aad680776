// Just enough of the syntax of Python, and of JSON, Java and C, to find lists and `name = value`.
// Nothing is evaluated. Values are views into the draft's text.
#pragma once

#include <span>

#include "core/io/import_draft.hpp"

namespace gridsweep {

struct Binding {
  /// Empty for a list that has no name.
  std::string_view name;
  std::string_view value;
  /// The function that this is an argument of, if any.
  std::string_view function;
  /// The inside of the brackets that it stands in, if any.
  std::string_view scope;
  /// The first word of its statement, such as `world.setNoise`.
  std::string_view head;
  /// Whether the code goes on to work with the value, as in `[[0, 1]] * 3` or `grid[0][1] = 5`.
  bool is_computed = false;
};

class PythonText {
 public:
  /// Blanks out the draft's comments, and straightens its curly quotes.
  explicit PythonText(Draft& draft);

  /// Assignments, arguments, dictionary entries and bare lists, in the order written.
  const std::vector<Binding>& bindings() const { return bindings_; }

  /// The items of a list or a tuple. Commas are optional, as in what NumPy prints.
  std::vector<std::string_view> items(std::string_view list) const;

  static bool is_list(std::string_view value) { return value.substr(0, 1).find_first_of("[({") == 0; }
  static std::string_view inside(std::string_view list) { return list.substr(1, list.size() - 2); }
  /// What is between the quotes, if the value is a string.
  static std::optional<std::string_view> string_in(std::string_view value);

 private:
  std::string_view take_token(std::string_view& text) const;
  /// `outer` has what the bindings in `text` share.
  void scan(std::string_view text, const Binding& outer, int depth);
  void scan_statement(const std::vector<std::string_view>& tokens, Binding binding, int depth);
  void scan_value(std::span<const std::string_view> tokens, Binding binding, int depth);

  const Draft& draft_;
  std::vector<Binding> bindings_;
  /// The latest function to be defined. One that returns a list is a name for it.
  std::string_view function_;
  std::set<std::string_view> functions_with_lists_;
};

}  // namespace gridsweep
