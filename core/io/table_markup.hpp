// Takes the dressing off a table of values, and leaves its rows of fields.
#pragma once

#include <optional>
#include <string>

#include "core/io/sheet.hpp"
#include "core/model/model.hpp"

namespace gridsweep {

/// With spaces for what NumPy, PyTorch and R print around numbers: np.float64(…), tensor(…), [1,] and [,1].
std::string without_wrappers(std::string_view text);

/// Without those, LaTeX's commands, Markdown's emphasis, box drawing and policy arrows. Lines stay where they were.
std::string without_markup(std::string_view marked);

/// The rows of a LaTeX table or of nested brackets, in text that has been through `without_markup`.
/// Nothing for text that has neither, and is then a sheet. Empty rows stand where a table ends.
std::optional<std::vector<Fields>> marked_rows(std::string_view plain);

/// Spreads fields over a run of cells, where they have left out its walls, or its walls and terminals.
std::optional<Fields> spread(const Fields& fields, const Model& model, State first, std::size_t cells);

/// Finds the lines of parts of a text, quickly if they are asked for in order.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : rest_(text) {}

  std::size_t line_of(std::string_view part);

 private:
  std::string_view rest_;
  std::size_t line_ = 1;
};

}  // namespace gridsweep
