// Text as rows of fields, the way a spreadsheet saves or copies it. Worlds and tables of values both arrive like this.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace gridsweep {

using Fields = std::vector<std::string_view>;

/// As a separator, a space stands for any run of white space.
struct Sheet {
  char separator = ',';
  /// Whether every row has a bar on both sides, as in Markdown. Otherwise such a bar marks an empty cell.
  bool is_framed = false;
  /// Untrimmed, bare ones included.
  std::vector<std::string_view> lines;
  /// Whether `lines` stops short, because the text has far more than a world can have rows.
  bool is_cut = false;

  /// Picks the separator under which the most fields pass `is_cell`, unless Excel's "sep=;" names it.
  Sheet(std::string_view text, const std::function<bool(std::string_view)>& is_cell);

  /// Whether the line is empty, or a table's rule such as |---|---|. A line of separators is not bare.
  bool is_bare(std::string_view line) const;

  /// The fields, trimmed and without their quotes. A bare line has none.
  /// It stops somewhat past the most columns that a world can have.
  Fields fields(std::string_view line) const;
};

/// Whether the fields count up or down by one from or to 0 or 1, or run A, B, C: the labels of rows or columns.
bool are_labels(const Fields& fields);

/// The letters in the text's longest word. Every character beyond ASCII counts as one.
int longest_word(std::string_view text);

}  // namespace gridsweep
