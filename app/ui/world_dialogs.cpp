// The dialogs that choose a world: a new one, or a recent one.
#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/state/editor.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/form.hpp"
#include "app/ui/panels.hpp"
#include "core/generate/generate.hpp"
#include "core/io/text_file.hpp"
#include "core/model/edits.hpp"

namespace gridsweep {
namespace {

struct Recipe {
  /// 0 is blank, and the rest follow `Layout`.
  std::size_t layout = 0;
  /// Rows and columns. A map to paint by hand is small, and a maze needs room.
  Cell blank_size = {4, 5};
  Cell generated_size = {31, 31};
  int seed = 1;

  bool is_blank() const { return layout == 0; }

  World make() const {
    return is_blank()
               ? blank_world(blank_size.row, blank_size.column)
               : generate_world(static_cast<Layout>(layout - 1), generated_size.row, generated_size.column, seed);
  }
};

MenuItems recent_items(Workspace& workspace) {
  MenuItems items;
  for (const Document::Version& version : workspace.document.set_aside())
    items.insert(items.begin(), {.label = name_of(version),
                                 .run = [&workspace, version] { workspace.document.bring_back(version); },
                                 .hint = "unsaved edits",
                                 .help = "Goes back to it"});
  for (const std::filesystem::path& file : workspace.files.dialogs->recent)
    items.push_back({.label = file_name(file),
                     .run = [&workspace, file] { workspace.files.worlds->open(file); },
                     .help = to_utf8(file),
                     .detail = to_utf8(file.parent_path())});
  return items;
}

}  // namespace

void new_world_dialog(Ui& ui) {
  Workspace& workspace = ui.workspace;
  auto& recipe = ui.remember<Recipe>();
  ui.dialog("New world", Point{560, dialog_frame_height + 176} * ui.unit, [&](Box space) {
    Box row = dialog_frame(ui, space, "New world");
    recipe.layout = segments(ui, space.cut_top(38 * ui.unit, 14 * ui.unit),
                             {{"Blank", "All floor"},
                              {"Maze", "Corridors, with a few loops"},
                              {"Rooms", "Rooms joined by doors"},
                              {"Obstacles", "Walls and pits, scattered at random"}},
                             recipe.layout)
                        .value_or(recipe.layout);
    const auto count = [&](const char* label, int& value, int lowest, int highest, const char* help) {
      value = count_row(ui, space, label, value, lowest, highest, help).value_or(value);
    };
    Cell& size = recipe.is_blank() ? recipe.blank_size : recipe.generated_size;
    count("Height", size.row, 1, max_side, "The number of rows");
    count("Width", size.column, 1, max_side, "The number of columns");
    if (!recipe.is_blank()) count("Seed", recipe.seed, 0, 999999, "The same seed gives the same map");

    const bool creates =
        dialog_button(ui, row, "Create", "Opens the new world  (Enter)", {.is_on = true}) || ui.is_pressed("Enter");
    if (creates) {
      workspace.files.open_generated([wanted = recipe] { return wanted.make(); });
      workspace.tool = recipe.is_blank() ? Tool::edit : Tool::select;
      *workspace.editor = {};
    }
    if (cancel_button(ui, row, "Cancel", "Keeps the open world") || creates)
      workspace.files.dialogs->chooser = Chooser::none;
  });
}

void recent_dialog(Ui& ui) {
  Dialogs& dialogs = *ui.workspace.files.dialogs;
  const MenuItems items = recent_items(ui.workspace);
  const double rows = std::clamp(static_cast<double>(items.size()), 1.0, 7.5);
  ui.dialog("Recent", Point{760, dialog_frame_height + rows * 58} * ui.unit, [&](Box space) {
    Box buttons = dialog_frame(ui, space, "Open recent");
    if (items.empty()) form_note(ui, space, "The files that you open and save will be listed here.");
    ui.scroll("Recent", space, [&](Box& list) {
      for (std::size_t index = 0; index < items.size(); ++index) {
        const MenuItem& item = items[index];
        const Box box = list.cut_top(54 * ui.unit, 3 * ui.unit);
        if (button(ui, box, "", item.help, {.name = "Recent " + std::to_string(index + 1)})) {
          dialogs.chooser = Chooser::none;
          ui.workspace.attempt(item.run);
        }
        Box inner = box.inset(12 * ui.unit, 4 * ui.unit);
        ui.pen.label(item.label, inner.cut_top(26 * ui.unit), ui.pen.font(17), ui.theme.text);
        ui.pen.label(item.hint + item.detail, inner, ui.pen.font(14),
                     item.hint.empty() ? ui.theme.muted : ui.theme.signal);
      }
    });
    if (cancel_button(ui, buttons, "Cancel", "Keeps the open world")) dialogs.chooser = Chooser::none;
  });
}

}  // namespace gridsweep
