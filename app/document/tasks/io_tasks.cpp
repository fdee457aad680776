#include "app/document/tasks/io_tasks.hpp"

#include <algorithm>

#include "app/document/state/workspace.hpp"

namespace gridsweep {

IoTasks::~IoTasks() {
  quitting_ = true;
  for (Running& io_task : running_) io_task.thread.join();
}

void IoTasks::start(IoTask io_task, bool writes) {
  std::packaged_task<std::function<void()>()> task(
      [this, io_task = std::move(io_task)] { return io_task({.cancelled = [this] { return quitting_.load(); }}); });
  running_.push_back({writes, task.get_future(), std::thread([this, task = std::move(task)]() mutable {
                        task();
                        workspace_.host.wake();
                      })});
}

void IoTasks::tick() {
  const auto has_ended = [](const Running& io_task) {
    return io_task.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  };
  for (auto found = running_.end(); (found = std::ranges::find_if(running_, has_ended)) != running_.end();) {
    Running ended = std::move(*found);
    running_.erase(found);
    ended.thread.join();
    workspace_.attempt([&] {
      if (const std::function<void()> finish = ended.result.get()) finish();
    });
  }
}

bool IoTasks::is_writing() const {
  return std::ranges::any_of(running_, &Running::writes);
}

}  // namespace gridsweep
