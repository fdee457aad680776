#include "tests/ui/simulated_user.hpp"

#include <imgui_internal.h>

#include "app/document/state/presets.hpp"
#include "app/ui/imgui_types.hpp"
#include "core/io/text.hpp"

namespace gridsweep::testing {
namespace {

ImGuiKey key_named(std::string_view name) {
  for (int code = ImGuiKey_NamedKey_BEGIN; code < ImGuiKey_GamepadStart; ++code) {
    const auto key = static_cast<ImGuiKey>(code);
    if (ImGui::GetKeyName(key) == name || ImGui::GetKeyName(key) == std::string(name) + "Arrow") return key;
  }
  throw std::logic_error("no key is named " + std::string(name));
}

}  // namespace

SimulatedUser::SimulatedUser(const std::string& preset, Host* host)
    : workspace(host ? *host : plain_host_, {find_preset(preset)->world()}, {.preset = preset}) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.BackendFlags = ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigMacOSXBehaviors = false;
  // A mistake in the use of ImGui must fail the test, also where the library was built without assertions.
  ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char* message) {
    throw std::logic_error(message);
  };
  interface_ = std::make_unique<Interface>(workspace, nullptr);
  settle();
}

SimulatedUser::~SimulatedUser() {
  interface_.reset();
  ImGui::DestroyContext();
}

void SimulatedUser::frame(double seconds) {
  do {
    ImGui::GetIO().DisplaySize = to_imgui(window);
    ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
    ImGui::NewFrame();
    screen_ = {};
    interface_->draw(now_ += seconds, 1, &screen_);
    ImGui::Render();
    if (!screen_.without_tooltip.empty()) throw std::logic_error(screen_.without_tooltip.front() + " has no tooltip");
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures)
      texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy || texture->Status == ImTextureStatus_Destroyed
                             ? ImTextureStatus_Destroyed
                             : ImTextureStatus_OK);
  } while (Interface::has_input());
}

void SimulatedUser::settle() {
  for (frame(); !workspace.is_settled(); frame()) std::this_thread::sleep_for(std::chrono::microseconds(300));
  frame();
}

bool SimulatedUser::sees(const std::function<bool()>& condition) {
  settle();
  return condition();
}

void SimulatedUser::move_to(Point point) {
  ImGui::GetIO().AddMousePosEvent(static_cast<float>(point.x), static_cast<float>(point.y));
  frame();
}

void SimulatedUser::set_button(bool is_down) {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, is_down);
  frame();
}

void SimulatedUser::press(const std::string& key) {
  ImGuiIO& io = ImGui::GetIO();
  const std::string_view name = without_modifiers(key);
  const bool is_character = name.size() == 1 && !is_ascii_letter(name[0]);
  for (const bool is_down : {true, false}) {
    io.AddKeyEvent(ImGuiMod_Ctrl, is_down && key.starts_with("Ctrl+"));
    io.AddKeyEvent(ImGuiMod_Shift, is_down && key.find("Shift+") != std::string::npos);
    io.AddKeyEvent(is_character ? ImGuiKey_Oem102 : key_named(name), is_down);
    if (is_character && is_down) io.AddInputCharacter(name[0]);
    frame();
  }
}

void SimulatedUser::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  frame();
}

}  // namespace gridsweep::testing
