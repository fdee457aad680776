#include "app/ui/ui.hpp"

#include <span>
#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

#include "app/ui/imgui_types.hpp"

namespace gridsweep {
namespace {

constexpr double tooltip_delay = 0.6;
constexpr ImGuiWindowFlags bare = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                  ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse |
                                  ImGuiWindowFlags_NoNav;

/// For what floats over cards of its own colour.
Colour edge_colour(const Theme& theme) {
  return mix(theme.border, theme.muted, 0.4);
}

/// Built afresh in each frame, so that a new scale or theme needs no bookkeeping.
void apply_style(const Theme& theme, double unit) {
  const auto size = [unit](double units) { return static_cast<float>(units * unit); };
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.PopupBorderSize = std::max(1.F, size(1));
  style.PopupRounding = size(10);
  style.FrameRounding = size(6);
  style.FrameBorderSize = size(1.5);
  style.ScrollbarSize = size(9);
  style.ScrollbarRounding = size(5);
  const auto set = [&](ImGuiCol slot, Colour colour) {
    style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(to_imgui(colour));
  };
  set(ImGuiCol_WindowBg, theme.page);
  set(ImGuiCol_PopupBg, theme.card);
  set(ImGuiCol_Border, edge_colour(theme));
  set(ImGuiCol_Text, theme.text);
  set(ImGuiCol_InputTextCursor, theme.accent);
  set(ImGuiCol_FrameBg, theme.card);
  set(ImGuiCol_TextSelectedBg, theme.accent.faded(0.3));
  set(ImGuiCol_ScrollbarBg, theme.card.faded(0));
  set(ImGuiCol_ScrollbarGrab, mix(theme.border, theme.muted, 0.3));
  set(ImGuiCol_ScrollbarGrabHovered, theme.muted);
  set(ImGuiCol_ScrollbarGrabActive, theme.accent);
}

void place_next_window(const Box& box) {
  ImGui::SetNextWindowPos(to_imgui(box.at(0, 0)));
  ImGui::SetNextWindowSize(to_imgui(Point{box.width, box.height}));
}

/// The box, moved and if need be shrunk so that it lies inside the other.
Box kept_inside(Box box, const Box& outer) {
  box.width = std::min(box.width, outer.width);
  box.height = std::min(box.height, outer.height);
  box.x = std::max(outer.x, std::min(box.x, outer.right() - box.width));
  box.y = std::max(outer.y, std::min(box.y, outer.bottom() - box.height));
  return box;
}

}  // namespace

Ui::Ui(Workspace& program, const ScreenPainter& painter, UiMemory& memory, double unit_size, Transcript* transcript)
    : workspace(program),
      theme(program.preferences.dark ? dark_theme : light_theme),
      unit(unit_size),
      window(from_imgui({}, ImGui::GetIO().DisplaySize)),
      pen(theme, unit),
      presses(memory.keyboard.read()),
      painter_(painter),
      memory_(memory),
      transcript_(transcript),
      was_typing_(!memory.typing.field.empty()),
      had_popup_(has_popup()) {
  apply_style(theme, unit);
  place_next_window(window);
  ImGui::Begin("Gridsweep", nullptr, bare | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

Ui::~Ui() {
  if (!saw_typing_) memory_.typing = {};
  follow_tab();
  // A control that comes up under a resting mouse, as a remote turns the scene, gets no tooltip.
  if (std::exchange(memory_.hovered, hovered_) != hovered_)
    memory_.hovered_since =
        from_imgui(ImGui::GetIO().MouseDelta).length() > 0 ? workspace.now() : std::numeric_limits<double>::infinity();
  if (!tooltip_.empty() && workspace.now() >= memory_.hovered_since + tooltip_delay)
    overlay([this] { draw_tooltip(); });
  flush();
  ImGui::End();
}

void Ui::flush() {
  painter_.paint(*ImGui::GetWindowDrawList(), pen, transcript_);
  pen.shapes.clear();
  pen.spots.clear();
}

void Ui::overlay(const std::function<void()>& contents) {
  flush();
  contents();
  painter_.paint(*ImGui::GetForegroundDrawList(), pen, transcript_);
  pen.shapes.clear();
}

void Ui::draw_tooltip() {
  const Font font = pen.font(15);
  const std::vector<std::string> lines = wrapped(tooltip_, font, 380 * unit);
  double width = 0;
  for (const std::string& line : lines) width = std::max(width, text_width(line, font));
  const double height = static_cast<double>(lines.size()) * 1.45 * font.size + 14 * unit;
  const double below = tooltip_anchor_.bottom() + 8 * unit;
  const Box wanted = {ImGui::GetIO().MousePos.x - width / 2,
                      below + height < window.bottom() ? below : tooltip_anchor_.y - 8 * unit - height,
                      width + 22 * unit, height};
  const Box box = kept_inside(wanted, window.inset(6 * unit));
  pen.fill(box, theme.text, 7 * unit);
  Box space = box.inset(10 * unit, 7 * unit);
  for (const std::string& line : lines) pen.label(line, space.cut_top(1.45 * font.size), font, theme.card);
}

double Ui::seconds_until_due() const {
  const Typing& typing = memory_.typing;
  const double now = workspace.now();
  if (typing.awaits_focus() || tab_direction() != 0) return 0;
  const double tooltip_at = (hovered_ == memory_.hovered ? memory_.hovered_since : now) + tooltip_delay;
  const bool awaits_tooltip = !tooltip_.empty() && tooltip_at > now;
  return std::max(0.0, (awaits_tooltip ? std::min(tooltip_at, typing.hand_over_at) : typing.hand_over_at) - now);
}

double Ui::height_of(const std::function<void(Box&)>& rows) {
  Box space;
  is_measuring_ = true;
  rows(space);
  is_measuring_ = false;
  return space.y;
}

void Ui::note(std::string_view name, const Box& box) {
  if (transcript_) transcript_->controls[std::string(name)] = box;
}

std::optional<Point> Ui::mouse() const {
  return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)
             ? std::optional(from_imgui(ImGui::GetIO().MousePos))
             : std::nullopt;
}

Touch Ui::touch(std::string_view name, const Box& box, std::string_view help) {
  if (help.empty() && transcript_) transcript_->without_tooltip.emplace_back(name);
  const Touch touch = touch_picture(name, box);
  if (touch.hovered) {
    tooltip_ = help;
    tooltip_anchor_ = box.height < 80 * unit ? box : Box::around(touch.mouse, 0, 36 * unit);
  }
  return touch;
}

Touch Ui::touch_picture(std::string_view name, const Box& box) {
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(to_imgui(box.at(0, 0)));
  // Names can hold users' text, in which ImGui would read "###" as markup.
  ImGui::PushID(static_cast<int>(std::hash<std::string_view>()(name)));
  const bool clicked = ImGui::InvisibleButton(
      "", to_imgui(Point{std::max(box.width, 1.0), std::max(box.height, 1.0)}),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  ImGui::PopID();
  if (ImGui::IsItemVisible()) note(name, box);

  const bool is_left = ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  const bool hovered = ImGui::IsItemHovered();
  const double shake = 5 * unit;
  const auto has_moved = [&](ImGuiMouseButton button) { return io.MouseDragMaxDistanceSqr[button] > shake * shake; };
  const Touch touch{
      .hovered = hovered,
      .pressed = ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left),
      .held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left),
      .released = ImGui::IsItemDeactivated() && is_left,
      .clicked = clicked && is_left,
      .dragged = has_moved(ImGuiMouseButton_Left),
      .double_clicked = hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
      .right_clicked = clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !has_moved(ImGuiMouseButton_Right),
      .panning = ImGui::IsItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left),
      .mouse = ImGui::IsMousePosValid() ? from_imgui(io.MousePos) : box.centre(),
      .motion = from_imgui(io.MouseDelta),
      .wheel = hovered ? io.MouseWheel : 0,
      .shift = io.KeyShift};
  if (touch.released) workspace.document.end_gesture();
  if (hovered) {
    hovered_ = name;
    // A control that has been used needs no explaining until the mouse comes back to it.
    if (ImGui::IsItemActive()) memory_.hovered_since = std::numeric_limits<double>::infinity();
  }
  return touch;
}

void Ui::scroll(std::string_view name, const Box& box, const std::function<void(Box&)>& contents) {
  if (box.width < 1 || box.height < 1) return;
  flush();
  // The scroll bar goes in the card's margin, so the contents keep their width; the other margin takes focus rings.
  const double margin = 13 * unit;
  ImGui::SetCursorScreenPos(to_imgui(box.at(0, 0) - Point{margin, 0}));
  ImGui::BeginChild(std::string(name).c_str(), to_imgui(Point{box.width + 2 * margin, box.height}),
                    ImGuiChildFlags_None, ImGuiWindowFlags_NoNav);
  Box space = {box.x, box.y - ImGui::GetScrollY(), box.width, box.height};
  const std::size_t first_field = fields_.size();
  contents(space);
  for (Field& field : std::span(fields_).subspan(first_field)) field.at = box.at(0, 0);
  ImGui::SetCursorScreenPos(to_imgui(Point{box.x, space.y - 2}));
  ImGui::Dummy({1, 0});
  flush();
  ImGui::EndChild();
}

void Ui::open_popup(std::string_view name) {
  ImGui::OpenPopup(std::string(name).c_str());
}

void Ui::close_popup() {
  ImGui::CloseCurrentPopup();
}

bool Ui::has_popup() const {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Ui::popup(std::string_view name, const Box& anchor, Point size, const std::function<void(Box)>& contents) {
  const std::string id(name);
  if (!ImGui::IsPopupOpen(id.c_str())) return;
  flush();
  const double gap = 5 * unit;
  const bool opens_up = anchor.bottom() + size.y > window.bottom() && anchor.y > size.y;
  const Box box = kept_inside({anchor.x, opens_up ? anchor.y - gap - size.y : anchor.bottom() + gap, size.x, size.y},
                              window.inset(gap));
  place_next_window(box);
  if (!ImGui::BeginPopup(id.c_str(), bare)) return;
  contents(box.inset(8 * unit));
  if (!was_typing_ && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) close_popup();
  flush();
  ImGui::EndPopup();
}

void Ui::dialog(std::string_view name, Point size, const std::function<void(Box)>& contents) {
  flush();
  place_next_window(window);
  ImGui::Begin(std::string(name).c_str(), nullptr, bare | ImGuiWindowFlags_NoBackground);
  const Box box = kept_inside(Box::around(window.centre(), size.x, size.y), window.inset(10 * unit));
  pen.fill(window, rgb(0x0c0f16).faded(0.55));
  pen.fill(box, theme.card, 12 * unit);
  pen.outline(box, edge_colour(theme), unit, 12 * unit);
  fields_.clear();
  has_dialog_ = true;
  contents(box.inset(24 * unit, 20 * unit));
  flush();
  ImGui::End();
}

bool Ui::takes(const KeyPress& press) const {
  return !had_popup_ &&
         (!was_typing_ ||
          std::ranges::count(saving_keys, press.name) + std::ranges::count(leaving_keys, press.name) > 0);
}

bool Ui::is_pressed(std::string_view key) const {
  return std::ranges::any_of(presses,
                             [&](const KeyPress& any) { return any.name == key && !any.is_repeat && takes(any); });
}

}  // namespace gridsweep
