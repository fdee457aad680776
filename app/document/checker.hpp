// Check my numbers: a table of the user's, and what comes of comparing it with the lane in view.
#pragma once

#include "app/document/workspace.hpp"

namespace gridsweep {

class Checker {
 public:
  explicit Checker(Workspace&) {}

  void request_work() {}
  bool is_settled() const { return true; }
};

}  // namespace gridsweep
