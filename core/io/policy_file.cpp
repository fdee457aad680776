#include "core/io/policy_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

/// The first character of each is the one written.
constexpr PerAction<std::string_view> spellings{{"^↑⬆▲∧ˆ", ">→➡▶►", "vV↓⬇▼∨", "<←⬅◀◄", "↗", "↘", "↙", "↖", "oO○◯"}};
/// What people put where no action applies.
constexpr std::string_view fillers = ".#·-_*+xXTGH■█";
constexpr std::string_view punctuation = ",;|[]'\"";
constexpr std::string_view emoji_selector = "\uFE0F";

std::optional<Action> action_spelled(std::string_view character) {
  for (std::size_t i = 0; i < action_count; ++i)
    if (spellings.entries[i].find(character) != std::string_view::npos) return static_cast<Action>(i);
  return {};
}

class PolicyReader {
 public:
  PolicyReader(std::string_view text, const Model& model, std::string_view name)
      : source_(text), text_(text), name_(name), model_(model), policy_(Policy::uniform(model, {})) {
    // Lists and spreadsheet cells then read like spaced rows, and every place stays where it was.
    std::ranges::replace_if(text_, [](char c) { return punctuation.find(c) != std::string_view::npos; }, ' ');
  }

  Policy read() {
    std::string_view rest = text_;
    int row = 0;
    for (auto line = take_filled_line(rest); !line.empty(); line = take_filled_line(rest)) {
      if (row == 0 && is_title(line)) continue;
      if (row == model_.map().rows())
        fail(place(line), fmt::format("the world has {}, and this is one more", counted(row, "row")));
      read_row(line, row++);
    }
    if (row < model_.map().rows()) {
      fail({name_}, fmt::format("the policy has {} of arrows, but the world has {}; write ^ v < > for each cell, and . "
                                "where no action applies",
                                counted(row, "row"), model_.map().rows()));
    }
    return std::move(policy_);
  }

 private:
  Place place(std::string_view part) const {
    return place_of(source_.substr(part.data() - text_.data()), source_, name_);
  }

  /// A line with a word in it: three letters in a row that mean nothing in a policy.
  static bool is_title(std::string_view line) {
    int strangers = 0;
    while (!line.empty() && strangers < 3) {
      const std::string_view c = take_character(line);
      strangers = !is_ascii_letter(c[0])
                      ? 0
                      : strangers + (action_spelled(c) || fillers.find(c) != std::string_view::npos ? 0 : 1);
    }
    return strangers == 3;
  }

  void read_row(std::string_view line, int row) {
    const auto columns = static_cast<std::size_t>(model_.map().columns());
    std::vector<std::string_view> cells;
    std::string_view rest = line;
    for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) cells.push_back(word);
    if (cells.size() == 1 && columns > 1) {
      cells.clear();
      for (rest = line; !rest.empty();)
        if (const auto character = take_character(rest); character != emoji_selector) cells.push_back(character);
    }
    if (cells.size() != columns) {
      fail(place(line), fmt::format("this row has {}, but the world has {}; write . where no action applies",
                                    counted(cells.size(), "cell"), counted(columns, "column")));
    }
    for (int column = 0; column < model_.map().columns(); ++column) read_cell(cells[column], {row, column});
  }

  void read_cell(std::string_view text, Cell cell) {
    const State state = model_.map().state(cell);
    const bool acts = model_.role(state) == Role::acts;
    Policy::Weights& weights = policy_.weights[state];
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view character = take_character(rest);
      const auto action = action_spelled(character);
      if (character == emoji_selector || (!acts && character == model_.world().kind(state).symbol)) continue;
      if (!action && fillers.find(character) != std::string_view::npos) continue;
      if (!action) fail(place(character), in_quotes(character) + " is not an action; write ^ v < >, or o for stay");
      if (!model_.actions().contains(*action)) {
        fail(place(character), fmt::format("this world has no action {}; {} = true under [moves] adds it",
                                           action_names[*action], *action == Action::stay ? "stay" : "diagonal"));
      }
      if (weights[*action] == std::numeric_limits<std::uint8_t>::max())
        fail(place(character), "an arrow can be repeated at most 255 times in a cell");
      if (acts) ++weights[*action];
    }
    if (acts && weights == Policy::Weights{})
      fail(place(text), fmt::format("cell {} needs an action; write ^ v < or >", format_cell(cell)));
  }

  std::string_view source_;
  std::string text_;
  std::string_view name_;
  const Model& model_;
  Policy policy_;
};

}  // namespace

Policy parse_policy(std::string_view text, const Model& model, std::string_view name) {
  return PolicyReader(unwrapped(text), model, name).read();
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
