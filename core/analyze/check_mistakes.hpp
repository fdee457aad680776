// Mistakes in single cells: the exceptions in a table that otherwise fits.
#pragma once

#include "core/analyze/check_reading.hpp"

namespace gridsweep {

struct Mistake {
  /// The sweep in which it was made, or 0 in a table of true values.
  std::int64_t sweep = 0;
  /// What was written down.
  double given = 0;
  double expected = 0;
  /// The cell's right backup.
  Backup backup;
  /// What gives that number, such as "leaving out the discount γ". Empty if nothing known does.
  std::string cause;
  /// As in `Cause`.
  double bits = 0;
};

/// `wrong` are the cells where the table differs from the true values.
std::vector<Mistake> mistakes_in_limit(const TableView& view, const Bellman& bellman, const Values& values,
                                       const std::vector<State>& wrong);

/// The cells that do not follow from the sweep before. In place, cells that only read a wrong one are not among them.
/// Nothing if there are more than `most`.
std::optional<std::vector<Mistake>> mistakes_in_sweep(const TableView& view, const Sweeps& run, std::size_t most);

/// One wrong number in the latest sweep of `run` that spreads to give the table at sweep `last`.
std::optional<Mistake> spreading_mistake(const TableView& view, const Sweeps& run, std::int64_t last);

}  // namespace gridsweep
