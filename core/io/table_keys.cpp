#include "core/io/table_keys.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include <fmt/format.h>

#include "core/io/table_markup.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";
/// A state's number is kept as a pair with this for its first part.
constexpr int single = -1;

using Keyed = std::map<Cell, std::string_view>;
using Entries = std::vector<std::pair<Cell, std::string_view>>;

bool is_number(std::string_view field) {
  return parse_table_value(field).has_value();
}

/// Takes characters out of `set` from the back of the text.
std::string_view take_back(std::string_view& text, std::string_view set) {
  const std::string_view taken = text.substr(text.find_last_not_of(set) + 1);
  text.remove_suffix(taken.size());
  return taken;
}

std::optional<int> take_index(std::string_view& text) {
  const std::string_view number = take_back(text, digits);
  int index = 0;
  const bool is_whole = std::from_chars(number.data(), number.data() + number.size(), index).ec == std::errc();
  return is_whole && !text.ends_with('.') && !text.ends_with('-') ? std::optional(index) : std::nullopt;
}

/// The key that the text ends with.
std::optional<Cell> key_before(std::string_view text) {
  const bool is_closed = take_back(text, " '\")]").find_first_of(")]") != npos;
  const std::optional<int> last = take_index(text);
  if (!last) return {};
  const std::string_view between = take_back(text, " ,][");
  const std::optional<int> first = is_closed && !between.empty() ? take_index(text) : std::nullopt;
  return Cell{first.value_or(single), *last};
}

/// The field that the text begins with. A comma ends it, unless that is the decimal mark of 0,5.
std::string_view value_after(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  if (text.starts_with('\'') || text.starts_with('"')) return trimmed(text.substr(1, text.find(text[0], 1) - 1));
  constexpr std::string_view ends = " \t\r\n,;)]}'\"";
  std::size_t end = text.find_first_of(ends);
  if (end != npos && text[end] == ',' && text.substr(0, end).find('.') == npos) {
    const std::size_t after = std::min(text.size(), text.find_first_not_of(digits, end + 1));
    if (after > end + 1 && !text.substr(after).starts_with(':')) end = after;
  }
  return text.substr(0, end);
}

/// The lines that hold two whole numbers up to `most` and one more field, as under the heading row,col,value.
Entries three_columns(std::string_view plain, int most) {
  const Sheet sheet(plain, is_number);
  Entries entries;
  for (const std::string_view line : sheet.lines) {
    Fields row = sheet.fields(line);
    if (std::ranges::none_of(row, is_number)) continue;
    if (row.size() != 3) return {};
    const std::optional<int> first = take_index(row[0]);
    const std::optional<int> second = take_index(row[1]);
    if (!first || !second || !row[0].empty() || !row[1].empty() || std::max(*first, *second) > most) return {};
    if (!row[2].empty()) entries.emplace_back(Cell{*first, *second}, row[2]);
  }
  return entries;
}

std::vector<KeyedLayout> layouts_of(const Keyed& keyed, const Model& model) {
  constexpr std::array<std::string_view, 3> pair_names = {"(row, column)", "(x, y) from the bottom left",
                                                          "(x, y) from the top left"};
  const auto& map = model.map();
  const bool are_pairs = keyed.begin()->first.row != single;
  std::vector<KeyedLayout> layouts;
  for (const int base : {0, 1}) {
    for (std::size_t way = 0; way < (are_pairs ? pair_names.size() : 1); ++way) {
      Fields fields(model.size());
      const auto place = [&](const auto& entry) {
        const auto [a, b] = entry.first + Cell{-base, -base};
        const Cell cell =
            !are_pairs ? map.cell(b) : std::array{Cell{a, b}, Cell{map.rows() - 1 - b, a}, Cell{b, a}}[way];
        if (map.contains(cell)) fields[map.state(cell)] = entry.second;
        return map.contains(cell);
      };
      if (std::ranges::all_of(keyed, place))
        layouts.push_back({std::move(fields), are_pairs ? pair_names[way] : "states, row by row", base});
    }
  }
  return layouts;
}

}  // namespace

std::vector<KeyedTable> keyed_fields(std::string_view plain, const Model& model, std::string_view name, Keys keys,
                                     bool (*is_value)(std::string_view)) {
  Entries pairs;
  Entries singles;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    if (plain[at] != ':' && plain[at] != '=') continue;
    if (const std::optional<Cell> key = key_before(plain.substr(0, at)))
      (key->row == single ? singles : pairs).emplace_back(*key, value_after(plain.substr(at + 1)));
  }
  const bool needs_many = keys == Keys::many_pairs || pairs.empty();
  if (keys == Keys::any && pairs.empty())
    pairs = three_columns(plain, std::max(model.map().rows(), model.map().columns()));
  const bool are_pairs = !pairs.empty() || keys == Keys::many_pairs;
  std::vector<std::pair<std::size_t, Keyed>> tables;
  LineCounter lines(plain);
  std::size_t most_values = 0;
  for (std::size_t values = 0; const auto& [key, value] : are_pairs ? pairs : singles) {
    if (tables.empty() || tables.back().second.contains(key)) {
      tables.emplace_back(lines.line_of(value), Keyed());
      values = 0;
    }
    tables.back().second[key] = value;
    most_values = std::max(most_values, values += is_value(value));
  }
  if (most_values == 0 || (needs_many && 2 * most_values < model.states().size())) return {};

  std::vector<KeyedTable> placed;
  for (const auto& [line, keyed] : tables) {
    placed.push_back({line, layouts_of(keyed, model)});
    if (placed.back().layouts.empty()) {
      fail({name, line}, fmt::format("the keys do not fit a world of {} and {}, as {}",
                                     counted(model.map().rows(), "row"), counted(model.map().columns(), "column"),
                                     are_pairs ? "(row, column) or as (x, y)" : "the numbers of its states"));
    }
  }
  return placed;
}

TableFile keyed_tables(std::string_view plain, const Model& model, std::string_view name, Keys keys) {
  TableFile file;
  for (const auto& [line, layouts] : keyed_fields(plain, model, name, keys, is_number)) {
    for (const std::string_view value : layouts[0].fields) {
      const std::string word = lower_case(value);
      if (value.data() && !is_number(value) && word != "none" && word != "nan" && word != "null" && word != "-" &&
          word != "#")
        fail({name, place_of(value, plain, name).line},
             in_quotes(value) + " is not a number; correct it, or write - to leave the cell out");
    }
    file.tables.push_back({.line = line});
    for (const KeyedLayout& layout : layouts) {
      file.tables.back().layouts.push_back({{model.map().rows(), model.map().columns(), entries_of(layout.fields)},
                                            fmt::format("the keys are {}, counted from {}", layout.keys, layout.base)});
    }
  }
  return file;
}

}  // namespace gridsweep
