// Reading and writing off the window's thread. Each I/O task has its own, so a dead network drive holds up no other.
#pragma once

#include <atomic>
#include <future>
#include <list>
#include <thread>

#include "app/document/files/files.hpp"

namespace gridsweep {

class IoTasks {
 public:
  explicit IoTasks(Workspace& workspace) : workspace_(workspace) {}
  IoTasks(const IoTasks&) = delete;
  ~IoTasks();

  void start(IoTask io_task, bool writes);
  /// Takes up the I/O tasks that have ended.
  void tick();

  bool is_busy() const { return !running_.empty(); }
  bool is_writing() const;

 private:
  struct Running {
    bool writes;
    std::future<std::function<void()>> result;
    std::thread thread;
  };

  Workspace& workspace_;
  std::atomic<bool> quitting_ = false;
  std::list<Running> running_;
};

}  // namespace gridsweep
