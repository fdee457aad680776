// Independent jobs on all cores, with cancellation.
#pragma once

#include <functional>

#include "core/model/solution.hpp"

namespace gridsweep {

/// Calls `job(index, monitor)` for each index below `count`, in any order. A job must use the monitor that it is
/// given, which is safe on its thread. Throws what a job throws, such as `Cancelled`.
void run_in_parallel(int count, const Monitor& monitor, const std::function<void(int, const Monitor&)>& job);

}  // namespace gridsweep
