// The part of `Ui` that takes typing.
#include <algorithm>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/ui/imgui_types.hpp"
#include "app/ui/ui.hpp"

namespace gridsweep {
namespace {

// In units.
constexpr double font_size = 16;
constexpr double margin = 8;

/// Handing over every letter would solve the world again for each.
constexpr double seconds_between_handovers = 0.7;

bool is_prose(FieldKind kind) {
  return kind == FieldKind::line || kind == FieldKind::paragraph;
}

int go_to_the_end(ImGuiInputTextCallbackData* field) {
  field->CursorPos = field->SelectionStart = field->SelectionEnd = field->BufTextLen;
  return 0;
}

}  // namespace

void Ui::draw_resting_field(const Box& box, const std::string& text, FieldKind kind, bool is_hovered) {
  const Font font = pen.font(font_size);
  pen.fill(box, is_hovered ? mix(theme.field, theme.accent, 0.1) : theme.field, 6 * unit);
  Box inner = box.inset(margin * unit, kind == FieldKind::paragraph ? 4 * unit : 0);
  pen.clip(box);
  if (kind == FieldKind::paragraph)
    pen.paragraph(text, inner, font, theme.text);
  else
    pen.label(text, inner, {std::max(0.72 * font.size, fitted(font, text, inner.width).size)}, theme.text,
              kind == FieldKind::number ? Align::right : Align::left);
  pen.clip({});
}

bool Ui::edit_text(const Box& box, FieldKind kind) {
  Typing& typing = memory_.typing;
  const Font font = pen.font(font_size);
  const double above =
      kind == FieldKind::paragraph ? 6 * unit : std::max(0.0, box.height - font.size * font_line_height) / 2;
  flush();
  painter_.push(font);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, to_imgui(Point{margin * unit, above}));
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(theme.accent));
  ImGui::SetCursorScreenPos(to_imgui(box.at(0, 0)));
  ImGui::SetNextItemWidth(static_cast<float>(box.width));
  ImGui::PushID(static_cast<int>(std::hash<std::string>()(typing.field)));
  if (typing.frames_drawn++ == 0) ImGui::SetKeyboardFocusHere();
  std::string text = typing.text;
  if (kind == FieldKind::paragraph)
    ImGui::InputTextMultiline(
        "##typing", &text, to_imgui(Point{box.width, box.height}),
        ImGuiInputTextFlags_WordWrap | (typing.has_focus ? 0 : ImGuiInputTextFlags_CallbackAlways), go_to_the_end);
  else
    ImGui::InputText("##typing", &text, ImGuiInputTextFlags_AutoSelectAll);
  // ImGui does not report the deactivation of a field of several lines.
  const bool had_focus = std::exchange(typing.has_focus, ImGui::IsItemActive());
  const bool is_left = !typing.has_focus && (had_focus || ImGui::IsMouseClicked(ImGuiMouseButton_Left));
  if (typing.has_focus) note("Typing", box);
  ImGui::PopID();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::PopFont();

  // On Escape, ImGui puts back the text that the field began with.
  if (is_prose(kind) && ends_typing("Escape")) return is_left;
  if (is_prose(kind) && text != typing.text)
    typing.hand_over_at = std::min(typing.hand_over_at, workspace.now() + seconds_between_handovers);
  typing.text = std::move(text);
  return is_left;
}

std::optional<std::string> Ui::text_field(std::string_view name, const Box& box, const std::string& text,
                                          std::string_view help, FieldKind kind) {
  Typing& typing = memory_.typing;
  fields_.push_back({std::string(name), box.at(0, 0.5)});
  if (typing.field != name) {
    const Touch state = touch(name, box, help);
    draw_resting_field(box, text, kind, state.hovered);
    if (state.clicked) start_typing(name);
    return {};
  }

  note(name, box);
  saw_typing_ = true;
  if (!typing.handed_over) typing.handed_over = typing.text = text;
  const auto is_any_pressed = [this](const auto& keys) {
    return was_typing_ && std::ranges::any_of(keys, [this](std::string_view key) { return is_pressed(key); });
  };
  const bool is_done = edit_text(box, kind) || typing.must_end || is_any_pressed(leaving_keys);
  if (!is_done && !is_any_pressed(saving_keys) && tab_direction() == 0 && workspace.now() < typing.hand_over_at)
    return {};

  std::optional<std::string> news;
  if (typing.text != typing.handed_over) news = typing.handed_over = typing.text;
  typing.hand_over_at = std::numeric_limits<double>::infinity();
  if (is_done) typing = {};
  return news;
}

void Ui::start_typing(std::string_view name) {
  memory_.typing = {.field = std::string(name)};
  saw_typing_ = true;
}

bool Ui::ends_typing(std::string_view key) const {
  return std::ranges::any_of(presses, [&](const KeyPress& any) { return any.name == key && !any.is_repeat; });
}

int Ui::tab_direction() const {
  return had_popup_ ? 0 : ends_typing("Tab") ? 1 : ends_typing("Shift+Tab") ? -1 : 0;
}

void Ui::follow_tab() {
  const int direction = tab_direction();
  // Outside a form, a stray Tab from a remote must not take the keys away.
  const bool is_in_a_form = was_typing_ || has_dialog_ || workspace.tool == Tool::edit;
  if (direction == 0 || fields_.empty() || !is_in_a_form) return;
  std::ranges::stable_sort(fields_, {}, [](const Field& field) { return field.at.y; });
  if (direction < 0) std::ranges::reverse(fields_);
  const auto current = std::ranges::find(fields_, memory_.typing.field, &Field::name);
  const Field& next = current == fields_.end() || current + 1 == fields_.end() ? fields_.front() : current[1];
  if (next.name != memory_.typing.field) start_typing(next.name);
}

}  // namespace gridsweep
