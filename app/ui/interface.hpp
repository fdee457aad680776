// The whole window's contents. It needs an ImGui context and nothing else, so tests can run it without a display.
#pragma once

#include "app/ui/ui.hpp"

namespace gridsweep {

class Interface {
 public:
  Interface(Workspace& workspace, HeatmapPainter* heatmaps);
  Interface(const Interface&) = delete;
  ~Interface();

  /// One frame, between ImGui::NewFrame and ImGui::Render. `content_scale` is the monitor's.
  void draw(double now, double content_scale, Transcript* transcript = nullptr);

  /// Runs `action` at the end of the next frame, once what is being typed has reached the document.
  void after_typing(std::function<void()> action);

  /// How long the window may sleep if no event comes; ∞ when idle.
  double seconds_until_due() const { return due_; }
  /// Whether input is waiting for the next frame.
  static bool has_input();

 private:
  struct InputDelay;

  Workspace& workspace_;
  ScreenPainter painter_;
  UiMemory memory_;
  std::unique_ptr<InputDelay> input_delay_;
  std::vector<std::function<void()>> waiting_;
  double due_ = 0;
  bool was_settled_ = false;
};

}  // namespace gridsweep
