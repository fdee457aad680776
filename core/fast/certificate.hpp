// How far the board can be from the truth, whatever route led to it.
//
// If no backup would change X by more than ρ, rounding included, then
//
//   error ≤ ρ / (1 − γ)       for γ < 1
//   error ≤ ρ G / (c − ρ)     where every step costs at least c and no cell is more than G below the best terminal
//
// The second holds at γ = 1 too: the costs to go, scaled by c / (c ∓ ρ), are sure to fall or rise under a backup, and
// so enclose the truth.
#pragma once

#include <optional>

#include "core/fast/relax.hpp"

namespace gridsweep::fast {

/// What makes every long walk a loss.
struct StepCost {
  /// c, above 0.
  double least;
  /// No terminal's X is higher.
  double best_end;
};

/// None if some step may cost nothing. Reads the whole map.
std::optional<StepCost> step_cost(const Model& model);

struct Certificate {
  /// The largest change that a backup would make.
  double residual;
  /// How much of it rounding could hide.
  double rounding;
  /// The largest |X| that a backup would give.
  double magnitude;
  /// The error for each unit of residual. It may be ∞.
  double horizon;
  /// For the values that `read_values` gives.
  double error_bound;
};

class Certifier {
 public:
  Certifier(const Board& board, const Kernels& kernels, std::optional<StepCost> cost, ParallelLoop& parallel);

  Certificate certify() const;

  /// No step's rewards add up to more, signs aside.
  double largest_rewards() const { return largest_rewards_; }

 private:
  const Board& board_;
  Kernels kernels_;
  std::optional<StepCost> cost_;
  ParallelLoop& parallel_;
  double largest_rewards_;
};

/// ρ at γ = 1, summed from differences between neighbours. It is slow, but the values' own size adds no rounding.
double fine_residual(const Model& model, const Policy* policy, const Values& values, const Monitor& monitor);

}  // namespace gridsweep::fast
