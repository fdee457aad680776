// One synchronous sweep over the whole grid: to(s) = backup(s, from) in every state.
#pragma once

#include <memory>

#include "core/model/policy.hpp"

namespace gridsweep {
namespace fast {
struct SweepTables;
}  // namespace fast

/// Gives the very bits that `backup` gives cell by cell.
class SynchronousSweep {
 public:
  /// Reads the whole map. Copies share what it finds.
  explicit SynchronousSweep(std::shared_ptr<const Model> model);

  /// Backs up by `policy`, or by the maximum where it is null, and returns the largest change.
  /// `from` is finite; `to` has its size, and both hold 0 in cells that are not states.
  double operator()(const Values& from, Values& to, const Policy* policy) const;

 private:
  std::shared_ptr<const Model> model_;
  std::shared_ptr<const fast::SweepTables> tables_;
};

}  // namespace gridsweep
