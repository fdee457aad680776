// The ways in which a table can be laid on a map, and its comparison with computed values.
#pragma once

#include "core/analyze/check_causes.hpp"
#include "core/io/value_table.hpp"

namespace gridsweep {

/// What has happened to the table. The last four swap rows and columns.
enum class Flip : std::uint8_t {
  none,
  top_bottom,
  left_right,
  half_turn,
  transposed,
  turned_right,
  turned_left,
  anti_transposed
};
inline constexpr std::array<std::string_view, 8> flip_names = {
    "none", "top-bottom", "left-right", "half-turn", "transposed", "turned-right", "turned-left", "anti-transposed"};

struct Reading {
  /// What the table prints in terminal cells.
  enum class Terminals : std::uint8_t { value, reward, zero };

  Flip flip = Flip::none;
  Terminals terminals = Terminals::value;
  /// Digits were cut off, not rounded.
  bool truncated = false;

  /// Empty for the plain reading.
  std::vector<Cause> causes() const;

  friend bool operator==(const Reading&, const Reading&) = default;
};

/// A table laid on a map. It refers to both.
class TableView {
 public:
  /// Nothing where the shape does not allow the flip, or where it would hide numbers under walls.
  static std::optional<TableView> make(const ValueTable& table, const Model& model, Flip flip);

  /// The same view, with the table's printing read in another way.
  TableView printed(Reading::Terminals terminals, bool truncated) const;

  const Reading& reading() const { return reading_; }
  TableEntry at(State state) const;
  bool agrees(State state, double value) const;
  bool agrees(const Values& values) const;

  /// A quick test on a sample of cells, which the true values of `model` pass if they agree with the table:
  /// no Bellman residual is larger than rounding allows.
  bool could_solve(const Model& model, const Policy* policy) const;

  /// The sum of squared residuals over that sample. Nothing where too few cells have all their neighbours.
  std::optional<double> misfit(const Model& model, const Policy* policy) const;

  /// How many different values the sample has, terminals aside.
  std::size_t variety() const;

  /// The size of the largest value in the sample.
  double scale() const;

 private:
  struct Residual {
    double size;
    double allowed;
  };

  TableView(const ValueTable& table, const Model& model, Flip flip) : table_(&table), model_(&model), reading_{flip} {}

  double slack(const TableEntry& entry) const;
  std::optional<Residual> residual(const Model& model, const Policy* policy, State state) const;

  const ValueTable* table_;
  const Model* model_;
  Reading reading_;
  std::vector<State> sample_;
  /// Scratch space for backups, shared by copies.
  std::shared_ptr<Values> neighbours_;
  /// Where the last comparison failed, and so most likely the next will.
  mutable State suspect_ = 0;
};

}  // namespace gridsweep
