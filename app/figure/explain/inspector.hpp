// Why a cell has its number: the equation in force, the backup diagram, and the arithmetic term by term.
#pragma once

#include "app/figure/grid/views.hpp"

namespace gridsweep {

/// Which backup to explain.
enum class Tense : std::uint8_t {
  last,  ///< The one that made the number on the grid.
  next,  ///< One step ahead on the numbers on the grid, which is what greedy arrows show.
};

struct Explanation {
  Backup backup;
  /// The tags of the values that it read, and of those that it made.
  std::string from;
  std::string to;
  bool keeps_q = false;
  bool is_improvement = false;
  bool is_in_place = false;
  /// A learner's update, which took just one of the backup's branches.
  std::optional<Update> sample;
  /// `backup.best` holds the actions that may be the best.
  bool is_undecided = false;

  /// False for a step ahead on the grid's numbers that is not the method's own next backup.
  bool is_of_the_method() const { return to != "new"; }
  /// The given action if there is one, and otherwise the one that counts the most.
  Action focus(std::optional<Action> chosen) const;
};

/// Empty for a wall, and where `Tense::last` finds that the cell has had no backup.
std::optional<Explanation> explain(const Moment& moment, State state, Tense tense);

/// The learner's latest update, inside the full backup of its cell. Empty before the first.
std::optional<Explanation> explain_sample(const Moment& moment);

/// Draws from the top of `space`, and takes what it used off it. That may be more than there was.
void draw_explanation(Figure& figure, const Panel& panel, const Explanation& explanation, Action focus, Box& space);

void draw_sample_arithmetic(Figure& figure, const Moment& moment, const Update& update, Box& space);
/// For `typeset`.
std::string sample_equation(const Moment& moment);

void draw_backup_diagram(Figure& figure, const Panel& panel, const Explanation& explanation, Action focus,
                         const Box& box);

}  // namespace gridsweep
