// A world from text of any kind that Gridsweep reads: its own file, or a grid as a course or a spreadsheet writes it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/input_error.hpp"
#include "core/io/policy_file.hpp"
#include "core/io/world_comments.hpp"
#include "core/model/world.hpp"

namespace gridsweep {

/// Which cells end the episode: `none`, `all` or `uncommon` of the numbers, or cells as in "0,3 1,3".
inline constexpr std::string_view terminals_flag = "--terminals";
/// The number of the line on which the grid begins.
inline constexpr std::string_view first_line_flag = "--first-line";
/// `point` or `comma`.
inline constexpr std::string_view decimal_mark_flag = "--decimal-mark";

/// Answers to questions, by their flag.
using ImportAnswers = std::map<std::string, std::string, std::less<>>;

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
};

/// `name` is for messages and the default title. Throws Ambiguity, or another InputError.
Imported import_world(std::string_view text, std::string_view name, const ImportAnswers& answers = {});

}  // namespace gridsweep
