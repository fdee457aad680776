// Saves the grid with one key, and no dialog to interrupt a lecture.
#pragma once

#include "app/document/workspace.hpp"

namespace gridsweep {

/// Never overwrites a file.
void save_quick_picture(Workspace& workspace);

}  // namespace gridsweep
