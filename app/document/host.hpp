// What the program asks of the desktop. Tests that have no display give it a plain one.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gridsweep {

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
};

}  // namespace gridsweep
