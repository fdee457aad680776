// The menus File, Editor and Check.
#include "app/document/commands/commands.hpp"
#include "app/document/explore/checker.hpp"
#include "app/document/files/autosaver.hpp"
#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/state/editor.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

using W = Workspace;

void ask_and_open(Workspace& workspace) {
  workspace.files.ask_path({.title = "Open a world or a lesson, or import a grid"},
                           [&](const std::filesystem::path& path) { workspace.files.worlds->open(path); });
}

void copy_world(Workspace& workspace) {
  workspace.files.in_background([&workspace, study = workspace.document.study(),
                                 comments = workspace.document.origin().comments](const Monitor&) {
    return [&workspace, text = format_world(study.world, comments, study.drawn_policies())] {
      workspace.host.set_clipboard(text);
      workspace.notify("Copied the world as text.");
    };
  });
}

void paste_table(Workspace& workspace) {
  workspace.checker->take_text(workspace.host.clipboard());
}

/// A world file is plainly no table, so it opens even while the check is waiting for one.
void paste(Workspace& workspace) {
  std::string text = workspace.host.clipboard();
  if (workspace.checker->is_showing() && text.find("map =") == std::string::npos)
    workspace.checker->take_text(std::move(text));
  else
    workspace.files.worlds->open_text(std::move(text));
}

void ask_and_check(Workspace& workspace) {
  workspace.files.ask_path({.title = "Open a table of values"},
                           [&](const std::filesystem::path& path) { workspace.checker->take_file(path); });
}

}  // namespace

MenuCommands file_commands() {
  MenuCommands list = {
      {"File",
       "New…",
       {"Ctrl+N"},
       "Starts a blank or a generated world",
       [](W& w) { w.files.dialogs->chooser = Chooser::new_world; }},
      {"File", "Open…", {"Ctrl+O"}, "Opens a world or a lesson, or imports a grid from another course", ask_and_open},
      {"File",
       "Open recent…",
       {"Ctrl+Shift+O"},
       "Lists the latest files, and worlds with unsaved edits",
       [](W& w) { w.files.dialogs->show_recent(); }},
      {"File",
       "Reload",
       {},
       "Reads the world's file again",
       [](W& w) { w.files.worlds->reload(); },
       {},
       [](const W& w) { return !w.document.origin().file.empty(); }},
      {"File",
       "Save",
       {"Ctrl+S"},
       "Saves the world, with the sliders as they stand",
       [](W& w) { w.files.worlds->save(w.document.now()); }},
      {"File",
       "Save as…",
       {"Ctrl+Shift+S"},
       "Saves the world under another name",
       [](W& w) { w.files.worlds->save_as(w.document.now()); }},
      {"File", "Copy the world", {"Ctrl+C"}, "Puts the world file's text on the clipboard", copy_world},
      {"File", "Paste", {"Ctrl+V"}, "Imports a world from the clipboard, or a table while checking numbers", paste},
      {"File",
       "Export P and R…",
       {},
       "Writes the model as NumPy arrays, for another solver",
       [](W& w) { w.files.worlds->export_model(); }},
      {"File",
       "Quit",
       {"Ctrl+Q"},
       "Closes Gridsweep, after asking about unsaved work",
       [](W& w) { w.files.autosaver->close(); }},
      {"Edit",
       "Edit",
       {"E"},
       "Opens or closes the editor",
       [](W& w) { w.tool = w.tool == Tool::edit ? Tool::select : Tool::edit; },
       [](const W& w) { return w.tool == Tool::edit; }},
  };
  for (const StrokeInfo& stroke : strokes) {
    list.push_back({"Edit",
                    stroke.name,
                    {},
                    stroke.help,
                    [id = stroke.id](W& w) {
                      w.tool = Tool::edit;
                      w.editor->page = EditorPage::paint;
                      w.editor->shape = id;
                    },
                    [id = stroke.id](const W& w) { return w.tool == Tool::edit && w.editor->shape == id; }});
  }
  list.insert(list.end(),
              {{"Check",
                "Check my numbers",
                {},
                "Finds out why a table of yours differs from these values",
                [](W& w) { w.checker->show(); },
                [](const W& w) { return w.checker->is_showing(); }},
               {"Check", "Paste a table", {"Ctrl+Shift+V"}, "Checks the table on the clipboard", paste_table},
               {"Check", "Open a table…", {}, "Checks the table in a text or CSV file", ask_and_check}});
  return list;
}

}  // namespace gridsweep
