#include "core/io/value_table.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "core/io/table_markup.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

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

  ValueTable read() const {
    const auto marked = marked_rows(plain_);
    const Rows rows = without_captions(marked ? *marked : sheet_rows(false));
    if (auto table = fitted(rows)) return *table;
    // In one column of numbers such as 0,81, the commas look like separators.
    if (auto table = marked ? std::nullopt : fitted(without_captions(sheet_rows(true)))) return *table;
    explain_misfit(rows);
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
    if (by_spaces) sheet.separator = ' ';
    Rows rows;
    for (const std::string_view line : sheet.lines)
      if (Fields row = sheet.fields(line); !row.empty()) rows.push_back(std::move(row));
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
    std::erase_if(rows, [&](const Fields& row) { return is_caption(row); });
    return rows;
  }

  std::optional<ValueTable> fitted(Rows rows) const {
    // Rows without a number may be part of the table, or padding around it, or between its rows.
    for (int attempt = 0; attempt < 3; ++attempt) {
      if (attempt == 1) {
        while (!rows.empty() && has_no_number(rows.back())) rows.pop_back();
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, has_no_number));
      }
      if (attempt == 2) std::erase_if(rows, has_no_number);
      if (const auto fields = as_grid(rows, height_, width_)) return table_of(*fields, height_, width_);
      if (const auto fields = as_list(rows)) return table_of(*fields, height_, width_);
      if (const auto fields = as_grid(rows, width_, height_)) return table_of(*fields, width_, height_);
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

  /// Spreads fields over a run of cells, where they have left out its walls, or its walls and terminals.
  std::optional<Fields> spread(const Fields& fields, State first, std::size_t cells) const {
    if (fields.size() == cells) return fields;
    for (const bool with_terminals : {true, false}) {
      Fields full(cells);
      std::size_t used = 0;
      for (std::size_t i = 0; i < cells; ++i) {
        const auto state = static_cast<State>(first + i);
        if (!model_.is_state(state) || (!with_terminals && model_.role(state) == Role::terminal)) continue;
        if (used < fields.size()) full[i] = fields[used];
        ++used;
      }
      if (used == fields.size()) return full;
    }
    return {};
  }

  std::optional<Fields> as_grid(Rows rows, std::size_t height, std::size_t width) const {
    drop_labels(rows, height, width);
    if (rows.size() != height) return {};
    for (const bool upside_down : {false, true}) {
      Fields all;
      for (std::size_t i = 0; i < height; ++i) {
        const auto first = static_cast<State>((upside_down ? height - 1 - i : i) * width);
        const auto row = height == height_ || rows[i].size() == width ? spread(rows[i], first, width) : std::nullopt;
        if (row) all.insert(all.end(), row->begin(), row->end());
      }
      if (all.size() == height * width) return all;
    }
    return {};
  }

  /// One line of all the values, or one value a line.
  std::optional<Fields> as_list(const Rows& rows) const {
    Fields all;
    for (const Fields& row : rows) all.insert(all.end(), row.begin(), row.end());
    return rows.size() == 1 || rows.size() == all.size() ? spread(all, 0, model_.size()) : std::nullopt;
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

  [[noreturn]] void explain_misfit(const Rows& rows) const {
    if (std::ranges::all_of(rows, has_no_number))
      fail({name_}, "there is no table of numbers in it; give one row of values for each row of the world");
    for (const Fields& row : rows) check_entries({row.begin() + 1, row.end()});
    for (std::size_t i = 0; i < rows.size() && rows.size() == height_; ++i) {
      if (spread(rows[i], static_cast<State>(i * width_), width_)) continue;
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

ValueTable parse_value_table(std::string_view text, const Model& model, std::string_view name) {
  return TableReader(unwrapped(text), model, name).read();
}

}  // namespace gridsweep
