// The list of worlds: the presets by course, and the generators.
#include "app/document/presets.hpp"
#include "app/figure/words.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"
#include "core/generate/generate.hpp"

namespace gridsweep {
namespace {

struct Memory {
  std::size_t course = 0;
  double side = 64;
  double seed = 1;
  /// Parsed when the menu first opens.
  std::vector<World> worlds;
};

void preset_items(Ui& ui, Box& space, std::string_view course, const std::vector<World>& worlds) {
  MenuItems items;
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    const Preset& preset = presets()[index];
    if (preset.course != course) continue;
    items.push_back({.label = worlds[index].title,
                     .run = [&] { ui.workspace.open(preset); },
                     .is_on = ui.workspace.document.origin().preset == preset.name,
                     .hint = std::string(convention_words(worlds[index])),
                     .detail = worlds[index].description});
  }
  draw_items(ui, space, items);
}

void generator_items(Ui& ui, Box& space, Memory& memory) {
  Box rows = space.cut_top(2 * row_height * ui.unit, 10 * ui.unit).inset(30 * ui.unit, 0);
  const Slider side = {"Cells a side", "The size of the map", {SliderScale::Kind::count, max_side}, memory.side, 64, 1,
                       max_side};
  memory.side = std::round(slider(ui, rows, side).value_or(memory.side));
  const Slider seed = {"Seed", "The same seed gives the same map", {SliderScale::Kind::count, 1000}, memory.seed, 1, 0,
                       1e15};
  memory.seed = std::round(slider(ui, rows, seed).value_or(memory.seed));

  const auto item = [&](const char* label, const char* detail, Layout layout) {
    const auto size = static_cast<int>(memory.side);
    return MenuItem{.label = label,
                    .run =
                        [&ui, layout, size, number = static_cast<std::uint64_t>(memory.seed)] {
                          ui.workspace.files.open_generated([=] { return generate_world(layout, size, size, number); });
                        },
                    .hint = grouped(std::int64_t{size} * size) + " cells",
                    .detail = detail};
  };
  draw_items(ui, space,
             {item("New maze", "Corridors, with a few loops.", Layout::maze),
              item("New rooms", "Rooms joined by doors.", Layout::rooms),
              item("New obstacles", "Walls and pits, scattered at random.", Layout::obstacles)});
}

}  // namespace

void world_menu(Ui& ui, const Box& box) {
  const std::string& title = ui.workspace.document.study().world.title;
  popup_button(ui, box, "World", title.empty() ? "Untitled world" : title,
               "Opens a textbook's world, or generates a large one");
  ui.popup("World", box, Point{850, 16 + 6 * 56} * ui.unit, [&](Box space) {
    auto& memory = ui.remember<Memory>();
    std::vector<std::string> courses;
    for (const Preset& preset : presets()) {
      if (memory.worlds.size() < presets().size()) memory.worlds.push_back(preset.world());
      if (courses.empty() || courses.back() != preset.course) courses.emplace_back(preset.course);
    }
    courses.emplace_back("Generated");
    draw_headings(ui, space, 176 * ui.unit, courses, memory.course);
    if (memory.course + 1 == courses.size())
      generator_items(ui, space, memory);
    else
      preset_items(ui, space, courses[memory.course], memory.worlds);
  });
}

}  // namespace gridsweep
