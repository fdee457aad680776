// Progress on a terminal, and Ctrl-C.
#pragma once

#include "core/model/solution.hpp"

namespace gridsweep {

/// Shows progress on standard error, if that is a terminal and the work takes over half a second.
/// From now on, the first Ctrl-C cancels the work and the second ends the program.
Monitor terminal_monitor();

/// Makes room for other output.
void wipe_progress();

}  // namespace gridsweep
