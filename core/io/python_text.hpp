// Just enough of Python's syntax to find lists and `name = value` in a snippet. Nothing is evaluated.
// Values are views into the source's text, so a list of any size takes no memory until its items are asked for.
#pragma once

#include "core/io/import_source.hpp"

namespace gridsweep {

struct Binding {
  /// Empty for a list that has no name.
  std::string_view name;
  std::string_view value;
  /// The function that this is an argument of, if any.
  std::string_view function;
};

class PythonText {
 public:
  /// Blanks out the source's comments, and straightens its curly quotes.
  explicit PythonText(ImportSource& source);

  /// Assignments, arguments, dictionary entries and bare lists, in the order written.
  const std::vector<Binding>& bindings() const { return bindings_; }

  /// The items of a list or a tuple. Commas are optional, as in what NumPy prints.
  std::vector<std::string_view> items(std::string_view list) const;

  static bool is_list(std::string_view value) { return value.starts_with('[') || value.starts_with('('); }
  /// What is between the quotes, if the value is a string.
  static std::optional<std::string_view> string_in(std::string_view value);

 private:
  std::string_view take_token(std::string_view& text) const;
  void scan(std::string_view text, std::string_view function, int depth);
  void scan_statement(const std::vector<std::string_view>& tokens, std::string_view function, int depth);

  const ImportSource& source_;
  std::vector<Binding> bindings_;
};

}  // namespace gridsweep
