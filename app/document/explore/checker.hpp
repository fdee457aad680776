// Check my numbers: a table of the user's, and what comes of comparing it with the lane in view.
#pragma once

#include "app/document/state/workspace.hpp"
#include "core/analyze/check.hpp"

namespace gridsweep {

struct CheckRequest {
  std::shared_ptr<const std::string> text;
  std::string name;
  /// How the table is to be read, by the explanations that have been applied.
  std::vector<Reading> readings;
  Scenario scenario;
  /// The table of a log that the user has chosen to see.
  std::optional<std::size_t> table;

  friend bool operator==(const CheckRequest&, const CheckRequest&) = default;
};

struct CheckReport {
  /// Why the table cannot be compared. If there is one, the rest is empty.
  std::string problem;
  CheckResult result;
  /// A line and a verdict for each table of the text, and the one that `result` is for.
  std::vector<std::pair<std::size_t, Verdict>> tables;
  std::size_t table = 0;
  /// Says which numbers of the text were not checked. Mostly empty.
  std::string passed_over;
  /// The user's own numbers as a view of values, for drawing their backups.
  Panel panel;
  Shades residual_shades;
};

class Checker {
 public:
  using Report = std::shared_ptr<const Latest<CheckRequest, CheckReport>::Entry>;

  explicit Checker(Workspace& workspace);

  void show();
  bool is_showing() const;
  void take_text(std::string text, std::string name = "Pasted text");
  void take_file(const std::filesystem::path& path);
  bool has_table() const { return request_.text != nullptr; }
  void choose_table(std::size_t index) { request_.table = index; }

  void request_work();
  bool is_settled() const { return !reports_.is_busy() && (!is_showing() || shown_ == reports_.newest()); }
  /// The newest report on this table. Null until there is one.
  Report report() const { return shown_ && shown_->key->text == request_.text ? shown_ : nullptr; }
  /// Whether `report` is for the values on the grid.
  bool is_current() const { return workspace_.is_current() && reports_.is_current(shown_); }
  std::string failure() const { return reports_.error(); }

  /// Whether the grid can show the diagnosis, and would then be nearer to the table.
  static bool can_apply(const Diagnosis& diagnosis);
  /// Makes the lane, the sweep and the way the table is read as the diagnosis says. One undo takes it all back.
  void apply(const Diagnosis& diagnosis);

 private:
  Workspace& workspace_;
  CheckRequest request_;
  Report shown_;
  Latest<CheckRequest, CheckReport> reports_;
};

}  // namespace gridsweep
