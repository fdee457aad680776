// The vector kernel of the synchronous sweep, and the tables that it reads.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/fast/stencil.hpp"
#include "core/model/policy.hpp"

namespace gridsweep::fast {

struct SweepTables {
  /// States of one row that the kernel takes: at least `max_lanes`, none of them with a neighbour out of range.
  struct Run {
    State first;
    State end;
  };
  struct Terminal {
    State state;
    double value;
  };

  Stencil stencil;
  std::vector<Run> runs;
  /// The planes of `Flags`, one after another, by State.
  std::vector<std::uint8_t> flags;
  /// on_leave and on_enter by State. Empty where the floor's hold for every move.
  std::vector<double> on_leave;
  std::vector<double> on_enter;
  /// Where there is wind: for each of `gusts` and each column, the change of State that the wind makes.
  std::array<std::vector<std::int64_t>, 3> pushes;
  std::vector<std::uint8_t> gusty_columns;

  // The kernel is idle in these.
  std::vector<Terminal> terminals;
  std::vector<State> irregular;
};

/// Backs up the runs, writes 0 in their idle cells, and returns the largest change in the others.
double sweep_runs(const Model& model, const SweepTables& tables, const Policy* policy, const Values& from, Values& to);

}  // namespace gridsweep::fast
