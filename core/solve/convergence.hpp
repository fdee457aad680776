// Follows a run pass by pass against the true values, and decides where it ends.
#pragma once

#include <vector>

#include "core/solve/solver.hpp"

namespace gridsweep {

enum class Ending : std::uint8_t {
  none,       ///< Not yet.
  converged,  ///< Within the tolerance of the true values.
  diverges,   ///< Some true values are not finite. The others have been reached.
  elsewhere,  ///< It has stopped getting nearer: at γ = 1 the limit of V_k need not be V*.
  too_slow,   ///< Still on its way after `most_passes`.
};

inline constexpr std::int64_t most_passes = 1'000'000;

/// The state after some pass.
struct Progress {
  /// The pass's largest change: the Bellman residual of the values that it began with.
  double change = 0;
  /// The largest distance from a finite true value.
  double error = 0;
  std::int32_t sweeps = 0;
  Phase phase = Phase::sweep;
};

struct History {
  /// From pass 0.
  std::vector<Progress> passes;
  /// The first pass from which all the arrows have stayed optimal.
  std::optional<std::int64_t> optimal_from;
  Ending ending = Ending::none;

  std::int64_t last_pass() const { return std::ssize(passes) - 1; }
};

class Convergence {
 public:
  /// With `optimal`, which is V*, it also finds `History::optimal_from`.
  Convergence(std::shared_ptr<const Problem> problem, std::shared_ptr<const Solution> truth, double tolerance,
              std::shared_ptr<const Solution> optimal = {});

  /// Runs one more pass.
  void extend(const Monitor& monitor = {});

  bool has_ended() const { return history_.ending != Ending::none; }
  const History& history() const { return history_; }
  const Solver& solver() const { return solver_; }

 private:
  void note_pass();
  Ending ending() const;
  bool arrows_are_optimal();

  Solver solver_;
  std::shared_ptr<const Solution> truth_;
  std::shared_ptr<const Solution> optimal_;
  double tolerance_;
  bool diverges_;
  History history_;
  std::int64_t last_change_ = 0;
  std::int64_t nearest_pass_ = 0;
  /// Where the arrows were last wrong, and so most likely still are.
  State suspect_ = 0;
  std::vector<ActionSet> optimal_actions_;
};

/// Whether every value is a number.
bool is_finite(const Values& values);

}  // namespace gridsweep
