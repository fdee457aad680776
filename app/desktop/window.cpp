#include "app/desktop/window.hpp"

#include <cstdlib>
#include <span>
#include <stdexcept>
#include <utility>

#include <glad/glad.h>

#include <GLFW/glfw3.h>
#include <SDL3/SDL_filesystem.h>
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/assets/embedded.hpp"
#include "app/desktop/system_dialog.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

[[noreturn]] void fail(std::string_view advice) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  const std::string message = fmt::format("{}\nThe command line, gridsweep-cli, works without one.\n({})", advice,
                                          reason ? reason : "no reason was given");
  glfwTerminate();
  throw std::runtime_error(message);
}

std::span<GLFWmonitor*> all_monitors() {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

Box area_of(GLFWmonitor* monitor) {
  std::array<int, 4> area{};
  glfwGetMonitorWorkarea(monitor, area.data(), &area[1], &area[2], &area[3]);
  return {1.0 * area[0], 1.0 * area[1], 1.0 * area[2], 1.0 * area[3]};
}

/// Two monitors of one make have the same name.
std::string name_of(std::size_t index) {
  return fmt::format("{}: {}", index + 1, glfwGetMonitorName(all_monitors()[index]));
}

std::pair<int, int> usual_size() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const Box area = monitor ? area_of(monitor) : Box{0, 0, 1600, 900};
  const double width = area.width * (area.width > 1400 ? 0.86 : 1);
  return {static_cast<int>(width), static_cast<int>(area.height * (area.height > 800 ? 0.86 : 0.95))};
}

/// Wayland takes the icon from the desktop entry, and macOS from the bundle.
void set_icon(GLFWwindow* window) {
  if (glfwGetPlatform() != GLFW_PLATFORM_X11 && glfwGetPlatform() != GLFW_PLATFORM_WIN32) return;
  const Pixels icon = from_png(embedded("gridsweep.png"));
  std::vector<unsigned char> bytes;
  for (const std::uint32_t pixel : icon.rows)
    for (const unsigned shift : {16U, 8U, 0U, 24U}) bytes.push_back(pixel >> shift & 255U);
  const GLFWimage image = {icon.width, icon.height, bytes.data()};
  glfwSetWindowIcon(window, 1, &image);
}

/// What a key would type, or 0. No system says so while Ctrl is held, and GLFW names only what it types without Shift.
char character_of(int key, int scancode, bool has_shift) {
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return static_cast<char>('0' + key - GLFW_KEY_KP_0);
  const char* printed = glfwGetKeyName(key, scancode);
  const std::string_view name = printed ? printed : "";
  // French digits need Shift.
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && name != std::string(1, static_cast<char>(key)) &&
      (has_shift || name.size() > 1))
    return static_cast<char>(key);
  if (has_shift) return name == "=" ? '+' : '\0';
  return name.size() == 1 ? name[0] : '\0';
}

/// Shortcuts such as Ctrl with + go by the character, so this adds the one that the system holds back.
void pass_on_key(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
  ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers);
  ImGuiIO& io = ImGui::GetIO();
  const int control = io.ConfigMacOSXBehaviors ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;
  if (action != GLFW_PRESS || (modifiers & ~GLFW_MOD_SHIFT) != control) return;
  const char character = character_of(key, scancode, (modifiers & GLFW_MOD_SHIFT) != 0);
  if (!is_ascii_letter(character)) io.AddInputCharacter(character);
}

std::filesystem::path find_settings_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath(nullptr, "gridsweep"), SDL_free);
  return folder ? path_from_utf8(folder.get()) : std::filesystem::path();
}

std::filesystem::path user_folder(SDL_Folder wanted) {
  for (const SDL_Folder kind : {wanted, SDL_FOLDER_HOME})
    if (const char* folder = SDL_GetUserFolder(kind); folder && std::filesystem::is_directory(path_from_utf8(folder)))
      return path_from_utf8(folder);
  return std::filesystem::current_path();
}

}  // namespace

Window::Window(std::optional<std::pair<int, int>> size) : settings_folder_(find_settings_folder()) {
  // Otherwise Wayland's library prints an error of its own on every X11 desktop.
  if (!std::getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11))
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  if (!glfwInit()) fail("There is no display to open a window on. Start Gridsweep from a desktop, or over ssh -X.");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  // The slides stay up on the projector while the lecturer uses another screen.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "gridsweep");
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "gridsweep");
  const auto [width, height] = size.value_or(usual_size());
  window_ = glfwCreateWindow(width, height, "Gridsweep", nullptr, nullptr);
  if (window_) glfwMakeContextCurrent(window_);
  if (!window_ || !gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress))) {
    fail(
        "The window needs a driver for OpenGL 3.3. Update the graphics driver; on Linux, install Mesa and set\n"
        "LIBGL_ALWAYS_SOFTWARE=1 to draw without a graphics card.");
  }
  glfwSetWindowSizeLimits(window_, 480, 320, GLFW_DONT_CARE, GLFW_DONT_CARE);
  set_icon(window_);
  glfwSwapInterval(1);
  glfwSetWindowUserPointer(window_, this);
  glfwSetDropCallback(window_, [](GLFWwindow* target, int count, const char** paths) {
    if (count > 0) static_cast<Window*>(glfwGetWindowUserPointer(target))->dropped_ = path_from_utf8(paths[0]);
  });
  ImGui::CreateContext();
  ImGui_ImplGlfw_InitForOpenGL(window_, true);
  glfwSetKeyCallback(window_, pass_on_key);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the window to be alive
void Window::wait(double seconds) {
  if (serve_system_dialogs()) seconds = std::min(seconds, 0.1);
  if (seconds <= 0)
    glfwPollEvents();
  else if (std::isfinite(seconds))
    glfwWaitEventsTimeout(seconds);
  else
    glfwWaitEvents();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the window to be alive
void Window::render(const std::function<void()>& contents) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  contents();
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Pixels Window::read_pixels() const {
  Pixels pixels;
  glfwGetFramebufferSize(window_, &pixels.width, &pixels.height);
  pixels.rows.resize(static_cast<std::size_t>(pixels.width) * pixels.height);
  // OpenGL counts rows from the bottom.
  for (int row = 0; row < pixels.height; ++row)
    glReadPixels(0, pixels.height - 1 - row, pixels.width, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 &pixels.rows[row * pixels.width]);
  return pixels;
}

void Window::present() {
  glfwSwapBuffers(window_);
}

bool Window::take_close_request() {
  const bool is_asked = glfwWindowShouldClose(window_) != 0;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return is_asked;
}

std::filesystem::path Window::take_dropped_file() {
  return std::exchange(dropped_, {});
}

double Window::content_scale() const {
  return ImGui_ImplGlfw_GetContentScaleForWindow(window_) /
         std::max(1.F, glfwGetPlatform() == GLFW_PLATFORM_WAYLAND ? ImGui::GetIO().DisplayFramebufferScale.x : 1);
}

void Window::set_title(const std::string& title) {
  if (title != title_) glfwSetWindowTitle(window_, (title_ = title).c_str());
}

void Window::wake() {
  glfwPostEmptyEvent();
}

void Window::quit() {
  has_quit_ = true;
  wake();
}

std::vector<std::string> Window::monitors() const {
  std::vector<std::string> names;
  while (names.size() < all_monitors().size()) names.push_back(name_of(names.size()));
  return names;
}

void Window::set_full_screen(bool is_on, const std::string& monitor) {
  auto& [x, y, width, height] = windowed_;
  if (!is_on) {
    if (width > 0) glfwSetWindowMonitor(window_, nullptr, x, y, width, height, GLFW_DONT_CARE);
    return;
  }
  if (!glfwGetWindowMonitor(window_)) {
    glfwGetWindowPos(window_, &x, &y);
    glfwGetWindowSize(window_, &width, &height);
  }
  GLFWmonitor* chosen = glfwGetPrimaryMonitor();
  for (GLFWmonitor* any : all_monitors())
    if (area_of(any).contains({x + width / 2.0, y + height / 2.0})) chosen = any;
  for (std::size_t index = 0; index < all_monitors().size(); ++index)
    if (name_of(index) == monitor) chosen = all_monitors()[index];
  // Keeping the video mode spares the projector a search for its signal.
  if (const GLFWvidmode* mode = chosen ? glfwGetVideoMode(chosen) : nullptr)
    glfwSetWindowMonitor(window_, chosen, 0, 0, mode->width, mode->height, mode->refreshRate);
}

std::filesystem::path Window::pictures_folder() const {
  return user_folder(SDL_FOLDER_PICTURES);
}

std::filesystem::path Window::documents_folder() const {
  return user_folder(SDL_FOLDER_DOCUMENTS);
}

std::filesystem::path Window::home_folder() const {
  return user_folder(SDL_FOLDER_HOME);
}

void Window::ask_path(const PathRequest& request, const std::function<void(PathAnswer)>& reply) {
  show_system_dialog(request, reply);
}

std::string Window::clipboard() const {
  const char* text = glfwGetClipboardString(window_);
  return text ? repaired_utf8(text) : "";
}

void Window::set_clipboard(const std::string& text) {
  glfwSetClipboardString(window_, text.c_str());
}

}  // namespace gridsweep
