#include "app/document/quick_picture.hpp"

#include <fmt/format.h>

#include "app/figure/board.hpp"
#include "app/figure/page.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {

void save_quick_picture(Workspace& workspace) {
  if (!workspace.shown()) return;
  const std::vector<Panel>& panels = workspace.shown()->panels;
  Page page(workspace.preferences.dark ? dark_theme : paper_theme, 1000,
            32 + boards_height(panels, 968, std::min<int>(panels.size(), 3), 1));
  draw_boards(page.figure, panels, page.box().inset(16), workspace.viewpoint.camera,
              {workspace.viewpoint.arrows, workspace.viewpoint.veil});

  std::filesystem::path path;
  for (int number = 1; path.empty() || std::filesystem::exists(path); ++number)
    path = workspace.host.pictures_folder() / fmt::format("gridsweep-{}.png", number);
  write_file(path, to_png(rasterise(page, 1.6)));
  workspace.notify("Saved " + to_utf8(path));
}

}  // namespace gridsweep
