// Background work where the latest request wins. The window asks on every frame and never waits.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "core/model/solution.hpp"

namespace gridsweep {

/// One thread that runs the most recent job, and cancels a job that has been replaced.
class Worker {
 public:
  using Clock = std::chrono::steady_clock;
  /// A job calls `shown` when it has published something.
  using Job = std::function<void(const Monitor& monitor, const std::function<void()>& shown)>;

  /// `wake` is called, on the worker's thread, whenever there is something new to draw. A replaced job that has shown
  /// nothing yet may run for up to `grace`, so that a steady stream of requests still gives pictures.
  Worker(std::function<void()> wake, Clock::duration grace);
  ~Worker();

  void start(Job job);
  bool is_busy() const { return finished_ != started_; }
  /// Why the last job failed. Empty if it did not.
  std::string error() const;

 private:
  void run();

  std::function<void()> wake_;
  Clock::duration grace_;
  mutable std::mutex mutex_;
  std::condition_variable has_news_;
  Job waiting_;
  std::string error_;
  std::atomic<bool> quitting_ = false;
  std::atomic<std::uint64_t> started_ = 0;
  std::atomic<std::uint64_t> finished_ = 0;
  std::thread thread_;
};

/// The `Result` for the latest `Key`.
template <class Key, class Result>
class Latest {
 public:
  /// May be called more than once, with better and better results.
  using Publish = std::function<void(Result)>;
  using Job = std::function<void(const Key&, const Monitor&, const Publish&)>;

  /// A result, and the key that it answers.
  struct Entry : Result {
    std::shared_ptr<const Key> key;
  };

  Latest(Job job, std::function<void()> wake, Worker::Clock::duration grace = {})
      : job_(std::move(job)), worker_(std::move(wake), grace) {}

  /// Starts the job unless the key is the last one. Returns the newest result, which may be for an older key, or null.
  std::shared_ptr<const Entry> request(Key key) {
    if (!key_ || !(*key_ == key)) {
      key_ = std::make_shared<const Key>(std::move(key));
      worker_.start([this, asked = key_](const Monitor& monitor, const std::function<void()>& shown) {
        job_(*asked, monitor, [&](Result result) {
          auto entry = std::make_shared<const Entry>(Entry{std::move(result), asked});
          {
            const std::scoped_lock lock(mutex_);
            entry_.swap(entry);
          }
          shown();
        });
      });
    }
    was_asked_ = true;
    std::shared_ptr<const Entry> result = newest();
    seen_ = result;
    return result;
  }

  /// For the end of a frame.
  void cancel_unless_asked() {
    is_wanted_ = std::exchange(was_asked_, false);
    if (!is_wanted_) cancel();
  }

  /// Whether the last `request` got all that there will be.
  bool is_settled() const { return !is_wanted_ || (!is_busy() && seen_.lock() == newest()); }

  /// Stops work that nobody needs any more.
  void cancel() {
    if (!key_ || !is_busy()) return;
    key_.reset();
    worker_.start([](const Monitor&, const std::function<void()>&) {});
  }

  std::shared_ptr<const Entry> newest() const {
    const std::scoped_lock lock(mutex_);
    return entry_;
  }

  /// Whether this result answers the last request.
  bool is_current(const std::shared_ptr<const Entry>& entry) const { return entry && entry->key == key_; }
  bool is_busy() const { return worker_.is_busy(); }
  std::string error() const { return worker_.error(); }

 private:
  Job job_;
  std::shared_ptr<const Key> key_;
  std::weak_ptr<const Entry> seen_;
  bool was_asked_ = false;
  bool is_wanted_ = false;
  mutable std::mutex mutex_;
  std::shared_ptr<const Entry> entry_;
  // Last, so that its thread ends before the rest goes.
  Worker worker_;
};

/// Says yes at most once in each interval.
class Pace {
 public:
  Pace(Worker::Clock::duration first, Worker::Clock::duration interval)
      : due_(Worker::Clock::now() + first), interval_(interval) {}

  bool is_due() {
    if (Worker::Clock::now() < due_) return false;
    due_ = Worker::Clock::now() + interval_;
    return true;
  }

 private:
  Worker::Clock::time_point due_;
  Worker::Clock::duration interval_;
};

/// Waits before work that would slow a drag, and throws `Cancelled` if the drag goes on.
void wait_for_calm(const Monitor& monitor, Worker::Clock::duration time);

}  // namespace gridsweep
