// What the program asks of the desktop. Tests that have no display give it a plain one.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace gridsweep {

struct PathRequest {
  bool saving = false;
  std::string title;
  std::string suggested_name;
  /// Such as ".toml", in lower case. Empty allows any file.
  std::vector<std::string> endings;
  /// Where to start. Empty means the folder that was used last.
  std::filesystem::path folder;
};

struct PathAnswer {
  /// Empty if the user cancelled.
  std::filesystem::path path;
  /// There is no dialog to show.
  bool has_failed = false;
};

class Host {
 public:
  virtual ~Host() = default;

  /// Makes an idle window draw again. Any thread may call it.
  virtual void wake() {}
  virtual void quit() {}

  virtual std::vector<std::string> monitors() const { return {}; }
  /// Goes full screen on the monitor of that name or else on the window's own, or comes back.
  virtual void set_full_screen(bool /*is_on*/, const std::string& /*monitor*/) {}

  /// Empty where nothing is to be kept.
  virtual std::filesystem::path settings_folder() const { return {}; }
  virtual std::filesystem::path pictures_folder() const { return {}; }
  virtual std::filesystem::path documents_folder() const { return {}; }
  virtual std::filesystem::path home_folder() const { return {}; }

  /// Shows the system's file dialog. `reply` is called once, on any thread. Others go through `Files::ask_path`.
  virtual void ask_path(const PathRequest& /*request*/, const std::function<void(PathAnswer)>& reply) {
    reply({.has_failed = true});
  }

  virtual std::string clipboard() const { return {}; }
  virtual void set_clipboard(const std::string& /*text*/) {}
};

}  // namespace gridsweep
