#include "core/io/policy_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"
#include "core/io/number.hpp"
#include "core/io/table_keys.hpp"
#include "core/io/table_markup.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

/// The first character of each is the one written.
constexpr PerAction<std::string_view> spellings{
    {"^↑⬆▲∧ˆuU", ">→➡▶►rR", "vV↓⬇▼∨dD", "<←⬅◀◄lL", "↗", "↘", "↙", "↖", "oO○◯"}};
constexpr PerAction<std::string_view> compass_letters{{"n", "e", "s", "w", "ne", "se", "sw", "nw"}};
constexpr PerAction<std::string_view> compass_names{
    {"north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"}};
/// What people put where no action applies.
constexpr std::string_view fillers = ".#·-_*+xXTGH■█";
constexpr std::string_view emoji_selector = "\uFE0F";

/// Brackets and quotes become spaces, as does what a program prints around a list. Every place stays where it was.
std::string without_lists(std::string_view text) {
  std::string plain = without_wrappers(text);
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const auto blank = [&](std::size_t from, std::size_t to) {
      std::fill_n(plain.begin() + (line.data() - plain.data()) + from, to - from, ' ');
    };
    if (const std::size_t open = line.find('['); open != npos && line.substr(0, open).find_first_of("=(:") != npos)
      blank(0, open);
    if (const std::size_t close = line.rfind(']'); close != npos && line.find(')', close) != npos)
      blank(close, line.size());
  }
  std::ranges::replace_if(plain, [](char c) { return std::string_view("[]'\"").find(c) != npos; }, ' ');
  return plain;
}

Fields words_of(std::string_view text) {
  Fields words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

Fields characters_of(std::string_view text) {
  Fields characters;
  while (!text.empty())
    if (const auto character = take_character(text); character != emoji_selector && !trimmed(character).empty())
      characters.push_back(character);
  return characters;
}

/// Whether the text has two letters that mean nothing in a policy.
bool is_word(std::string_view text) {
  const auto is_stranger = [](char c) {
    return is_ascii_letter(c) && !action_named({&c, 1}) && fillers.find(c) == npos;
  };
  return !action_named(text) && std::ranges::count_if(text, is_stranger) >= 2;
}

bool is_actions(std::string_view text) {
  const auto is_action = [](std::string_view part) { return part == "/" || action_named(part); };
  return !text.empty() && lower_case(text) != "none" &&
         (parse_number(text) || std::ranges::all_of(words_of(text), is_action) ||
          std::ranges::all_of(characters_of(text), is_action));
}

/// Between bars, tabs, semicolons or commas a cell can be empty.
Fields cells_of(std::string_view line, std::size_t columns) {
  for (const std::string_view separator : {"|", "│", "\t", ";", ","}) {
    if (line.find(separator) == npos) continue;
    Fields cells;
    for (std::size_t start = 0, end = 0; start <= line.size(); start = end + separator.size()) {
      end = std::min(line.find(separator, start), line.size());
      cells.push_back(trimmed(line.substr(start, end - start)));
    }
    const bool is_framed = (separator == "|" || separator == "│") && cells.size() >= columns + 2 && cells[0].empty();
    if (is_framed) cells.erase(cells.begin());
    while (cells.size() > columns && cells.back().empty()) cells.pop_back();
    if (cells.size() > 1 || columns == 1) return cells;
    line = cells[0];
  }
  const Fields words = words_of(line);
  return words.size() == 1 && columns > 1 && !action_named(words[0]) && !is_word(words[0]) ? characters_of(words[0])
                                                                                           : words;
}

class PolicyReader {
 public:
  PolicyReader(std::string_view text, const Model& model, std::string_view name, std::span<const Action> numbered)
      : source_(text),
        text_(without_wrappers(text)),
        name_(name),
        model_(model),
        numbered_(numbered),
        rows_(model.map().rows()),
        columns_(model.map().columns()),
        policy_(Policy::uniform(model, {})) {}

  Policy read() {
    const Keys keys = text_.find('{') != npos ? Keys::any : Keys::many_pairs;
    std::vector<KeyedTable> keyed = keyed_fields(text_, model_, name_, keys, is_actions);
    if (keyed.size() > 1) fail({name_, keyed[1].line}, "a key comes a second time; give one policy");
    if (keyed.empty()) text_ = without_lists(source_);
    const Fields all = keyed.empty() ? listed_cells() : keyed_cells(std::move(keyed[0].layouts));
    for (State state = 0; state < model_.size(); ++state)
      if (model_.role(state) == Role::acts) read_cell(all[state], state);
    return std::move(policy_);
  }

 private:
  /// Takes the one meaning of the keys that leaves no cell without an action. The text may name it.
  Fields keyed_cells(std::vector<KeyedLayout> layouts) const {
    const auto is_unnamed = [&](const KeyedLayout& layout) { return source_.find(layout.keys) == npos; };
    if (!std::ranges::all_of(layouts, is_unnamed)) std::erase_if(layouts, is_unnamed);
    std::erase_if(layouts, [&](const KeyedLayout& layout) {
      return std::ranges::any_of(model_.states(), [&](State state) {
        return model_.role(state) == Role::acts && !is_actions(layout.fields[state]);
      });
    });
    if (layouts.empty())
      fail({name_}, "its keys leave a cell without an action; give each cell one, such as (0, 2): 'U'");
    for (const KeyedLayout& other : layouts) {
      if (other.fields == layouts[0].fields) continue;
      fail({name_}, fmt::format(R"(its keys can be "{}" or "{}"; add a line with the words that you mean)",
                                layouts[0].keys, other.keys));
    }
    return layouts[0].fields;
  }

  Fields listed_cells() const {
    std::vector<Fields> rows = table_rows();
    Fields all;
    for (const Fields& row : rows) all.insert(all.end(), row.begin(), row.end());
    // One list of all the cells may be wrapped over any number of lines.
    const bool is_list = rows.size() != rows_ && all.size() == rows_ * columns_ &&
                         (rows.size() != columns_ || rows[0].size() != rows_ || rows_ == 1);
    return is_list ? all : grid_of(std::move(rows));
  }

  Place place(std::string_view part) const {
    return part.data() ? place_of(source_.substr(part.data() - text_.data()), source_, name_) : Place{name_};
  }

  bool needs_actions(std::size_t row) const {
    for (std::size_t column = 0; column < columns_; ++column)
      if (row >= rows_ || model_.role(static_cast<State>(row * columns_ + column)) == Role::acts) return true;
    return false;
  }

  /// Whether the line is a title, a remark or a rule, given that the next row of the map is `row`.
  bool is_no_row(std::string_view line, const Fields& cells, std::size_t row) const {
    const bool could_be_blank_row = cells.size() == columns_ && !needs_actions(row);
    const auto draws_rule = [](std::string_view c) {
      return std::string_view("-=+|:_,;").find(c) != npos || (c >= "─" && c <= "╿");
    };
    if (std::ranges::all_of(characters_of(line), draws_rule)) return !could_be_blank_row || line.find("---") != npos;
    // A row may have a word such as "goal" in any cell where no action applies.
    const bool has_width = cells.size() == columns_ && row < rows_;
    std::size_t words = 0;
    std::size_t actions = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (has_width && model_.role(static_cast<State>(row * columns_ + i)) != Role::acts) continue;
      words += is_word(cells[i]);
      actions += action_named(cells[i]) || parse_number(cells[i]);
    }
    return line.starts_with("sep=") || (words > 0 && words >= actions + has_width);
  }

  std::vector<Fields> table_rows() const {
    std::vector<Fields> rows;
    for (std::string_view rest = text_; !rest.empty();) {
      const std::string_view line = take_line(rest);
      Fields cells = cells_of(line, columns_);
      if (trimmed(line).empty() || is_no_row(line, cells, rows.size())) continue;
      if (cells.size() > columns_ + 1) std::erase(cells, std::string_view());
      if (!cells.empty()) rows.push_back(std::move(cells));
    }
    return rows;
  }

  Fields grid_of(std::vector<Fields> rows) const {
    if (rows.size() == rows_ + 1) {
      Fields heading = rows[0];
      std::erase(heading, std::string_view());
      if (are_labels(heading)) rows.erase(rows.begin());
    }
    Fields side;
    for (const Fields& row : rows) side.push_back(row.size() == columns_ + 1 ? row[0] : "?");
    const bool has_labels = are_labels(side) || std::ranges::all_of(side, &std::string_view::empty);
    if (rows.size() > rows_)
      fail(place(rows[rows_][0]), fmt::format("the world has {}, and this is one more", counted(rows_, "row")));
    Fields all;
    for (Fields& row : rows) {
      if (has_labels) row.erase(row.begin());
      const auto cells = spread(row, model_, static_cast<State>(all.size()), columns_);
      if (!cells) {
        fail(place(row[0]), fmt::format("this row has {}, but the world has {}; write . where no action applies",
                                        counted(row.size(), "cell"), counted(columns_, "column")));
      }
      all.insert(all.end(), cells->begin(), cells->end());
    }
    if (rows.size() < rows_) {
      fail({name_},
           fmt::format("the policy has {} of actions, but the world has {}; write ^ v < > for each cell, and . "
                       "where no action applies",
                       counted(rows.size(), "row"), rows_));
    }
    return all;
  }

  Action numbered_action(std::string_view text, double number) const {
    if (numbered_.empty()) {
      fail(place(text),
           "programs number their actions in different orders; give yours, such as --actions left,down,right,up for "
           "FrozenLake, or --actions up,right,down,left for CliffWalking");
    }
    if (number != std::round(number) || number < 0 || number >= static_cast<double>(numbered_.size()))
      fail(place(text), fmt::format("{} is not an action; --actions numbers them from 0 to {}", in_quotes(text),
                                    numbered_.size() - 1));
    return numbered_[static_cast<std::size_t>(number)];
  }

  void read_cell(std::string_view text, State state) {
    // NE is a diagonal where the world has them, and otherwise north or east.
    const auto whole = action_named(text);
    if (const auto number = parse_number(text)) {
      add(numbered_action(text, *number), text, state);
    } else if (whole && (text.size() != 2 || model_.actions().contains(*whole))) {
      add(*whole, text, state);
    } else {
      for (const std::string_view word : words_of(text)) {
        const bool is_name = action_named(word) == Action::up || (word.size() > 2 && action_named(word));
        for (const std::string_view part : is_name ? Fields{word} : characters_of(word)) read_part(part, word, state);
      }
    }
    if (policy_.weights[state] == Policy::Weights{}) {
      fail(place(text),
           fmt::format("cell {} needs an action; write ^ v < or >", format_cell(model_.map().cell(state))));
    }
  }

  void read_part(std::string_view part, std::string_view word, State state) {
    if (const auto action = action_named(part))
      add(*action, part, state);
    else if (fillers.find(part) == npos && part != "/")
      fail(place(word), in_quotes(word) + " is not an action; write ^ v < >, U D L R, N S W E, or o for stay");
  }

  void add(Action action, std::string_view text, State state) {
    // Beside arrows or U, D, L and R, an S is more likely the start than south.
    const bool is_compass = lower_case(text) == compass_letters[action];
    if (text.size() == 1 || !is_ascii_letter(text[0])) (is_compass ? compass_letter_ : other_sign_) = text;
    if (!compass_letter_.empty() && !other_sign_.empty()) {
      fail(place(compass_letter_), fmt::format("{} would be a point of the compass, but other cells have {}; write "
                                               "each cell's action in the same way",
                                               in_quotes(compass_letter_), in_quotes(other_sign_)));
    }
    if (!model_.actions().contains(action)) {
      fail(place(text), fmt::format("this world has no action {}; {} = true under [moves] adds it",
                                    action_names[action], action == Action::stay ? "stay" : "diagonal"));
    }
    std::uint8_t& weight = policy_.weights[state][action];
    if (weight == std::numeric_limits<std::uint8_t>::max())
      fail(place(text), "an arrow can be repeated at most 255 times in a cell");
    ++weight;
  }

  std::string_view source_;
  std::string text_;
  std::string_view name_;
  const Model& model_;
  std::span<const Action> numbered_;
  std::size_t rows_;
  std::size_t columns_;
  Policy policy_;
  std::string_view compass_letter_;
  std::string_view other_sign_;
};

}  // namespace

std::optional<Action> action_named(std::string_view word) {
  if (word.empty() || word.size() > 12) return {};
  const std::string lower = lower_case(word);
  std::string_view rest = word;
  const bool is_character = take_character(rest) == word;
  for (std::size_t i = 0; i < action_count; ++i) {
    if (lower == action_names.entries[i] || lower == compass_names.entries[i] || lower == compass_letters.entries[i] ||
        (is_character && spellings.entries[i].find(word) != npos))
      return static_cast<Action>(i);
  }
  return {};
}

Policy parse_policy(std::string_view text, const Model& model, std::string_view name,
                    std::span<const Action> numbered) {
  return PolicyReader(unwrapped(text), model, name, numbered).read();
}

std::string format_policy(const Policy& policy, const Model& model) {
  std::string text;
  for (State state = 0; state < model.size(); ++state) {
    if (model.role(state) == Role::acts) {
      for (const Action action : policy.support(state, model.actions())) {
        std::string_view spelling = spellings[action];
        const std::string_view arrow = take_character(spelling);
        for (int i = 0; i < std::max<int>(1, policy.weights[state][action]); ++i) text += arrow;
      }
    } else {
      text += model.role(state) == Role::wall ? '#' : '.';
    }
    text += (state + 1) % model.map().columns() == 0 ? '\n' : ' ';
  }
  return text;
}

}  // namespace gridsweep
