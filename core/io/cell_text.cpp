#include "core/io/cell_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

std::optional<int> take_index(std::string_view& text) {
  const std::optional<double> number = parse_number(take_word(text));
  if (!number || *number != std::round(*number) || std::abs(*number) > 1e9) return {};
  return static_cast<int>(*number);
}

}  // namespace

std::string format_cell(Cell cell) {
  return fmt::format("[{}, {}]", cell.row, cell.column);
}

std::vector<Cell> parse_cells(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return std::string_view(",;()[]{}").find(c) != std::string_view::npos; }, ' ');
  std::vector<Cell> cells;
  for (std::string_view rest = trimmed(spaced); !rest.empty();) {
    const std::optional<int> row = take_index(rest);
    const std::optional<int> column = take_index(rest);
    if (!row || !column) return {};
    cells.push_back({*row, *column});
  }
  return cells;
}

}  // namespace gridsweep
