#include "core/solve/parallel.hpp"

#include <atomic>
#include <thread>

#include <tbb/parallel_for.h>

namespace gridsweep {

void run_in_parallel(int count, const Monitor& monitor, const std::function<void(int, const Monitor&)>& job) {
  monitor.check();
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> stopped = false;
  const Monitor shared{.cancelled = [&] {
    if (std::this_thread::get_id() == caller && monitor.cancelled && monitor.cancelled()) stopped = true;
    return stopped.load();
  }};
  // Jobs are handed out one at a time, so that the caller's thread keeps asking its monitor until the last ones.
  tbb::parallel_for(
      0, count,
      [&](int index) {
        shared.check();
        // A job that waits for threads of its own must not take up another job meanwhile.
        tbb::this_task_arena::isolate([&] { job(index, shared); });
      },
      tbb::simple_partitioner());
}

}  // namespace gridsweep
