#include "core/io/value_table.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/table_keys.hpp"
#include "core/io/table_markup.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

/// Empty rows part the others, and the more there are in a run, the more surely a table ends there.
using Rows = std::vector<Fields>;

constexpr std::array<std::string_view, 29> blank_words = {
    "",  "#", "x", "-",   "–",    "—",    "−",   ".",  "·",    "*",    "?",     "_",    "█",        "■",        "w",
    "t", "g", "s", "nan", "none", "null", "n/a", "na", "wall", "goal", "start", "exit", "terminal", "undefined"};

bool is_number(std::string_view field) {
  return parse_table_value(field).has_value();
}

bool has_no_number(const Fields& row) {
  return std::ranges::none_of(row, is_number);
}

bool is_action(const TableEntry& entry) {
  return entry.is_blank() ||
         (entry.value == std::round(entry.value) && entry.value >= -1 && entry.value < action_count);
}

bool labels_columns(Fields row, std::size_t columns) {
  while (row.size() > columns && row.back().empty()) row.pop_back();
  if (row.size() == columns + 1 && !is_number(row[0])) row.erase(row.begin());
  return row.size() == columns && are_labels(row);
}

class TableReader {
 public:
  TableReader(std::string_view text, const Model& model, std::string_view name)
      : plain_(without_markup(text)),
        name_(name),
        model_(model),
        height_(model.map().rows()),
        width_(model.map().columns()) {
    for (const CellKind& kind : model.world().kinds) blanks_.insert({lower_case(kind.symbol), lower_case(kind.name)});
    for (const std::string_view word : blank_words) blanks_.emplace(word);
  }

  TableFile read() const {
    if (TableFile file = keyed_tables(plain_, model_, name_, Keys::many_pairs); !file.tables.empty()) return file;
    const auto marked = marked_rows(plain_);
    const Rows rows = without_captions(marked ? *marked : sheet_rows(false));
    TableFile file = tables_in(rows);
    if (file.tables.empty() && marked) file = tables_in(without_captions(sheet_rows(false)));
    // In one column of numbers such as 0,81, the commas look like separators.
    if (file.tables.empty() && !marked) file = tables_in(without_captions(sheet_rows(true)));
    if (file.tables.empty()) file = keyed_tables(plain_, model_, name_, Keys::any);
    if (file.tables.empty()) explain_misfit(rows);
    return file;
  }

 private:
  bool is_entry(std::string_view field) const {
    const bool is_hatching = field.find_first_not_of("#xX-") == std::string_view::npos;
    return is_number(field) || is_hatching || blanks_.contains(lower_case(field));
  }

  [[noreturn]] void fail_at(std::string_view field, std::string_view message) const {
    fail({name_, place_of(field, plain_, name_).line}, message);
  }

  Rows sheet_rows(bool by_spaces) const {
    Sheet sheet(plain_, [&](std::string_view field) { return is_entry(field); });
    if (sheet.is_cut) fail({name_}, "it has too many lines; keep only the tables that you want checked");
    if (by_spaces) sheet.separator = ' ';
    Rows rows;
    for (const std::string_view line : sheet.lines) rows.push_back(sheet.fields(line));
    return rows;
  }

  bool is_caption(const Fields& row) const {
    const auto first = std::ranges::find_if(row, [](std::string_view field) { return !field.empty() && field != "#"; });
    if (first == row.end() || is_number(*first)) return false;
    const auto strangers = std::ranges::count_if(row, [&](std::string_view field) { return !is_entry(field); });
    const auto numbers = std::ranges::count_if(row, is_number);
    if (strangers == 0) return false;
    // What is left is a row with a label in front, or with a mistake that must be reported.
    const bool has_width = row.size() - width_ <= 1 || row.size() - height_ <= 1;
    return strangers > 1 || numbers == 0 ||
           (!is_entry(*first) && (!has_width || (numbers == 1 && longest_word(*first) > 3)));
  }

  Rows without_captions(Rows rows) const {
    Rows kept;
    for (Fields& row : rows) {
      if (is_caption(row))
        kept.resize(kept.size() + 2);
      else
        kept.push_back(std::move(row));
    }
    return kept;
  }

  TableFile tables_in(const Rows& rows) const {
    TableFile file;
    LineCounter lines(plain_);
    collect(rows, lines, file);
    // Programs often print their policy's numbered actions after the values, in the same shape.
    std::set<std::size_t> policy_lines;
    std::string_view rest = plain_;
    for (std::size_t line = 1; file.tables.size() > 1 && !rest.empty(); ++line) {
      const std::string words = lower_case(take_line(rest).substr(0, 80));
      if (words.find("policy") != std::string::npos && words.find("val") == std::string::npos)
        policy_lines.insert({line, line + 1, line + 2});
    }
    const auto is_policy = [&](const PrintedTable& table) {
      return policy_lines.contains(table.line) && std::ranges::all_of(table.layouts[0].values.entries(), is_action);
    };
    if (std::ranges::all_of(file.tables, is_policy)) return file;
    for (const PrintedTable& table : file.tables)
      if (is_policy(table)) file.passed_over.push_back(table.line);
    std::erase_if(file.tables, is_policy);
    std::ranges::sort(file.passed_over);
    return file;
  }

  /// Takes the rows as one table, or else parts them at their widest gaps.
  // NOLINTNEXTLINE(misc-no-recursion): each level has narrower gaps
  void collect(std::span<const Fields> rows, LineCounter& lines, TableFile& file) const {
    while (!rows.empty() && rows.back().empty()) rows = rows.first(rows.size() - 1);
    while (!rows.empty() && rows.front().empty()) rows = rows.subspan(1);
    if (std::ranges::all_of(rows, has_no_number)) return;
    const std::size_t line = lines.line_of(rows[0][0]);
    if (std::vector<Layout> layouts = fitted({rows.begin(), rows.end()}); !layouts.empty()) {
      file.tables.push_back({std::move(layouts), line});
      return;
    }
    std::vector<int> gaps(rows.size());
    for (std::size_t i = 1; i < rows.size(); ++i) gaps[i] = rows[i - 1].empty() ? std::min(4, gaps[i - 1] + 1) : 0;
    const int widest = std::ranges::max(gaps);
    const std::size_t tables = file.tables.size();
    const std::size_t passed_over = file.passed_over.size();
    for (std::size_t start = 0, end = 1; rows.size() > 1 && end <= rows.size(); ++end) {
      if (end < rows.size() && gaps[end] != widest) continue;
      collect(rows.subspan(start, end - start), lines, file);
      start = end;
    }
    if (file.tables.size() > tables) return;
    file.passed_over.resize(passed_over);
    file.passed_over.push_back(line);
  }

  std::vector<Layout> fitted(Rows rows) const {
    std::erase(rows, Fields());
    // Rows without a number may be part of the table, or padding around it, or between its rows.
    for (int attempt = 0; attempt < 3; ++attempt) {
      if (attempt == 1) {
        while (!rows.empty() && has_no_number(rows.back())) rows.pop_back();
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, has_no_number));
      }
      if (attempt == 2) std::erase_if(rows, has_no_number);
      if (const auto fields = as_grid(rows, height_, width_)) return {{table_of(*fields, height_, width_)}};
      if (std::vector<Layout> layouts = as_list(rows); !layouts.empty()) return layouts;
      if (const auto fields = as_grid(rows, width_, height_)) return {{table_of(*fields, width_, height_)}};
    }
    return {};
  }

  void drop_labels(Rows& rows, std::size_t height, std::size_t width) const {
    if (rows.size() == height + 1 && labels_columns(rows.front(), width)) rows.erase(rows.begin());
    if (rows.size() == height + 1 && labels_columns(rows.back(), width)) rows.pop_back();
    if (rows.size() != height) return;
    Fields side;
    for (const Fields& row : rows) side.push_back(row[0]);
    const bool is_wide = std::ranges::any_of(rows, [&](const Fields& row) { return row.size() > width; });
    const auto is_name = [&](std::string_view field) { return field.empty() || !is_entry(field); };
    if (is_wide && (are_labels(side) || std::ranges::all_of(side, is_name)))
      for (Fields& row : rows) row.erase(row.begin());
    for (Fields& row : rows)
      while (row.size() > width && row.back().empty()) row.pop_back();
  }

  std::optional<Fields> as_grid(Rows rows, std::size_t height, std::size_t width) const {
    drop_labels(rows, height, width);
    if (rows.size() != height) return {};
    for (const bool upside_down : {false, true}) {
      Fields all;
      for (std::size_t i = 0; i < height; ++i) {
        const auto first = static_cast<State>((upside_down ? height - 1 - i : i) * width);
        const auto row =
            height == height_ || rows[i].size() == width ? spread(rows[i], model_, first, width) : std::nullopt;
        if (row) all.insert(all.end(), row->begin(), row->end());
      }
      if (all.size() == height * width) return all;
    }
    return {};
  }

  /// One line of all the values, or one value a line, which may have its state's number in front.
  std::vector<Layout> as_list(const Rows& rows) const {
    Fields all;
    Fields labels;
    for (const Fields& row : rows) {
      const bool has_label = rows.size() > 2 && row.size() == 2;
      if (has_label) labels.push_back(row[0]);
      all.insert(all.end(), row.begin() + has_label, row.end());
    }
    if (rows.size() != 1 && rows.size() != all.size()) return {};
    if (!labels.empty() && (labels.size() != rows.size() || !are_labels(labels) || labels[0] > labels[1])) return {};
    if (const auto fields = spread(all, model_, 0, model_.size())) return {{table_of(*fields, height_, width_)}};

    // Sutton and Barto count all the terminals as one state, which programs put first or last.
    std::vector<State> states = model_.states();
    const auto is_terminal = [&](State state) { return model_.role(state) == Role::terminal; };
    const auto terminals = std::ranges::count_if(states, is_terminal);
    if (terminals == 0 || std::ssize(all) != std::ssize(states) - terminals + 1) return {};
    std::vector<Layout> layouts;
    for (const bool is_first : {true, false}) {
      const State terminal = is_first ? *std::ranges::find_if(states, is_terminal)
                                      : *std::ranges::find_if(states.rbegin(), states.rend(), is_terminal);
      Fields fields(model_.size());
      for (std::size_t used = 0; const State state : states)
        if (state == terminal || !is_terminal(state)) fields[state] = all[used++];
      layouts.push_back({table_of(fields, height_, width_), "the terminals are one state"});
    }
    return layouts;
  }

  void check_entries(const Fields& fields) const {
    const auto stranger = std::ranges::find_if_not(fields, [&](std::string_view field) { return is_entry(field); });
    if (stranger == fields.end()) return;
    fail_at(*stranger, *stranger == "..."
                           ? "NumPy has left values out; print them all, with np.set_printoptions(threshold=np.inf)"
                           : in_quotes(*stranger) + " is not a number; correct it, or write - to leave the cell out");
  }

  ValueTable table_of(const Fields& fields, std::size_t height, std::size_t width) const {
    check_entries(fields);
    if (has_no_number(fields)) explain_misfit({});
    return {static_cast<int>(height), static_cast<int>(width), entries_of(fields)};
  }

  [[noreturn]] void explain_misfit(Rows rows) const {
    std::erase(rows, Fields());
    if (std::ranges::all_of(rows, has_no_number))
      fail({name_}, "there is no table of numbers in it; give one row of values for each row of the world");
    for (const Fields& row : rows) check_entries({row.begin() + 1, row.end()});
    for (std::size_t i = 0; i < rows.size() && rows.size() == height_; ++i) {
      if (spread(rows[i], model_, static_cast<State>(i * width_), width_)) continue;
      fail_at(rows[i][0], fmt::format("this row has {}, but the world has {}; write - for a cell without a value",
                                      counted(rows[i].size(), "value"), counted(width_, "column")));
    }
    fail_at(rows[0][0],
            fmt::format("the table has {} of {}, but the world has {} of {}; give one table, with - for a cell "
                        "without a value",
                        counted(rows.size(), "row"), rows[0].size(), counted(height_, "row"), width_));
  }

  std::string plain_;
  std::string_view name_;
  const Model& model_;
  std::size_t height_;
  std::size_t width_;
  std::set<std::string> blanks_;
};

}  // namespace

std::string TableFile::passed_over_note() const {
  const auto first = std::span(passed_over).first(std::min<std::size_t>(passed_over.size(), 5));
  return fmt::format("Not checked, since they are no table of this world's values: the numbers from line{} {}{}.",
                     first.size() > 1 ? "s" : "", fmt::join(first, ", "),
                     first.size() < passed_over.size() ? " and more" : "");
}

TableFile parse_value_tables(std::string_view text, const Model& model, std::string_view name) {
  return TableReader(unwrapped(text), model, name).read();
}

ValueTable parse_value_table(std::string_view text, const Model& model, std::string_view name) {
  return parse_value_tables(text, model, name).tables.back().layouts[0].values;
}

}  // namespace gridsweep
