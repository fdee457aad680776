#include "core/exact/abandon.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <thread>
#include <utility>

namespace gridsweep::exact {

void run_or_abandon(std::function<void()> work, const Monitor& monitor) {
  constexpr std::chrono::milliseconds pause(5);
  static std::atomic_flag is_taken;
  for (; is_taken.test_and_set(); std::this_thread::sleep_for(pause)) monitor.check();
  const auto give_back = [](std::atomic_flag* flag) { flag->clear(); };
  std::unique_ptr<std::atomic_flag, decltype(give_back)> turn(&is_taken);

  std::packaged_task<void()> task(std::move(work));
  std::future<void> done = task.get_future();
  std::thread([task = std::move(task), turn = std::move(turn)]() mutable { task(); }).detach();
  while (done.wait_for(pause) != std::future_status::ready) monitor.check();
  done.get();
}

}  // namespace gridsweep::exact
