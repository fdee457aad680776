// A grid from a spreadsheet: a blank is a floor, and a number is an exit.
#include <algorithm>

#include <fmt/format.h>

#include "core/io/import_formats.hpp"
#include "core/io/number.hpp"
#include "core/io/sheet.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_cell(std::string_view field) {
  return tile_named(field) || parse_number(field) || parse_grouped_number(field);
}

/// What a formula leaves when it goes wrong, such as NaN or #DIV/0!. It is a faulty cell, and never a title.
bool is_failed_formula(std::string_view field) {
  const std::string word = lower_case(field.substr(0, 16));
  if (word.starts_with('#'))
    return word.find(' ') == npos && (word.ends_with('!') || word.ends_with('?') || word == "#n/a");
  return word == "nan" || word == "n/a" || word.starts_with("err:") || word.ends_with("inf") ||
         word.ends_with("infinity");
}

bool is_blank(const Fields& row) {
  return std::ranges::all_of(row, &std::string_view::empty);
}

/// The mark in a number such as 1,000 or 2.500, which may be a decimal mark or group thousands. Else 0.
char doubtful_mark(std::string_view field) {
  if (field.size() < 5) return 0;
  const char mark = field[field.size() - 4];
  return (mark == ',' || mark == '.') && parse_grouped_number(field) && parse_number(field) ? mark : 0;
}

class SheetReader {
 public:
  SheetReader(ImportSource& source, Draft& draft)
      : source_(source),
        draft_(draft),
        chosen_start_(source.from_first_line()),
        sheet_(chosen_start_.value_or(source.text()), is_cell),
        end_(sheet_.lines.size()) {
    if (const auto answer = source.answer(decimal_mark_flag)) {
      if (*answer != "point" && *answer != "comma")
        fail({source.name()},
             fmt::format("{} is {}, but must be point or comma", decimal_mark_flag, in_quotes(*answer)));
      decimal_mark_ = *answer == "point" ? '.' : ',';
    }
  }

  void read() {
    if (sheet_.is_cut) source_.check_row_count(sheet_.lines.size(), sheet_.lines.back());
    width_ = usual_width();
    const std::size_t last_line = end_;
    skip_remarks_below();
    if (!chosen_start_) skip_titles();
    const std::size_t label_columns = skip_labels();
    std::vector<std::string_view> rows;
    for (std::size_t i = first_; i < end_; ++i)
      if (!sheet_.is_bare(sheet_.lines[i]) && !is_comment(i)) rows.push_back(sheet_.lines[i]);
    if (!rows.empty()) source_.check_row_count(rows.size(), rows.back());
    for (const std::string_view line : rows) {
      const Fields fields = sheet_.fields(line);
      if (draft_.rows() == 0 && rows.size() > 1) offer_to_skip({fields.begin() + label_columns, fields.end()}, rows[1]);
      for (std::size_t column = label_columns; column < fields.size(); ++column) add(fields[column]);
      draft_.end_row(line);
    }
    for (std::size_t i = end_; i < last_line; ++i) draft_.add_caption(sheet_.lines[i]);
  }

 private:
  Fields row(std::size_t i) const { return sheet_.fields(sheet_.lines[i]); }

  std::size_t usual_width() const {
    for (std::size_t i = 0; i < end_; ++i)
      if (const Fields fields = row(i); !is_blank(fields) && std::ranges::all_of(fields, is_cell)) return fields.size();
    return 0;
  }

  bool is_comment(std::size_t i) const {
    const std::string_view line = trimmed(sheet_.lines[i]);
    if ((!line.starts_with('#') && !line.starts_with("//")) || longest_word(line.substr(0, 80)) < 2) return false;
    const Fields fields = row(i);
    if (fields.empty() || is_failed_formula(fields[0])) return false;
    if (fields.size() == width_ && std::ranges::any_of(fields.begin() + 1, fields.end(),
                                                       [](auto field) { return !field.empty() && is_cell(field); }))
      return false;
    return sheet_.separator == ' '
               ? fields.size() != width_ && !std::ranges::all_of(fields, is_cell) && longest_word(line) > 2
               : !is_cell(fields[0]) && longest_word(fields[0]) > 1;
  }

  /// Words at the left, in a line that cannot be a row with one slip of the finger.
  bool is_caption(std::size_t i) const {
    const Fields fields = row(i);
    if (is_comment(i)) return true;
    if (fields.empty() || is_failed_formula(fields[0])) return false;
    const auto is_word = [](std::string_view field) { return !is_cell(field) && longest_word(field) > 1; };
    if (sheet_.separator == ' ' && std::ranges::count_if(fields, is_word) > 1 &&
        std::ranges::none_of(fields, [](auto field) { return tile_named(field).has_value(); }))
      return true;
    if (is_cell(fields[0]) || longest_word(sheet_.lines[i]) < (fields.size() == 1 && width_ > 1 ? 1 : 2)) return false;
    if (fields.size() != width_ || misspelt_setting(fields[0])) return true;
    if (misspelt_tile(fields[0])) return false;
    // In a row of full width, words beside cells are a mistake, and words throughout are labels.
    const auto cells =
        std::ranges::count_if(fields, [](std::string_view field) { return !field.empty() && is_cell(field); });
    return cells == 0 && (sheet_.separator == ' ' || fields.size() == 1 || fields.back().empty());
  }

  void skip_titles() {
    std::optional<std::size_t> title;
    for (std::size_t i = first_; i < end_ && (is_caption(i) || is_blank(row(i))); ++i)
      if (is_caption(i)) title = i;
    if (!title) return;
    for (; first_ <= *title; ++first_) draft_.add_caption(sheet_.lines[first_]);
    if (is_comment(*title)) return;

    std::size_t after = first_;
    while (after < end_ && !row(after).empty() && is_blank(row(after))) ++after;
    if (after == first_) return;
    ImportQuestion question{std::string(first_line_flag),
                            "The row under the title holds only separators. Is it a row of floor, or an empty line?"};
    question.choices.push_back({line_number(first_), "it is a row of floor"});
    if (after - first_ > 1)
      question.choices.push_back({line_number(first_ + 1), "only the first such row is an empty line"});
    if (after < end_) question.choices.push_back({line_number(after), "the grid starts below"});
    source_.ask(sheet_.lines[first_], question);
  }

  // Under the grid, words in a row of full width are more likely a mistake in it, unless a gap sets them apart.
  void skip_remarks_below() {
    std::size_t grid_end = end_;
    while (grid_end > first_ && (is_caption(grid_end - 1) || row(grid_end - 1).empty())) --grid_end;
    while (grid_end < end_ && row(grid_end).size() == width_ && !is_comment(grid_end)) ++grid_end;
    if (grid_end > first_ && width_ > 0) end_ = grid_end;
  }

  /// Skips a row of column labels, and gives the number of columns that hold row labels.
  std::size_t skip_labels() {
    while (first_ < end_ && row(first_).empty()) ++first_;
    if (end_ - first_ < 2) return 0;
    const Fields head = row(first_);
    const Fields after_corner(head.begin() + 1, head.end());
    const auto is_name = [](std::string_view field) { return !is_cell(field) && longest_word(field) > 0; };
    const bool has_corner = head[0].empty() || is_name(head[0]);
    if (has_corner && after_corner.size() > 1 &&
        (are_labels(after_corner) || std::ranges::all_of(after_corner, is_name))) {
      Fields side;
      for (std::size_t i = first_ + 1; i < end_; ++i)
        if (const Fields fields = row(i); !fields.empty()) side.push_back(fields[0]);
      if (are_labels(side) || std::ranges::all_of(side, is_name)) {
        source_.note("The first row and the first column are taken as labels.");
        ++first_;
        return 1;
      }
    }
    if (chosen_start_ || head.size() < 2) return 0;
    if (std::ranges::all_of(head, is_name) || (are_labels(head) && is_name(head[0]))) {
      source_.note("The first row is taken as labels.");
      ++first_;
    } else if (head.size() > 2 && are_labels(head) && head[0] < head[1]) {
      source_.ask(sheet_.lines[first_],
                  {std::string(first_line_flag),
                   "The first row counts up by one. Is it cells, or the columns' labels?",
                   {{line_number(first_), "it is cells"}, {line_number(first_ + 1), "it is labels"}}});
    }
    return 0;
  }

  /// Words in the first row may be a title that does not look like one.
  void offer_to_skip(const Fields& fields, std::string_view next_row) const {
    const auto word = std::ranges::find_if_not(fields, is_cell);
    if (word == fields.end() || longest_word(*word) == 0) return;
    source_.fail(*word, fmt::format("{} If this line is a title, remove it or add {} {}", why_not_a_cell(*word),
                                    first_line_flag, source_.place(next_row).line));
  }

  std::string line_number(std::size_t i) const { return std::to_string(source_.place(sheet_.lines[i]).line); }

  void add(std::string_view field) {
    const char mark = doubtful_mark(field);
    const bool groups = mark != 0 ? mark != decimal_mark(field, mark) : field.size() > 4 && !parse_number(field);
    if (const auto grouped = groups ? parse_grouped_number(field) : std::nullopt)
      draft_.add(*grouped, field);
    else
      draft_.add(field);
  }

  /// The sheet's other numbers may show it. Semicolons go with decimal commas, and other separators with points.
  char decimal_mark(std::string_view doubtful, char mark) {
    for (std::size_t i = first_; i < end_ && decimal_mark_ == 0; ++i) {
      for (const std::string_view field : row(i)) {
        const std::size_t at = field.find_first_of(".,");
        if (at != npos && doubtful_mark(field) == 0 && parse_number(field)) decimal_mark_ = field[at];
      }
    }
    if (decimal_mark_ == 0 && (mark == ',') == (sheet_.separator == ';')) decimal_mark_ = mark;
    if (decimal_mark_ != 0) return decimal_mark_;
    const std::string small = fmt::format("it is {}", parse_number(doubtful).value_or(0));
    const std::string large = fmt::format("it is {}", parse_grouped_number(doubtful).value_or(0));
    source_.ask(
        doubtful,
        {std::string(decimal_mark_flag),
         fmt::format("{} could have a decimal mark or a thousands separator. Which is the decimal mark?", doubtful),
         {{"point", mark == '.' ? small : large}, {"comma", mark == '.' ? large : small}}});
  }

  ImportSource& source_;
  Draft& draft_;
  std::optional<std::string_view> chosen_start_;
  Sheet sheet_;
  /// The lines of the grid.
  std::size_t first_ = 0;
  std::size_t end_;
  std::size_t width_ = 0;
  char decimal_mark_ = 0;
};

}  // namespace

std::string_view read_sheet(ImportSource& source, Draft& draft) {
  SheetReader(source, draft).read();
  return "spreadsheet";
}

}  // namespace gridsweep
