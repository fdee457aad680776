// The Export menu.
#include "app/document/commands/commands.hpp"
#include "app/document/export/exporter.hpp"

namespace gridsweep {

MenuCommands export_commands() {
  MenuCommands commands = {
      {"Export",
       "Export",
       {"Ctrl+E"},
       "Pictures, animations, tables, handouts and worksheets",
       [](Workspace& w) { w.exporter->open(); }},
      {"Export", "Save a picture", {"P"}, "Saves the grid as a PNG in your pictures folder", [](Workspace& w) {
         w.exporter->save_quick_picture();
       }}};
  for (const std::string_view name :
       {"filmstrip", "backup", "gallery", "phase-map", "run", "table", "handout", "worksheet"}) {
    const Export& entry = export_named(name);
    commands.push_back({"Export", std::string(entry.title) + "…", {}, std::string(entry.help), [&entry](Workspace& w) {
                          w.exporter->choose(entry);
                          w.exporter->open();
                        }});
  }
  return commands;
}

}  // namespace gridsweep
