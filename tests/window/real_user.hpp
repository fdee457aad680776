// The real program on a display of its own, driven by xdotool.
#pragma once

#include <vector>

#include "app/figure/canvas/theme.hpp"
#include "tests/support/files.hpp"
#include "tests/support/user.hpp"

namespace gridsweep::testing {

/// A child process that ends with this object, or with the test.
class Process {
 public:
  /// `settings` such as "DISPLAY=:1" are added to the environment. Its output goes to the file `log`.
  Process(const std::vector<std::string>& command, const std::vector<std::string>& settings, const std::string& log);
  Process(const Process&) = delete;
  ~Process();

  /// The exit status.
  int wait();
  /// Ends it at once, as a crash or a power cut would.
  void kill();
  /// The clock ticks of processor time that it has used.
  long ticks() const;

 private:
  int id_;
};

/// An Xvfb screen of 1920×1080.
class Desktop {
 public:
  /// `layout` is the keyboard's, as setxkbmap names it.
  explicit Desktop(const std::string& layout = "us");

  /// The display, and a home folder for the program's settings and pictures.
  std::vector<std::string> settings() const;
  Colour colour_at(Point point) const;

  ScratchFolder folder;

 private:
  Process server_;
  std::string display_;
};

class RealUser : public User {
 public:
  explicit RealUser(const Desktop& desktop, std::vector<std::string> arguments = {});

  void move_to(Point point) override;
  void set_button(bool is_down) override;
  void press(const std::string& key) override;
  void type(const std::string& text) override;
  bool sees(const std::function<bool()>& condition) override;

  Process program;
  /// The size of the window when it was last seen.
  Point window;

 private:
  void xdotool(std::vector<std::string> arguments) const;

  const Desktop& desktop_;
};

}  // namespace gridsweep::testing
