// One command of gridsweep-cli. A new one takes a file of its own and a row in the table in cli.cpp.
#pragma once

#include <iosfwd>
#include <memory>

#include "app/cli/flags.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

class Command {
 public:
  virtual ~Command() = default;

  /// Flags that write into this command.
  virtual Flags flags() = 0;

  /// Throws InputError or Cancelled.
  virtual void run(std::ostream& out, const Monitor& monitor) = 0;
};

std::unique_ptr<Command> make_list_command();
std::unique_ptr<Command> make_solve_command();
std::unique_ptr<Command> make_generate_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_convert_command();
std::unique_ptr<Command> make_breakpoints_command();
std::unique_ptr<Command> make_render_command();
std::unique_ptr<Command> make_rollout_command();
std::unique_ptr<Command> make_learn_command();

}  // namespace gridsweep
