// Tables of numbers, as CSV, as LaTeX and as a picture.
#pragma once

#include <functional>

#include "app/figure/charts/chart.hpp"
#include "app/figure/grid/views.hpp"
#include "app/figure/pages/page.hpp"

namespace gridsweep {

struct Table {
  struct Entry {
    /// As it is printed.
    std::string text;
    /// In full, for CSV.
    std::optional<double> number;
  };
  using Row = std::vector<Entry>;

  std::string title;
  /// Empty where the table is laid out as the map is.
  std::vector<std::string> headings;
  std::size_t row_count = 0;
  /// Rows are made on demand, since a map can have millions of cells.
  std::function<Row(std::size_t)> row;
};

/// One number per cell is laid out as the map is. Several make a list, with a row per cell.
Table table_of(std::vector<Panel> panels, ArrowMode arrows);

/// A row per x, and a column per series.
Table table_of(const Chart& chart);

std::string to_csv(const Table& table);
inline constexpr std::size_t most_latex_columns = 40;
/// Throws InputError, as `to_latex` does, if such a table is too large for paper.
void require_room_in_latex(std::size_t columns, std::size_t rows);
std::string to_latex(const Table& table);

/// The top left corner of the table.
Page table_page(const Table& table, const Theme& theme);

}  // namespace gridsweep
