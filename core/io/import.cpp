#include "core/io/import.hpp"

#include <algorithm>

#include "core/io/import_formats.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

using Reader = std::string_view (*)(ImportSource&, Draft&);

/// The start of each of the first lines, in lower case and without spaces. That is enough to tell the formats apart.
std::vector<std::string> openings(std::string_view text) {
  std::vector<std::string> lines;
  for (auto line = take_filled_line(text); !line.empty() && lines.size() < 500; line = take_filled_line(text)) {
    lines.push_back(lower_case(line.substr(0, 200)));
    std::erase_if(lines.back(), [](char c) { return c == ' ' || c == '\t'; });
  }
  return lines;
}

bool any_starts(const std::vector<std::string>& lines, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(lines, [&](const std::string& line) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return line.starts_with(start); });
  });
}

bool is_world_file(const std::vector<std::string>& lines) {
  // With its key misspelt, a map is still known by its quotes. Gymnasium's name for one is desc.
  const auto opens_map = [](const std::string& line) {
    return (line.ends_with("='''") || line.ends_with(R"(=""")")) && !line.starts_with("desc=");
  };
  return std::ranges::any_of(lines, opens_map) ||
         any_starts(lines, {"map='", "map=\"", "format=", "[moves]", "[reward]", "[cell.", "[display]"});
}

/// A bracket in a title, as in "Rewards [points]", opens no list.
bool opens_list(std::string_view line) {
  if (line.starts_with('#')) return false;
  for (const std::string_view sign : {"[[", "[\"", "['", "[b'", "[“", "[‘", "=[", "([", "=(\"", "=('"})
    if (line.find(sign) != std::string_view::npos) return true;
  return line.ends_with('[');
}

bool is_character_map(std::string_view text) {
  int balance = 0;
  bool last = false;
  for (int count = 0; count < 50 && !trimmed(text).empty(); ++count) {
    last = is_character_row(take_filled_line(text).substr(0, 200));
    balance += last ? 1 : -1;
  }
  return last || balance > 0;
}

Reader reader_for(std::string_view text, const std::vector<std::string>& lines) {
  if (any_starts(lines, {"typeoctile"}) || (any_starts(lines, {"height"}) && std::ranges::count(lines, "map") > 0))
    return read_moving_ai;
  if (any_starts(lines, {"grid:\"", "grid:“"}) ||
      std::ranges::any_of(lines, [](const auto& line) { return line.ends_with(R"(:""")"); }))
    return read_cs188_test;
  if (std::ranges::any_of(lines, opens_list)) return read_python;
  return is_character_map(text) ? read_character_map : read_sheet;
}

std::string_view stem_of(std::string_view name) {
  name.remove_prefix(name.find_last_of("/\\") + 1);
  return name.substr(0, name.rfind('.'));
}

}  // namespace

Imported import_world(std::string_view text, std::string_view name, const ImportAnswers& answers) {
  text = unwrapped(text);
  ImportSource source(text, name, answers);
  const std::vector<std::string> lines = openings(text);
  if (is_world_file(lines) || lower_case(name).ends_with(".toml")) {
    source.check_answers_were_used("world file");
    WorldFile file = parse_world_file(text, name);
    return {.world = std::move(file.world),
            .format = "world file",
            .is_world_file = true,
            .comments = std::move(file.comments),
            .policies = std::move(file.policies)};
  }

  Draft draft(source);
  const std::string_view format = reader_for(text, lines)(source, draft);
  Imported imported{draft.finish(), std::string(draft.is_lake() ? "FrozenLake map" : format)};
  source.check_answers_were_used(imported.format);
  std::string& title = imported.world.title;
  title = repaired_utf8(title.empty() ? stem_of(name) : title);
  imported.notes = source.notes();
  return imported;
}

}  // namespace gridsweep
