// The File menu.
#include "app/document/commands.hpp"

namespace gridsweep {

MenuCommands file_commands() {
  return {
      {"File", "Quit", {"Ctrl+Q"}, "Closes Gridsweep", [](Workspace& w) { w.host.quit(); }},
      {"Editor",
       "Edit",
       {"E"},
       "Opens or closes the editor",
       [](Workspace& w) { w.tool = w.tool == Tool::edit ? Tool::select : Tool::edit; },
       [](const Workspace& w) { return w.tool == Tool::edit; }},
  };
}

}  // namespace gridsweep
