// The File menu.
#include "app/document/commands.hpp"

namespace gridsweep {

MenuCommands file_commands() {
  return {
      {"File", "Quit", {"Ctrl+Q"}, "Closes Gridsweep", [](Workspace& w) { w.host.quit(); }},
  };
}

}  // namespace gridsweep
