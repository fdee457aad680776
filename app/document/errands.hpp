// Reading and writing off the window's thread. Each errand has its own, so a dead network drive holds up no other.
#pragma once

#include <atomic>
#include <future>
#include <list>
#include <thread>

#include "app/document/files.hpp"

namespace gridsweep {

class Errands {
 public:
  explicit Errands(Workspace& workspace) : workspace_(workspace) {}
  Errands(const Errands&) = delete;
  ~Errands();

  void start(Errand errand, bool writes);
  /// Takes up the errands that have ended.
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
