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
  Box text = Box::around(area.at(0.5, 0) + Point{0, height / 2 + 10 * ui.unit}, width, height);
  const Colour colour = notice.is_error ? rgb(0xb3261e) : ui.theme.text;
  ui.pen.fill(text.inset(-16 * ui.unit, -9 * ui.unit), colour, 9 * ui.unit);
  ui.pen.paragraph(notice.text, text, font, ink_on(colour));
}

Box cut_side(const Ui& ui, Box& space) {
  return space.cut_right(std::min(574 * ui.unit, 0.385 * space.width), 14 * ui.unit);
}

/// In full screen, the card below the sliders shows only while it is in use.
void all_cards(Ui& ui, Box& space, Pointing& pointing) {
  const Workspace& workspace = ui.workspace;
  const bool has_detail =
      !workspace.is_presenting() || workspace.viewpoint.selected || workspace.viewpoint.detail != Detail::backup;
  Box side = cut_side(ui, space);
  if (workspace.tool == Tool::edit) {
    editor_panel(ui, side);
  } else {
    parameters_card(ui, side, !has_detail);
    if (has_detail) detail_card(ui, side, pointing);
  }
  transport_card(ui, space.cut_bottom((workspace.is_presenting() ? 150 : 180) * ui.unit, 10 * ui.unit));
}

/// A presented scene shows only what it asks for, and the backup of a cell that the lecturer clicks.
void scene_cards(Ui& ui, Box& space, const Scene& scene, Pointing& pointing) {
  const double unit = ui.unit;
  const std::optional<Cell> selected = ui.workspace.viewpoint.selected;
  const bool has_detail = scene.shows_detail || (selected && selected != scene.viewpoint.selected);
  ui.slider_filter = &scene.sliders;
  if (has_detail || (scene.shows_timeline && scene.study.lanes.size() == 1)) {
    Box side = cut_side(ui, space);
    parameters_card(ui, side, !has_detail);
    ui.slider_filter = nullptr;
    if (has_detail) detail_card(ui, side, pointing);
    if (scene.shows_timeline)
      transport_card(
          ui, has_detail ? space.cut_bottom(160 * unit, 10 * unit) : side.cut_top(std::min(side.height, side.width)));
  } else if (const double height = std::max(parameters_height(ui), scene.shows_timeline ? 160 * unit : 0); height > 0) {
    Box strip = space.cut_bottom(std::min(height, space.height / 2), 10 * unit);
    if (!scene.sliders.empty()) {
      Box sliders = scene.shows_timeline ? cut_side(ui, strip)
                                         : Box::around(strip.centre(), std::min(strip.width, 760 * unit), strip.height);
      parameters_card(ui, sliders, true);
    }
    if (scene.shows_timeline) transport_card(ui, strip);
  }
  ui.slider_filter = nullptr;
}

void lay_out(Ui& ui) {
  Workspace& workspace = ui.workspace;
  const double unit = ui.unit;
  Box space = ui.window;
  if (workspace.is_blank) {
    ui.pen.fill(space, rgb(0));
    workspace.is_blank = !ui.touch_picture("Blank screen", space).clicked && !workspace.files.has_dialog();
    return;
  }
  if (!workspace.is_presenting()) top_bar(ui, space.cut_top(62 * unit));
  space = space.inset(14 * unit);

  caption_card(ui, space);

  // The side goes first, so that what it points at lights up on the grid in the same frame.
  Pointing pointing;
  const Scene* scene = workspace.is_presenting() && workspace.tool != Tool::edit ? workspace.lecture.scene() : nullptr;
  if (scene)
    scene_cards(ui, space, *scene, pointing);
  else
    all_cards(ui, space, pointing);
  stage(ui, space, pointing);

  if (workspace.shows_keys) key_overview(ui);
  scene_editor(ui);
  export_dialog(ui);
  file_dialogs(ui);
  if (const Notice* notice = workspace.notice()) ui.overlay([&] { draw_notice(ui, *notice, space); });
}

}  // namespace

/// Keeps input in ImGui's queue while a field waits for the keyboard, so that what is typed right after Tab reaches it.
struct Interface::InputDelay {
  explicit InputDelay(const Typing& watched) : typing(watched) {
    for (const ImGuiContextHookType when : {ImGuiContextHookType_NewFramePre, ImGuiContextHookType_NewFramePost}) {
      ImGuiContextHook hook;
      hook.Type = when;
      hook.UserData = this;
      hook.Callback = [](ImGuiContext* context, ImGuiContextHook* called) {
        InputDelay& delay = *static_cast<InputDelay*>(called->UserData);
        if (delay.typing.awaits_focus()) context->InputEventsQueue.swap(delay.events);
      };
      hooks.push_back(ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook));
    }
  }

  const Typing& typing;
  ImVector<ImGuiInputEvent> events;
  std::vector<ImGuiID> hooks;
};

Interface::~Interface() {
  for (const ImGuiID hook : input_delay_->hooks) ImGui::RemoveContextHook(ImGui::GetCurrentContext(), hook);
}

Interface::Interface(Workspace& workspace, HeatmapPainter* heatmaps)
    : workspace_(workspace), painter_(heatmaps), input_delay_(std::make_unique<InputDelay>(memory_.typing)) {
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
  // A field hands over its text while it is drawn, and that must come before a key that saves.
  if (!ui.was_typing()) run_keys(ui);
  lay_out(ui);
  if (ui.was_typing()) run_keys(ui);
  const std::vector<std::function<void()>> actions = std::exchange(waiting_, {});
  for (const auto& action : actions) workspace_.attempt(action);
  workspace_.request_work();
  workspace_.explorer.end_frame();
  due_ = std::min(workspace_.seconds_until_due(), ui.seconds_until_due());
  if (!actions.empty()) due_ = 0;
  // Scroll bars follow their contents one frame late.
  if (!std::exchange(was_settled_, workspace_.is_settled()) && was_settled_) due_ = 0;
}

void Interface::after_typing(std::function<void()> action) {
  memory_.typing.must_end = true;
  waiting_.push_back(std::move(action));
}

bool Interface::has_input() {
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

}  // namespace gridsweep
