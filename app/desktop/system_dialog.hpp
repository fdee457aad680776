// The system's file dialog, through SDL.
#pragma once

#include "app/document/state/host.hpp"

namespace gridsweep {

/// `reply` is called once, on any thread.
void show_system_dialog(const PathRequest& request, std::function<void(PathAnswer)> reply);

/// Passes on the desktop portal's messages, and tells whether a dialog is open. If so, call it again soon.
bool serve_system_dialogs();

}  // namespace gridsweep
