// The window, its OpenGL context, and the desktop's services.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "app/document/state/host.hpp"
#include "app/figure/pages/page.hpp"

struct GLFWwindow;

namespace gridsweep {

class Window : public Host {
 public:
  /// Without a size it takes most of the screen. Throws, saying what to do, where there is no display or no OpenGL 3.3.
  explicit Window(std::optional<std::pair<int, int>> size);
  Window(const Window&) = delete;
  ~Window() override;

  /// Handles events, waiting for one for up to `seconds`.
  void wait(double seconds);
  /// Runs `contents` inside an ImGui frame, and draws the result into the back buffer.
  void render(const std::function<void()>& contents);
  /// The back buffer.
  Pixels read_pixels() const;
  void present();

  bool has_quit() const { return has_quit_; }
  /// Whether the user has asked to close the window since the last call.
  bool take_close_request();
  /// The file that was dropped on the window since the last call, or an empty path.
  std::filesystem::path take_dropped_file();
  double content_scale() const;
  void set_title(const std::string& title);

  void wake() override;
  void quit() override;
  std::vector<std::string> monitors() const override;
  void set_full_screen(bool is_on, const std::string& monitor) override;
  std::filesystem::path settings_folder() const override { return settings_folder_; }
  std::filesystem::path pictures_folder() const override;
  std::filesystem::path documents_folder() const override;
  std::filesystem::path home_folder() const override;
  void ask_path(const PathRequest& request, const std::function<void(PathAnswer)>& reply) override;
  std::string clipboard() const override;
  void set_clipboard(const std::string& text) override;

 private:
  GLFWwindow* window_ = nullptr;
  std::filesystem::path settings_folder_;
  std::string title_;
  std::filesystem::path dropped_;
  bool has_quit_ = false;
  /// x, y, width and height before going full screen.
  std::array<int, 4> windowed_{};
};

}  // namespace gridsweep
