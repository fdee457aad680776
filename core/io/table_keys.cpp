#include "core/io/table_keys.hpp"

#include <algorithm>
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
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t'\"")));
  constexpr std::string_view ends = " \t\r\n,;)]'\"";
  std::size_t end = text.find_first_of(ends);
  if (end != npos && text[end] == ',' && text.substr(0, end).find('.') == npos) {
    const std::size_t after = std::min(text.size(), text.find_first_not_of(digits, end + 1));
    if (after > end + 1 && !text.substr(after).starts_with(':')) end = after;
  }
  return text.substr(0, end);
}

/// One layout for each usual meaning of the keys that puts every number on the map.
std::vector<Layout> layouts_of(const Keyed& keyed, const Model& model) {
  const auto& map = model.map();
  const bool are_pairs = keyed.begin()->first.row != single;
  std::vector<Layout> layouts;
  for (const int base : {0, 1}) {
    for (const bool is_xy : {false, true}) {
      Fields fields(model.size());
      const auto place = [&](const auto& entry) {
        const auto [a, b] = entry.first + Cell{-base, -base};
        const Cell cell = !are_pairs ? map.cell(b) : is_xy ? Cell{map.rows() - 1 - b, a} : Cell{a, b};
        if (map.contains(cell)) fields[map.state(cell)] = entry.second;
        return map.contains(cell);
      };
      if ((is_xy && !are_pairs) || !std::ranges::all_of(keyed, place)) continue;
      const char* keys = !are_pairs ? "states, row by row" : is_xy ? "(x, y) from the bottom left" : "(row, column)";
      layouts.push_back({{map.rows(), map.columns(), entries_of(fields)},
                         fmt::format("the keys are {}, counted from {}", keys, base)});
    }
  }
  return layouts;
}

}  // namespace

TableFile keyed_tables(std::string_view plain, const Model& model, std::string_view name, Keys keys) {
  std::vector<std::pair<Cell, std::string_view>> pairs;
  std::vector<std::pair<Cell, std::string_view>> singles;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    if (plain[at] != ':' && plain[at] != '=') continue;
    if (const std::optional<Cell> key = key_before(plain.substr(0, at)))
      (key->row == single ? singles : pairs).emplace_back(*key, value_after(plain.substr(at + 1)));
  }
  const bool are_pairs = !pairs.empty() || keys == Keys::many_pairs;
  std::vector<std::pair<std::size_t, Keyed>> tables;
  LineCounter lines(plain);
  std::size_t most_numbers = 0;
  for (std::size_t numbers = 0; const auto& [key, value] : are_pairs ? pairs : singles) {
    if (tables.empty() || tables.back().second.contains(key)) {
      tables.emplace_back(lines.line_of(value), Keyed());
      numbers = 0;
    }
    tables.back().second[key] = value;
    most_numbers = std::max(most_numbers, numbers += parse_table_value(value).has_value());
  }
  const bool needs_many = keys == Keys::many_pairs || !are_pairs;
  if (most_numbers == 0 || (needs_many && 2 * most_numbers < model.states().size())) return {};

  TableFile file;
  for (const auto& [line, keyed] : tables) {
    for (const auto& [key, value] : keyed) {
      const std::string word = lower_case(value);
      if (!parse_table_value(value) && word != "none" && word != "nan" && word != "null" && word != "-" && word != "#")
        fail({name, place_of(value, plain, name).line},
             in_quotes(value) + " is not a number; correct it, or write - to leave the cell out");
    }
    std::vector<Layout> layouts = layouts_of(keyed, model);
    if (layouts.empty()) {
      fail({name, line}, fmt::format("the keys do not fit a world of {} and {}, as {}",
                                     counted(model.map().rows(), "row"), counted(model.map().columns(), "column"),
                                     are_pairs ? "(row, column) or as (x, y)" : "the numbers of its states"));
    }
    file.tables.push_back({std::move(layouts), line});
  }
  return file;
}

}  // namespace gridsweep
