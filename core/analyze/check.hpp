// Check my numbers: compares a table of values with a world, and looks for the reason where they differ.
#pragma once

#include <chrono>

#include "core/analyze/check_findings.hpp"

namespace gridsweep {

enum class Verdict : std::uint8_t { match, explained, unexplained };
inline constexpr std::array<std::string_view, 3> verdict_names = {"match", "explained", "unexplained"};

struct CheckResult {
  Verdict verdict = Verdict::match;
  /// The simplest first.
  std::vector<Diagnosis> explanations;
  /// Where there is no explanation, what fits most cells or comes near them all.
  std::optional<Diagnosis> nearest;
  /// No number is wrong, but the rounding hides too much to call it a match.
  bool too_few_digits = false;
  /// No number is wrong, but none of them is in a cell where the agent acts.
  bool has_only_terminals = false;
  /// Every number is 0, as in an array that no sweep has changed.
  bool is_all_zeros = false;
  /// Whether the time limit cut the search short.
  bool ran_out_of_time = false;
  /// The `meaning` of the layout that was taken.
  std::string layout;

  /// The simplest explanation, or else the nearest. Null if there is neither.
  const Diagnosis* best() const { return !explanations.empty() ? explanations.data() : nearest ? &*nearest : nullptr; }
  /// The exceptions of `best`.
  std::span<const Mistake> mistakes() const { return best() ? best()->mistakes : std::span<const Mistake>(); }

  // The rest compares the table with `scenario`, and has an entry per State unless it says otherwise.

  /// The one that was given, or that of `best` where it has exceptions, so that only those count as wrong.
  Scenario scenario;
  Bellman bellman;
  /// How the table was laid on the map.
  Flip flip = Flip::none;
  /// Blank on walls and redirect cells.
  std::vector<TableEntry> given;
  Values expected;
  /// The table, with `expected` in its blanks.
  Values filled;
  /// For V_k, the sweep before, and each cell's turn in the sweep if that is in place.
  Values before;
  std::vector<State> turns;
  /// The value of `backup`, less the cell's own number. NaN in blanks.
  Values residuals;

  /// The number of cells that are not blank, and of those that are.
  int compared = 0;
  int blanks = 0;
  /// The cells that differ, row by row.
  std::vector<State> mismatches;
  /// The first exception, or else the wrong cell with the largest residual: most likely where a mistake began.
  std::optional<State> likely_source;

  /// How many cells agree or differ, and the sentence that leads on to the explanations or stands in for them.
  std::string headline() const;
  std::string lead() const;

  /// The cell's backup: from the sweep before for V_k, and on the table's own numbers for true values.
  /// Nothing where the method's steps are not sweeps of backups.
  std::optional<Backup> backup(State state) const;
};

/// A result for each table, in the layout that fits it best. `time_limit` is for the searches together; solving
/// `scenario` itself comes first. Throws Cancelled, or InputError where a table has numbers only on walls.
std::vector<CheckResult> check_tables(const Scenario& scenario, std::span<const PrintedTable> tables,
                                      const Monitor& monitor = {},
                                      std::chrono::milliseconds time_limit = std::chrono::seconds(10));

/// The table that speaks for a log: the first that went wrong, or else the last.
std::size_t deciding_table(std::span<const CheckResult> results);

/// "V₁₂"
std::string values_after(std::int64_t sweep);

}  // namespace gridsweep
