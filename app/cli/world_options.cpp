#include "app/cli/world_options.hpp"

#include <iostream>
#include <sstream>

#include <fmt/format.h>

#include "app/document/state/presets.hpp"
#include "core/io/input_error.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

Imported named_world(const std::string& name, const ImportAnswers& answers) {
  if (const Preset* preset = name.empty() ? presets().data() : find_preset(name)) {
    if (!answers.empty()) fail({preset->name}, answers.begin()->first + " is for imported files, and this is a preset");
    return {preset->world()};
  }
  const std::filesystem::path path = path_from_utf8(name);
  if (std::error_code error; name != "-" && !std::filesystem::exists(path, error) && !error) {
    const auto guess = closest(name, names_in(presets()));
    throw InputError(
        fmt::format("{}: no such file or preset; {}", name,
                    guess ? fmt::format("did you mean {}?", *guess) : "the command \"list\" shows the presets"));
  }
  return import_world(read_argument_file(name), argument_file_name(name), answers);
}

}  // namespace

std::string read_argument_file(const std::string& argument) {
  if (argument != "-") return read_text_file(path_from_utf8(argument));
  std::ostringstream bytes;
  bytes << std::cin.rdbuf();
  return decode_text(std::move(bytes).str(), argument_file_name(argument));
}

std::string_view argument_file_name(const std::string& argument) {
  return argument == "-" ? "standard input" : std::string_view(argument);
}

void spare_argument_file(const std::string& argument, const std::filesystem::path& output) {
  if (std::error_code no_such_file;
      is_regular_file(output, no_such_file) && equivalent(output, path_from_utf8(argument), no_such_file))
    fail({to_utf8(output)}, "this is the original, which the output would replace; choose another name");
}

void WorldOptions::spare(const std::filesystem::path& output) const {
  if (!find_preset(name_)) spare_argument_file(name_, output);
}

void WorldOptions::add_to(Flags& flags, bool required) {
  flags.push_back({"WORLD", "WORLD", "A preset's name, a world file, a grid to import, or - for standard input",
                   [this](const std::string& text) { name_ = text; }, required});
  add_parameters_to(flags);
  const auto add_answer = [&](std::string_view flag, const char* value_name, const char* help) {
    flags.push_back({std::string(flag), value_name, help,
                     [this, flag](const std::string& text) { answers_[std::string(flag)] = text; }});
  };
  flags.push_back({.name = std::string(legend_flag),
                   .value_name = "TEXT",
                   .help = R"(Import: what the symbols or codes mean, as in "X=wall,2=start,3=exit:10")",
                   .take =
                       [this](const std::string& text) {
                         std::string& legend = answers_[std::string(legend_flag)];
                         legend += (legend.empty() ? "" : ",") + text;
                       },
                   .repeats = true});
  add_answer(terminals_flag, "CELLS",
             R"(Import: the cells that end the episode, as in "0,3 1,3", or uncommon, none, all)");
  add_answer(first_line_flag, "N", "Import: the line on which the grid begins");
  add_answer(first_column_flag, "N", "Import: the column in which it begins");
  add_answer(ignore_flag, "NAMES", "Import: settings of the file to leave out");
  add_answer(decimal_mark_flag, "NAME", "Import: point or comma, for numbers such as 1,000");
}

void WorldOptions::add_parameters_to(Flags& flags) {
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

Imported WorldOptions::open() const {
  Imported opened = named_world(name_, answers_);
  for (const auto& [parameter, value] : changes_) opened.set(parameter, value);
  return opened;
}

}  // namespace gridsweep
