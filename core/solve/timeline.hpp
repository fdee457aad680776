// Goes to any point of a run, bit for bit, by restoring a checkpoint and replaying from it.
#pragma once

#include "core/solve/checkpoints.hpp"
#include "core/solve/solver.hpp"

namespace gridsweep {

class Timeline {
 public:
  /// Checkpoints thin out so as to take no more than `byte_cap`.
  explicit Timeline(std::shared_ptr<const Problem> problem, std::size_t byte_cap = history_cap);

  /// The solver after `position` steps, with the recording of the `watched` cell. It lasts until the next call.
  const Solver& seek(std::int64_t position, std::optional<State> watched = {}, const Monitor& monitor = {});

  std::int64_t pass_length() const { return pass_length_; }
  std::size_t bytes() const { return checkpoints_.bytes(); }

 private:
  Timeline(Solver start, std::size_t byte_cap);

  std::int64_t pass_length_;
  Checkpoints<Solver> checkpoints_;
  /// Empty after a cancelled seek.
  std::optional<Solver> current_;
};

}  // namespace gridsweep
