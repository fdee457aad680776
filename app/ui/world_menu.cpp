// The list of worlds: the presets by course, and the ways to one's own.
#include "app/document/files/world_files.hpp"
#include "app/document/state/presets.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

struct Memory {
  std::size_t course = 0;
  /// Parsed when the menu first opens.
  std::vector<World> worlds;
};

MenuItems preset_items(Workspace& workspace, std::string_view course, const std::vector<World>& worlds) {
  MenuItems items;
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    const Preset& preset = presets()[index];
    if (preset.course != course) continue;
    items.push_back({.label = worlds[index].title,
                     .run = [&] { workspace.open(preset); },
                     .is_on = workspace.document.origin().preset == preset.name,
                     .hint = std::string(convention_words(worlds[index])),
                     .help = worlds[index].source,
                     .detail = worlds[index].description});
  }
  return items;
}

MenuItems own_items(Workspace& workspace) {
  MenuItems items;
  for (const char* command : {"New…", "Open…", "Open recent…", "Paste"}) {
    MenuItem& item = items.emplace_back(menu_item(workspace, command_named(command)));
    item.detail = item.help + ".";
  }
  return items;
}

}  // namespace

void world_menu(Ui& ui, const Box& box) {
  Workspace& workspace = ui.workspace;
  popup_button(ui, box, "World", title_of(workspace.document.now()), "Opens a textbook's world, or one of your own");
  ui.popup("World", box, Point{850, 16 + 6 * 56} * ui.unit, [&](Box space) {
    auto& memory = ui.remember<Memory>();
    std::vector<Choice> courses;
    for (const Preset& preset : presets()) {
      if (memory.worlds.size() < presets().size()) memory.worlds.push_back(preset.world());
      if (courses.empty() || courses.back().label != preset.course)
        courses.push_back({std::string(preset.course), "Published worlds, each in its author's notation"});
    }
    courses.push_back({"Your own", "A blank map, a generated maze, or a file"});
    draw_headings(ui, space, 176 * ui.unit, courses, memory.course);
    draw_items(ui, space,
               memory.course + 1 == courses.size()
                   ? own_items(workspace)
                   : preset_items(workspace, courses[memory.course].label, memory.worlds));
  });
}

}  // namespace gridsweep
