// The real panels with no display: input goes straight to ImGui, and time is whatever the test says.
#pragma once

#include <memory>

#include "app/ui/interface.hpp"
#include "tests/support/user.hpp"

namespace gridsweep::testing {

class SimulatedUser : public User {
 public:
  /// Only one can live at a time. Without `host`, the desktop does nothing.
  explicit SimulatedUser(const std::string& preset = "russell-norvig", Host* host = nullptr);
  ~SimulatedUser() override;

  void move_to(Point point) override;
  void set_button(bool is_down) override;
  void press(const std::string& key) override;
  void type(const std::string& text) override;
  bool sees(const std::function<bool()>& condition) override;

  void frame(double seconds = 1.0 / 60);
  /// Draws until the workers are done.
  void settle();
  Interface& interface() { return *interface_; }
  const Transcript& screen() const { return screen_; }

  Point window = {1600, 900};

 private:
  Host plain_host_;

 public:
  Workspace workspace;

 private:
  std::unique_ptr<Interface> interface_;
  double now_ = 0;
};

}  // namespace gridsweep::testing
