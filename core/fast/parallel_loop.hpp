// Shares loops among threads where that pays, and keeps them open to cancelling.
#pragma once

#include <cstdint>
#include <functional>

#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// An amount of work, in the time that a vector kernel takes to back up one cell.
using Work = std::int64_t;

/// For a caller with half a millisecond to spare, so that even a short solve can use them.
void start_threads();

class ParallelLoop {
 public:
  explicit ParallelLoop(const Monitor& monitor) : monitor_(monitor) {}

  /// Calls `job` with each number below `count`, in any order. `work` is about the cost of all the calls together.
  void run(int count, Work work, const std::function<void(int)>& job);

  const Monitor& monitor() const { return monitor_; }

 private:
  const Monitor& monitor_;
  Work done_ = 0;
};

}  // namespace gridsweep::fast
