// Which cell a sweep backs up next.
#pragma once

#include <memory>
#include <queue>
#include <vector>

#include "core/solve/method.hpp"

namespace gridsweep {

/// A sweep is as many backups as there are states. In the prioritized order each goes to the cell that would change
/// the most, so some cells get several and some none.
class SweepOrder {
 public:
  explicit SweepOrder(const Problem& problem);

  /// The states, row by row.
  const std::vector<State>& states() const { return *states_; }

  void begin_sweep(std::int64_t number, const Method& method, const Values& values);
  State next(std::int64_t index);
  void after_backup(State state, const Method& method, const Values& values);
  void end_sweep();

 private:
  struct Sources;

  void reconsider(State state, const Method& method, const Values& values);

  Order order_;
  std::uint64_t seed_;
  std::shared_ptr<const std::vector<State>> states_;
  std::shared_ptr<const std::vector<State>> sequence_;

  std::shared_ptr<const Sources> sources_;
  std::vector<double> urgency_;
  /// (urgency, −state), so that ties go row by row. Entries that no longer match `urgency_` are skipped.
  std::priority_queue<std::pair<double, State>> queue_;
};

}  // namespace gridsweep
