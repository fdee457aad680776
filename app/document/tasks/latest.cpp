#include "app/document/tasks/latest.hpp"

#include <utility>

namespace gridsweep {

Worker::Worker(std::function<void()> wake, Clock::duration grace) : wake_(std::move(wake)), grace_(grace) {}

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  has_news_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Worker::start(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(job);
    ++started_;
  }
  if (!thread_.joinable()) thread_ = std::thread([this] { run(); });
  has_news_.notify_one();
}

std::string Worker::error() const {
  const std::scoped_lock lock(mutex_);
  return error_;
}

void Worker::run() {
  while (true) {
    std::unique_lock lock(mutex_);
    has_news_.wait(lock, [this] { return waiting_ || quitting_; });
    if (quitting_) return;
    const Job job = std::exchange(waiting_, nullptr);
    const std::uint64_t number = started_;
    lock.unlock();

    const Clock::time_point deadline = Clock::now() + grace_;
    std::atomic<bool> has_shown = false;
    std::string error;
    try {
      job({.cancelled = [&] { return quitting_ || (started_ != number && (has_shown || Clock::now() >= deadline)); }},
          [&] {
            has_shown = true;
            wake_();
          });
    } catch (const Cancelled&) {
      continue;
    } catch (const std::bad_alloc&) {
      error = "There is not enough memory for this world.";
    } catch (const std::exception& failure) {
      error = failure.what();
    }
    lock.lock();
    error_ = std::move(error);
    finished_ = number;
    lock.unlock();
    wake_();
  }
}

void wait_for_calm(const Monitor& monitor, Worker::Clock::duration time) {
  for (Pace pace(time, time); !pace.is_due(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
    monitor.check();
}

}  // namespace gridsweep
