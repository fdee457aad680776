#include "app/ui/interface.hpp"

#include <imgui_internal.h>

#include "app/ui/imgui_types.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

/// The layout grows with the window, so that a projector of any resolution shows the same picture. It never gets
/// smaller than is comfortable on the monitor, nor so large that the controls no longer fit.
double unit_for(Point window, double content_scale, const Workspace& workspace) {
  const double natural = std::max(0.85 * content_scale, std::min(window.x / 1600, window.y / 900));
  const double wanted = natural * workspace.preferences.zoom * (workspace.is_presenting() ? 1.15 : 1);
  return std::max(0.25, std::min({wanted, window.x / 1060, window.y / 640}));
}

void draw_notice(Ui& ui, const Notice& notice, const Box& area) {
  const Font font = ui.pen.font(16);
  const double width = std::min(text_width(notice.text, font) + 2, area.width - 60 * ui.unit);
  const double height = static_cast<double>(wrapped(notice.text, font, width).size()) * 1.45 * font.size;
  Box text = Box::around(area.at(0.5, 1) - Point{0, height / 2 + 22 * ui.unit}, width, height);
  const Colour colour = notice.is_error ? rgb(0xb3261e) : ui.theme.text;
  ui.pen.fill(text.inset(-16 * ui.unit, -9 * ui.unit), colour, 9 * ui.unit);
  ui.pen.paragraph(notice.text, text, font, ink_on(colour));
}

void lay_out(Ui& ui) {
  Workspace& workspace = ui.workspace;
  const double unit = ui.unit;
  Box space = ui.window;
  if (workspace.is_blank) {
    ui.pen.fill(space, rgb(0));
    workspace.is_blank = !ui.touch("Blank screen", space, "").clicked && !workspace.files.has_dialog();
    return;
  }
  if (!workspace.is_presenting()) top_bar(ui, space.cut_top(62 * unit));
  space = space.inset(14 * unit);

  caption_card(ui, space);

  // A presentation shows only what its scene asks for. Without a lesson, that is what is in use.
  const Scene* scene = workspace.is_presenting() ? workspace.lecture.scene() : nullptr;
  const Viewpoint& viewpoint = workspace.viewpoint;
  const bool is_detail_in_use = viewpoint.selected || viewpoint.detail != Detail::backup;
  const bool has_detail =
      !workspace.is_presenting() ||
      (scene ? scene->shows_detail || (viewpoint.selected && viewpoint.selected != scene->viewpoint.selected)
             : is_detail_in_use);
  const bool has_timeline = !scene || scene->shows_timeline;
  // A copy, since a control may close the lesson in this very frame.
  const std::vector<std::string> sliders = scene ? scene->sliders : std::vector<std::string>();
  ui.slider_filter = scene ? &sliders : nullptr;

  // The side goes first, so that what it points at lights up on the grid in the same frame.
  Pointing pointing;
  if (!scene || has_detail || !sliders.empty()) {
    Box side = space.cut_right(std::min((has_detail ? 574 : 460) * unit, 0.385 * space.width), 14 * unit);
    if (workspace.tool == Tool::edit) {
      editor_panel(ui, side);
    } else {
      parameters_card(ui, side, !has_detail);
      ui.slider_filter = nullptr;
      if (has_detail) detail_card(ui, side, pointing);
    }
  }
  ui.slider_filter = nullptr;
  if (has_timeline) transport_card(ui, space.cut_bottom((workspace.is_presenting() ? 140 : 180) * unit, 10 * unit));
  stage(ui, space, pointing);

  if (workspace.shows_keys) key_overview(ui);
  lesson_dialogs(ui);
  export_dialog(ui);
  file_dialogs(ui);
  if (const Notice* notice = workspace.notice()) ui.overlay([&] { draw_notice(ui, *notice, space); });
}

}  // namespace

Interface::Interface(Workspace& workspace, HeatmapPainter* heatmaps) : workspace_(workspace), painter_(heatmaps) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // A blinking cursor would keep an idle window drawing.
  io.ConfigInputTextCursorBlink = false;
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev =
      ImGuiKey_None;
}

void Interface::draw(double now, double content_scale, Transcript* transcript) {
  workspace_.tick(now);
  Ui ui(workspace_, painter_, memory_, unit_for(from_imgui(ImGui::GetIO().DisplaySize), content_scale, workspace_),
        transcript);
  run_keys(ui);
  lay_out(ui);
  workspace_.request_work();
  workspace_.explorer.end_frame();
  due_ = std::min(workspace_.seconds_until_due(), ui.seconds_until_due());
  // Scroll bars follow their contents one frame late.
  if (!std::exchange(was_settled_, workspace_.is_settled()) && was_settled_) due_ = 0;
}

bool Interface::has_input() {
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

}  // namespace gridsweep
