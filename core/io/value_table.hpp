// A table of values as someone pastes it: from a slide, a spreadsheet, NumPy, JSON, LaTeX or Markdown.
#pragma once

#include <string>
#include <string_view>

#include "core/io/table_entry.hpp"
#include "core/model/model.hpp"

namespace gridsweep {

using ValueTable = Grid<TableEntry>;

struct Layout {
  /// In the shape of the model's map, or of its transpose, with at least one number.
  ValueTable values;
  /// How the numbers were put on the map, where that was not plain to see.
  std::string meaning;
};

struct PrintedTable {
  /// More than one where the text does not settle which cell a number is for, as with keys such as (2, 1).
  std::vector<Layout> layouts;
  std::size_t line = 0;
};

struct TableFile {
  /// At least one. A log has several.
  std::vector<PrintedTable> tables;
  /// The lines on which other numbers begin, which are no table of this world's values.
  std::vector<std::size_t> passed_over;

  /// A sentence that names the first few of those lines.
  std::string passed_over_note() const;
};

/// The map shows where a row has left its walls out. `name` is for messages. Throws InputError.
TableFile parse_value_tables(std::string_view text, const Model& model, std::string_view name);

/// The last table, in its first layout.
ValueTable parse_value_table(std::string_view text, const Model& model, std::string_view name);

}  // namespace gridsweep
