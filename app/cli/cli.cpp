#include "app/cli/cli.hpp"

#include <array>
#include <ostream>

#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

struct CommandInfo {
  const char* name;
  const char* summary;
  std::unique_ptr<Command> (*make)();
};

constexpr std::array command_table = {
    CommandInfo{"list", "List the preset worlds", make_list_command},
    CommandInfo{"solve", "Find a world's values and best actions", make_solve_command},
    CommandInfo{"generate", "Make a maze, rooms or scattered obstacles from a seed", make_generate_command},
    CommandInfo{"check", "Compare your table of values with a world's, and explain any difference", make_check_command},
    CommandInfo{"convert", "Write a world as a world file, or its P and R as NumPy arrays", make_convert_command},
    CommandInfo{"breakpoints", "Find where a parameter changes the optimal policy", make_breakpoints_command},
    CommandInfo{"render", "Export a picture, an animation, a table or a worksheet", make_render_command},
    CommandInfo{"rollout", "Follow a policy many times, and average the returns", make_rollout_command},
    CommandInfo{"learn", "Learn values from sampled steps", make_learn_command},
};

}  // namespace

int run_cli(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
            const Monitor& monitor) {
  const auto report = [&](const char* message, int status) {
    wipe_progress();
    errors << "gridsweep-cli: " << message << '\n';
    return status;
  };
  try {
    std::vector<std::unique_ptr<Command>> commands;
    std::vector<Usage> usages;
    for (const CommandInfo& command : command_table)
      usages.push_back({command.name, command.summary, commands.emplace_back(command.make())->flags()});
    const auto chosen = read_arguments({"gridsweep-cli", "Bellman equations on gridworlds."}, usages, arguments, out);
    if (chosen) commands[*chosen]->run(out, monitor);
    return out.flush() ? 0 : report("the output could not be written", 1);
  } catch (const InputError& error) {
    return report(error.what(), 2);
  } catch (const Cancelled&) {
    return report("stopped", 130);
  } catch (const std::bad_alloc&) {
    return report("out of memory; try a smaller world", 1);
  } catch (const std::exception& error) {
    return report(error.what(), 1);
  }
}

}  // namespace gridsweep
