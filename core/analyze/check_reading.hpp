// The ways in which a table can be laid on a map, and its comparison with computed values.
#pragma once

#include "core/analyze/check_sweeps.hpp"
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
  /// The table holds costs, which are −V.
  bool negated = false;

  /// Empty for the plain reading.
  std::vector<Cause> causes() const;

  friend bool operator==(const Reading&, const Reading&) = default;
};

/// How far a value may be off beyond its rounding, through single precision or a solver's usual tolerance.
double solver_slack(double value);

/// A table laid on a map. It refers to both.
class TableView {
 public:
  /// Nothing where the shape does not allow the flip, or where it would hide numbers under walls.
  static std::optional<TableView> make(const ValueTable& table, const Model& model, Flip flip);

  /// The same view, with the table's printing read in another way. The flip stays.
  TableView printed(Reading reading) const;

  const Reading& reading() const { return reading_; }
  /// A nan on a terminal is a blank.
  TableEntry at(State state) const;
  /// How far a value may be from the number in the cell.
  double slack(State state) const;
  bool agrees(State state, double value) const;
  /// The cells that do not agree, row by row. Nothing if there are more than `most`.
  std::optional<std::vector<State>> mismatches(const Values& values, std::size_t most) const;
  std::vector<State> mismatches(const Values& values) const {
    return mismatches(values, values.size()).value_or(std::vector<State>());
  }

  /// Whether agreeing with `values` would say nothing: rounding hides too much, or the table gives only terminals.
  bool is_too_coarse(const Values& values) const;
  /// What the table would hold in the cell if its value were `value`, before rounding and costs.
  double as_printed(State state, double value) const;

  /// The cells with a number, row by row, and about a hundred of them for quick tests.
  const std::vector<State>& cells() const { return cells_->all; }
  const std::vector<State>& sample() const { return cells_->sample; }
  /// How many cells with a number are not terminals.
  std::size_t unknowns() const { return cells_->unknowns; }
  /// The size of the largest finite number, terminals aside.
  double scale() const { return cells_->scale; }
  /// The least rounding of a number, terminals aside.
  double finest_rounding() const { return cells_->finest_rounding; }

  /// The largest distance between a number and its value.
  double distance_to(const Values& values, const std::vector<State>& states) const;

  /// How well the table satisfies a Bellman equation, in the cells whose neighbours all have numbers.
  struct Residuals {
    /// The most by which a residual is larger than rounding allows. It is 0 for true values.
    double excess = 0;
    /// The cells where one is.
    std::size_t too_large = 0;
    double sum_of_squares = 0;
    /// Terminals are not counted.
    int equations = 0;
  };
  Residuals residuals(const Bellman& bellman, const std::vector<State>& states) const;

 private:
  struct Cells {
    std::vector<State> all;
    std::vector<State> sample;
    std::size_t unknowns = 0;
    double scale = 0;
    double finest_rounding = std::numeric_limits<double>::infinity();
    /// Scratch space for backups.
    Values neighbours;
  };

  TableView(const ValueTable& table, const Model& model, Flip flip) : table_(&table), model_(&model), reading_{flip} {}

  const ValueTable* table_;
  const Model* model_;
  Reading reading_;
  std::shared_ptr<Cells> cells_ = std::make_shared<Cells>();
};

}  // namespace gridsweep
