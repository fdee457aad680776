// A way to cancel a library call that cannot be interrupted: to stop waiting for it.
#pragma once

#include <functional>

#include "core/model/solution.hpp"

namespace gridsweep::exact {

/// Runs `work`, which must own all that it touches, and throws what it throws. If the monitor cancels, the work goes on
/// unheeded. Calls take turns, so abandoned work cannot pile up.
void run_or_abandon(std::function<void()> work, const Monitor& monitor);

}  // namespace gridsweep::exact
