// Check my numbers: compares a table of values with a world, and looks for the reason where they differ.
#pragma once

#include <chrono>

#include "core/analyze/check_causes.hpp"
#include "core/analyze/check_reading.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

enum class Verdict : std::uint8_t { match, explained, unexplained };
inline constexpr std::array<std::string_view, 3> verdict_names = {"match", "explained", "unexplained"};

/// The values of `scenario`, read by `reading`, have been computed and agree with every number in the table.
struct Diagnosis {
  std::vector<Cause> causes;
  Scenario scenario;
  Reading reading;

  /// The causes as one sentence.
  std::string text() const;
};

struct CheckResult {
  Verdict verdict = Verdict::match;
  /// The simplest first.
  std::vector<Diagnosis> explanations;
  /// Whether the time limit cut the search short.
  bool ran_out_of_time = false;

  // The rest compares the table with the scenario that was given, and has an entry per State unless it says otherwise.

  /// How the table was laid on the map. It is `none` unless the table's shape is the transpose of the map's.
  Flip flip = Flip::none;
  /// Blank on walls and redirect cells.
  std::vector<TableEntry> given;
  Values expected;
  /// The table, with `expected` in its blanks. `recorded_backup` on these shows where a residual comes from.
  Values filled;
  /// The cell's backup on `filled`, less its own value. NaN in blanks.
  Values residuals;

  /// The number of cells that are not blank.
  int compared = 0;
  /// The cells that differ, row by row.
  std::vector<State> mismatches;
  /// Of those, the one with the largest residual. A mistake spreads, and this is most likely where it began.
  std::optional<State> likely_source;
};

/// `time_limit` is for the search; solving `scenario` itself comes first. Throws Cancelled, or InputError where the
/// table has no number on a cell that can be occupied.
CheckResult check_table(const Scenario& scenario, const ValueTable& table, const Monitor& monitor = {},
                        std::chrono::milliseconds time_limit = std::chrono::seconds(10));

}  // namespace gridsweep
