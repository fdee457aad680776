// Writes tables as CSV and LaTeX, and draws them.
#include <fmt/ranges.h>

#include "app/figure/pages/table.hpp"
#include "app/figure/text/latex.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

std::string csv_field(const Table::Entry& entry) {
  if (entry.number) return std::isnan(*entry.number) ? "undefined" : fmt::format("{}", *entry.number + 0.0);
  // A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
  std::string text = entry.text.find_first_of("=+-@\t\r") == 0 ? "'" + entry.text : entry.text;
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

/// The headings, if there are any, and then up to `most` rows.
void for_each_row(const Table& table, std::size_t most, const std::function<void(const Table::Row&)>& visit) {
  Table::Row headings;
  for (const std::string& heading : table.headings) headings.push_back({heading});
  if (!headings.empty()) visit(headings);
  for (std::size_t index = 0; index < std::min(most, table.row_count); ++index) visit(table.row(index));
}

std::string joined(const Table::Row& row, std::string_view separator, std::string (*field)(const Table::Entry&)) {
  std::vector<std::string> fields(row.size());
  std::ranges::transform(row, fields.begin(), field);
  return fmt::to_string(fmt::join(fields, separator));
}

std::size_t column_count(const Table& table) {
  return table.headings.empty() && table.row_count > 0 ? table.row(0).size() : table.headings.size();
}

}  // namespace

std::string to_csv(const Table& table) {
  std::string csv;
  for_each_row(table, table.row_count, [&](const Table::Row& row) { csv += joined(row, ",", csv_field) + '\n'; });
  // Without a byte-order mark, Excel reads Greek and arrows in the wrong encoding.
  return std::ranges::any_of(csv, [](unsigned char byte) { return byte >= 0x80; }) ? "\xef\xbb\xbf" + csv : csv;
}

void require_room_in_latex(std::size_t columns, std::size_t rows) {
  constexpr std::size_t most_rows = 2000;
  if (columns > most_latex_columns || rows > most_rows)
    throw InputError(
        fmt::format("a LaTeX table holds at most {} columns and {} rows; use CSV", most_latex_columns, most_rows));
}

std::string to_latex(const Table& table) {
  constexpr std::size_t rows_on_a_page = 45;
  const std::size_t columns = column_count(table);
  require_room_in_latex(columns, table.row_count);
  const bool is_map = table.headings.empty();
  const bool is_long = table.row_count > rows_on_a_page;
  const std::string_view environment = is_long ? "longtable" : "tabular";
  std::string body = fmt::format("{}\\par\\smallskip\n\\begin{{{}}}{{{}*{{{}}}{{{}}}}}\n\\hline\n",
                                 latex_text(table.title), environment, is_map ? "|" : "", columns, is_map ? "r|" : "r");
  bool is_ruled = true;
  for_each_row(table, table.row_count, [&](const Table::Row& row) {
    body += joined(row, " & ", [](const Table::Entry& entry) { return latex_text(entry.text); });
    body += is_ruled ? " \\\\ \\hline\n" : " \\\\\n";
    is_ruled = is_map;
  });
  body += fmt::format("{}\\end{{{}}}", is_map ? "" : "\\hline\n", environment);
  return latex_file(fmt::format("\\usepackage[margin=2cm, paperwidth={}cm]{{geometry}}{}",
                                std::max<std::size_t>(21, 4 + 2 * columns), is_long ? "\n\\usepackage{longtable}" : ""),
                    body);
}

Page table_page(const Table& table, const Theme& theme) {
  constexpr std::size_t most_rows = 14;
  constexpr double line = 32;
  const std::size_t columns = std::clamp<std::size_t>(column_count(table), 1, 10);
  const double width = std::max(120.0, 560.0 / static_cast<double>(columns));
  Page page(theme, 40 + width * static_cast<double>(columns), 0);
  Figure& figure = page.figure;
  Box space = page.box().inset(20);
  figure.paragraph(table.title, space, {17}, theme.text);
  space.cut_top(10);
  Font font = {16, !table.headings.empty()};
  for_each_row(table, most_rows, [&](const Table::Row& row) {
    Box strip = space.cut_top(line);
    figure.line({strip.at(0, 1), strip.at(1, 1)}, theme.border, 1);
    for (std::size_t column = 0; column < std::min(columns, row.size()); ++column)
      figure.label(row[column].text, strip.cut_left(width).inset(6, 0), font, theme.text, Align::right);
    font.bold = false;
  });
  if (table.row_count > most_rows || column_count(table) > columns)
    figure.label(fmt::format("… {} rows of {} in all", table.row_count, column_count(table)), space.cut_top(line), font,
                 theme.muted);
  page.height = space.y + 20;
  return page;
}

}  // namespace gridsweep
