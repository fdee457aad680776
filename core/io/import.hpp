// A world from text of any kind that Gridsweep reads: its own file, or a grid as a course or a spreadsheet writes it.
#pragma once

#include <map>
#include <optional>

#include "core/io/input_error.hpp"
#include "core/io/policy_file.hpp"
#include "core/io/world_comments.hpp"
#include "core/model/parameter.hpp"

namespace gridsweep {

/// What the symbols mean, as `parse_legend` reads it.
inline constexpr std::string_view legend_flag = "--legend";
/// Which cells end the episode: `none`, `all` or `uncommon` of the numbers, or cells as in "0,3 1,3".
inline constexpr std::string_view terminals_flag = "--terminals";
/// Where the grid begins, counted from 1.
inline constexpr std::string_view first_line_flag = "--first-line";
inline constexpr std::string_view first_column_flag = "--first-column";
/// The names of settings to leave out, with commas between them.
inline constexpr std::string_view ignore_flag = "--ignore";
/// `point` or `comma`.
inline constexpr std::string_view decimal_mark_flag = "--decimal-mark";

/// Answers to questions, by their flag.
using ImportAnswers = std::map<std::string, std::string, std::less<>>;

struct CellMeaning {
  enum class Type : std::uint8_t { floor, wall, start, exit, reward };

  Type type = Type::floor;
  /// Paid on leaving an exit or a reward cell.
  double reward = 0;

  bool has_reward() const { return type == Type::exit || type == Type::reward; }
  friend bool operator==(const CellMeaning&, const CellMeaning&) = default;
};

struct LegendEntry {
  /// Empty for a blank.
  std::string symbol;
  CellMeaning meaning;
  /// Nothing fixes the meaning, so the one here is only an example.
  bool is_open = false;
};

using Legend = std::vector<LegendEntry>;

inline constexpr std::string_view legend_meanings = "floor, wall, start, goal, pit, exit:R and reward:R";

/// Of two entries for a symbol, the later stays. `name` is for messages. Throws InputError.
Legend parse_legend(std::string_view text, std::string_view name);
std::string format_legend(const Legend& legend);

/// Something that the text leaves open, and that only its author can settle.
struct ImportQuestion {
  struct Choice {
    std::string answer;
    std::string meaning;
  };

  std::string flag;
  std::string text;
  std::vector<Choice> choices;
  /// Where an answer can also be typed, an example of one.
  std::optional<Choice> typed;
  /// The grid's symbols, where a legend is an answer.
  Legend legend;
};

/// `what()` names the flag. To go on, import again with the answer added.
struct Ambiguity : InputError {
  Ambiguity(const std::string& message, ImportQuestion asked) : InputError(message), question(std::move(asked)) {}

  ImportQuestion question;
};

struct Imported {
  World world;
  /// Such as "FrozenLake map".
  std::string format;
  /// Whether the text was a world file, so that saving over it keeps its format.
  bool is_world_file = false;
  /// What was assumed or passed over, a sentence each.
  std::vector<std::string> notes;
  /// Those of a world file.
  Comments comments;
  Policies policies;
  /// What each symbol was taken to mean.
  Legend legend;
  /// The answers that led to this world.
  ImportAnswers answers;

  /// Changes the world, and drops the note on the default that this replaces.
  void set(const Parameter& parameter, double value);
};

/// `name` is for messages and the default title. Throws Ambiguity, or another InputError.
Imported import_world(std::string_view text, std::string_view name, const ImportAnswers& answers = {});

}  // namespace gridsweep
