#include "app/cli/flags.hpp"

#include <algorithm>
#include <cmath>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "core/io/input_error.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

void add_flags(CLI::App& parser, const Flags& flags) {
  for (const Flag& flag : flags) {
    const auto take = [&flag](const std::string& text) {
      try {
        flag.take(text);
      } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", flag.name, error.what()));
      }
    };
    if (flag.value_name.empty()) {
      parser.add_flag_callback(flag.name, [take] { take({}); }, flag.help);
    } else if (flag.repeats) {
      parser.add_option_function<std::string>(flag.name, take, flag.help)
          ->type_name(flag.value_name)
          ->trigger_on_parse();
    } else {
      parser.add_option_function<std::string>(flag.name, take, flag.help)
          ->type_name(flag.name == flag.value_name ? "" : flag.value_name)
          ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast)
          ->required(flag.required);
    }
  }
}

void refuse_strays(const CLI::App& parser, const std::vector<std::string_view>& names) {
  const std::vector<std::string> strays = parser.remaining();
  if (!strays.empty())
    throw InputError(fmt::format("{} is not expected here; {}", in_quotes(strays[0]), suggestion(strays[0], names)));
}

}  // namespace

std::optional<std::size_t> read_arguments(const Usage& program, std::span<const Usage> commands,
                                          const std::vector<std::string>& arguments, std::ostream& out) {
  CLI::App parser(program.summary, program.name);
  parser.set_version_flag("--version", GRIDSWEEP_VERSION);
  parser.allow_extras()->allow_windows_style_options(false)->require_subcommand(0, 1);
  add_flags(parser, program.flags);
  for (const Usage& command : commands) add_flags(*parser.add_subcommand(command.name, command.summary), command.flags);
  try {
    parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    parser.exit(request, out);
    return {};
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see --help", error.what()));
  }

  refuse_strays(parser, commands.empty() ? names_in(program.flags) : names_in(commands));
  for (std::size_t index = 0; index < commands.size(); ++index) {
    if (!parser.got_subcommand(commands[index].name)) continue;
    refuse_strays(*parser.get_subcommand(commands[index].name), names_in(commands[index].flags));
    return index;
  }
  if (!commands.empty()) throw InputError(fmt::format("name a command: {}; see --help", listed(names_in(commands))));
  return 0;
}

double number_in(const std::string& text, double lowest, double highest) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number < lowest || *number > highest)
    throw InputError(fmt::format("{} is not a number from {:g} to {:g}", in_quotes(text), lowest, highest));
  return *number;
}

std::int64_t whole_number_in(const std::string& text, std::int64_t lowest, std::int64_t highest) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(lowest) ||
      *number > static_cast<double>(highest))
    throw InputError(fmt::format("{} is not a whole number from {} to {}", in_quotes(text), lowest, highest));
  return static_cast<std::int64_t>(*number);
}

std::uint64_t seed_in(const std::string& text) {
  // It is read as a double, which holds no more.
  return whole_number_in(text, 0, std::int64_t{1} << 53U);
}

std::size_t one_of(const std::string& text, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, lower_case(text));
  if (found == names.end())
    throw InputError(fmt::format("{} is not known; {}", in_quotes(text), suggestion(text, names)));
  return found - names.begin();
}

std::pair<int, int> size_in(const std::string& text, int lowest, int highest) {
  const std::size_t cross = text.find_first_of("xX");
  const auto side = [&](const std::string& part) { return static_cast<int>(whole_number_in(part, lowest, highest)); };
  return {side(text.substr(0, cross)), side(cross == std::string::npos ? text : text.substr(cross + 1))};
}

std::string listed(std::span<const std::string_view> names) {
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace gridsweep
