#include "app/ui/keyboard.hpp"

#include <map>
#include <ranges>
#include <utility>

#include <imgui_internal.h>

#include "core/io/text.hpp"

namespace gridsweep {
namespace {

using Modifiers = std::map<ImGuiKey, bool>;

/// Empty for the modifiers, and for the keys that count by the character that they type.
std::string name_of(ImGuiKey key) {
  if (key >= ImGuiKey_LeftArrow && key <= ImGuiKey_DownArrow)
    return std::array{"Left", "Right", "Up", "Down"}[key - ImGuiKey_LeftArrow];
  if (key == ImGuiKey_KeypadEnter) return "Enter";
  const bool has_name = (key >= ImGuiKey_Tab && key <= ImGuiKey_Escape) || (key >= ImGuiKey_A && key <= ImGuiKey_F24) ||
                        (key >= ImGuiKey_Keypad0 && key <= ImGuiKey_Keypad9);
  return has_name ? ImGui::GetKeyName(key) : "";
}

/// As they were before this frame's events. A quick hand lets go of one within the frame of its key.
Modifiers modifiers_at_first() {
  Modifiers held;
  for (const ImGuiKey key : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super})
    held[key] = ImGui::IsKeyDown(key);
  for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail | std::views::reverse)
    if (event.Type == ImGuiInputEventType_Key && held.contains(event.Key.Key)) held[event.Key.Key] = !event.Key.Down;
  return held;
}

}  // namespace

std::string_view without_modifiers(std::string_view name) {
  return name.substr(name.substr(0, name.size() - 1).rfind('+') + 1);
}

std::vector<KeyPress> Keyboard::read() {
  std::vector<KeyPress> presses;
  Modifiers held = modifiers_at_first();
  const auto add_key = [&](ImGuiKey key, bool is_repeat) {
    if (const std::string name = name_of(key); !name.empty() && !held[ImGuiMod_Alt] && !held[ImGuiMod_Super])
      presses.push_back(
          {std::string(held[ImGuiMod_Ctrl] ? "Ctrl+" : "") + (held[ImGuiMod_Shift] ? "Shift+" : "") + name, is_repeat});
  };
  const auto add_character = [&](unsigned code) {
    const bool is_repeat = std::exchange(held_character_, code) == code;
    const auto character = static_cast<char>(code);
    if (code <= ' ' || code > '~' || is_ascii_letter(character) || held[ImGuiMod_Super]) return;
    // On Windows, Ctrl with Alt is AltGr.
    presses.push_back(
        {std::string(held[ImGuiMod_Ctrl] && !held[ImGuiMod_Alt] ? "Ctrl+" : "") + character, is_repeat, was_keypad_});
  };

  for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail) {
    if (event.Type == ImGuiInputEventType_Text) add_character(event.Text.Char);
    if (event.Type != ImGuiInputEventType_Key) continue;
    const ImGuiKey key = event.Key.Key;
    held_character_ = 0;
    if (held.contains(key)) {
      held[key] = event.Key.Down;
    } else if (event.Key.Down) {
      was_keypad_ = key >= ImGuiKey_Keypad0 && key <= ImGuiKey_Keypad9;
      add_key(key, false);
    }
  }
  for (auto key = ImGuiKey_Tab; key <= ImGuiKey_KeypadEnter; key = static_cast<ImGuiKey>(key + 1))
    if (ImGui::IsKeyPressed(key, true) && !ImGui::IsKeyPressed(key, false)) add_key(key, true);
  return presses;
}

}  // namespace gridsweep
