#include "app/cli/world_options.hpp"

#include <fmt/format.h>

#include "app/document/presets.hpp"
#include "core/io/input_error.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

World named_world(const std::string& name) {
  if (const Preset* preset = name.empty() ? presets().data() : find_preset(name)) return preset->world();
  const std::filesystem::path path = path_from_utf8(name);
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
    std::vector<std::string_view> names;
    for (const Preset& preset : presets()) names.push_back(preset.name);
    const auto guess = closest(name, names);
    throw InputError(
        fmt::format("{}: no such file or preset; {}", name,
                    guess ? fmt::format("did you mean {}?", *guess) : "the command \"list\" shows the presets"));
  }
  return parse_world(read_text_file(path), name);
}

}  // namespace

void WorldOptions::add_to(Flags& flags, bool required) {
  flags.push_back(
      {"WORLD", "WORLD", "A preset's name, or a file", [this](const std::string& text) { name_ = text; }, required});
  const auto add = [&](const char* name, Parameter::Field field, const char* help) {
    flags.push_back({name, "X", help, [this, parameter = Parameter{field}](const std::string& text) {
                       changes_.emplace_back(parameter, number_in(text, parameter.lowest(), parameter.highest()));
                     }});
  };
  add("--gamma", Parameter::Field::gamma, "The discount, from 0 to 1");
  add("--slip", Parameter::Field::slip, "The total chance of not going as intended");
  add("--on-leave", Parameter::Field::on_leave, "The reward for leaving a cell that has none of its own");
  add("--on-enter", Parameter::Field::on_enter, "The reward for entering a cell that has none of its own");
  add("--on-bump", Parameter::Field::on_bump, "The reward for a move that the edge or a wall stops");
}

World WorldOptions::load() const {
  World world = named_world(name_);
  for (const auto& [parameter, value] : changes_) parameter.set(world, value);
  return world;
}

}  // namespace gridsweep
