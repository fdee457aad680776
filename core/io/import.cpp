#include "core/io/import.hpp"

#include <array>

#include "core/io/import_draft.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

/// In the order of ImportFormat.
constexpr std::array format_names = {"spreadsheet", "character map",   "list",     "MovingAI map", "FrozenLake map",
                                     "CS188 list",  "CS188 test file", "AIMA list"};

/// The start of each of the first lines, without spaces and between line breaks. That tells the formats apart.
std::string opening_of(std::string_view text) {
  std::string opening = "\n";
  for (int count = 0; count < 500; ++count)
    if (const auto line = take_filled_line(text); !line.starts_with('#')) opening.append(line.substr(0, 200)) += '\n';
  std::erase_if(opening, [](char c) { return c == ' ' || c == '\t'; });
  return opening;
}

}  // namespace

void Imported::set(const Parameter& parameter, double value) {
  std::erase(notes, default_note(parameter.field, world));
  parameter.set(world, value);
}

Imported import_world(std::string_view text, std::string_view name, const ImportAnswers& answers) {
  text = unwrapped(text);
  const std::string opening = opening_of(text);
  if (lower_case(name).ends_with(".toml") ||
      has_any(opening, {"\nmap='", "\nmap=\"", "\nformat=", "\n[moves]", "\n[reward]", "\n[cell.", "\n[display]"})) {
    if (!answers.empty()) fail({name}, answers.begin()->first + " has no meaning for a world file; leave it out");
    WorldFile file = parse_world_file(text, name);
    return {.world = std::move(file.world),
            .format = "world file",
            .is_world_file = true,
            .comments = std::move(file.comments),
            .policies = std::move(file.policies)};
  }

  Draft draft(text, name, answers);
  // A bracket in a title, as in "Rewards [points]", opens no list.
  const bool is_code = has_any(opening_of(draft.text),
                               {"[[",   "[\"", "['",   "[b'",   "[“", "[‘", "=[",  "([",      "=(\"",    "=('", "=((",
                                "=(\n", "[\n", "]\n[", "],\n[", "{{", "={", "{\n", R"(:""")", R"(=""")", "='''"});
  is_code ? find_in_code(draft) : find_in_lines(draft, draft.text);
  if (draft.format != ImportFormat::moving_ai && draft.format != ImportFormat::cs188_test && draft.numbers.empty() &&
      draft.has_only({"s", "f", "h", "g"}) && !draft.has_only({"h", "g"}))
    draft.format = ImportFormat::lake;

  Imported imported{.format = format_names[static_cast<std::size_t>(draft.format)], .answers = answers};
  World& world = imported.world;
  const std::string_view file = name.substr(name.find_last_of("/\\") + 1);
  world.title = repaired_utf8(draft.title.empty() ? file.substr(0, file.rfind('.')) : draft.title);
  world.gamma = draft.format == ImportFormat::lake ? 0.99 : 0.9;
  world.moves.slip = draft.format == ImportFormat::lake ? 2.0 / 3 : draft.format > ImportFormat::lake ? 0.2 : 0;
  const std::optional<double> step_reward = read_settings(draft, world);
  imported.legend = apply_legend(draft, world);
  world.reward.on_leave = step_reward.value_or(world.reward.on_leave);
  if (const auto problem = first_problem(world)) fail({name}, problem->message);
  if (!draft.unused.empty()) fail({name}, draft.unused.begin()->first + " has no meaning here; leave it out");
  imported.notes = std::move(draft.notes);
  return imported;
}

}  // namespace gridsweep
