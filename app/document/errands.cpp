#include "app/document/errands.hpp"

#include <algorithm>

#include "app/document/workspace.hpp"

namespace gridsweep {

Errands::~Errands() {
  quitting_ = true;
  for (Running& errand : running_) errand.thread.join();
}

void Errands::start(Errand errand, bool writes) {
  std::packaged_task<std::function<void()>()> task(
      [this, errand = std::move(errand)] { return errand({.cancelled = [this] { return quitting_.load(); }}); });
  running_.push_back({writes, task.get_future(), std::thread([this, task = std::move(task)]() mutable {
                        task();
                        workspace_.host.wake();
                      })});
}

void Errands::tick() {
  const auto has_ended = [](const Running& errand) {
    return errand.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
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

bool Errands::is_writing() const {
  return std::ranges::any_of(running_, &Running::writes);
}

}  // namespace gridsweep
