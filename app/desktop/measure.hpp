// Times the real window from the inside, for the benchmark.
#pragma once

#include <functional>
#include <string>

#include "app/document/state/workspace.hpp"

namespace gridsweep {

/// Moves the sliders and the camera, and returns the timings as JSON. `frame` draws one frame and returns the seconds
/// that the window's own thread spent on it, rasterising aside; `now` counts seconds from launch.
std::string measure(Workspace& workspace, const std::function<double()>& frame, const std::function<double()>& now);

}  // namespace gridsweep
