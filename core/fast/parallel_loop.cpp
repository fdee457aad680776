#include "core/fast/parallel_loop.hpp"

#include <algorithm>
#include <atomic>

#include <oneapi/tbb/parallel_for.h>

namespace gridsweep::fast {
namespace {

/// Starting the threads takes about a third of this, so shorter solves do without them until they are there.
constexpr Work work_before_threads = 8'000'000;
/// Less than this is done sooner than it is handed over.
constexpr Work least_shared_work = 16'000;
constexpr Work work_between_checks = 16'000'000;

std::atomic<bool> has_threads = false;

}  // namespace

void start_threads() {
  tbb::parallel_for(0, 2, [](int) {});
  has_threads = true;
}

void ParallelLoop::run(int count, Work work, const std::function<void(int)>& job) {
  done_ += work;
  const bool shared = work >= least_shared_work && (done_ >= work_before_threads || has_threads);
  if (shared && !has_threads) has_threads = true;
  const int batch = static_cast<int>(std::max<Work>(4, count / (1 + work / work_between_checks) + 1));
  for (int first = 0; first < count; first += batch) {
    monitor_.check();
    const int end = std::min(count, first + batch);
    if (shared)
      tbb::parallel_for(first, end, job);
    else
      for (int index = first; index < end; ++index) job(index);
  }
}

}  // namespace gridsweep::fast
