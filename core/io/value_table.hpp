// A table of values as someone pastes it: from a slide, a spreadsheet, NumPy, JSON, LaTeX or Markdown.
#pragma once

#include <string_view>

#include "core/io/table_entry.hpp"
#include "core/model/model.hpp"

namespace gridsweep {

using ValueTable = Grid<TableEntry>;

/// A table in the shape of the model's map, or of its transpose, with at least one number. The map also shows where
/// a row has left its walls out. `name` is for messages. Throws InputError.
ValueTable parse_value_table(std::string_view text, const Model& model, std::string_view name);

}  // namespace gridsweep
