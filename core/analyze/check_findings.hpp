// What accounts for a table, and the judgement of which accounts are simple and sure enough to report.
#pragma once

#include "core/analyze/check_mistakes.hpp"

namespace gridsweep {

/// The values of `scenario`, read by `reading`, have been computed and compared with the table.
struct Diagnosis {
  std::vector<Cause> causes;
  Scenario scenario;
  Reading reading;
  /// The exceptions.
  std::vector<Mistake> mistakes;
  /// The furthest that a number is from its value. It is 0 where all but the exceptions agree.
  double distance = 0;

  double bits() const;
  /// Whether its causes say no more than where a right run was stopped, and in which order it swept.
  bool is_right_run() const;
  /// The causes and the exceptions as one sentence. Cells are [row, column] unless `label` names them.
  std::string text(const std::function<std::string(State)>& label = {}) const;
};

/// No change of this many bits or more could be told from chance, were it to give the whole table.
double bits_for_changes(const TableView& view, const World& world);

class Findings {
 public:
  explicit Findings(bool only_right_runs = false) : only_right_runs_(only_right_runs) {}

  /// Keeps a diagnosis that `values` bear out, unless the table could fit it by chance. Returns whether it did.
  bool add(Diagnosis diagnosis, const TableView& view, const Values& values);

  /// Whether values that do not fit are near the table, and nearer than `nearest` for their bits.
  bool is_nearer(double bits, double distance, const TableView& view) const;
  void add_near(Diagnosis diagnosis, const TableView& view, const Values& values);

  /// A diagnosis of this many bits or more would not be reported.
  double bound() const { return bound_; }

  /// Whether one diagnosis is exact, or is a limit that fits all but a few cells.
  bool has_close_fit() const;

  /// The simplest, and up to two more that are about as simple and have no exceptions.
  std::vector<Diagnosis> simplest() const;
  const std::optional<Diagnosis>& nearest() const { return nearest_; }

 private:
  bool only_right_runs_;
  std::vector<Diagnosis> found_;
  double bound_ = std::numeric_limits<double>::infinity();
  std::optional<Diagnosis> nearest_;
  double nearest_score_ = std::numeric_limits<double>::infinity();
};

}  // namespace gridsweep
