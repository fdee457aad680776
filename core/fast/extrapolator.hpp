// Reduced-rank extrapolation: a jump to where slowly settling values are heading.
//
// Around a loop, or under a random walk, the error shrinks by barely more than γ a sweep, but it does so regularly.
// Given snapshots x₀, x₁, … at equal intervals, with steps uᵢ = xᵢ₊₁ − xᵢ, the weights that sum to 1 and make
// ‖Σ wᵢ uᵢ‖ least cancel the slowest parts of the error, and Σ wᵢ xᵢ₊₁ lies far ahead of the last snapshot.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/fast/parallel_loop.hpp"

namespace gridsweep::fast {

class Extrapolator {
 public:
  static constexpr int step_count = 6;

  Extrapolator(std::span<double> values, ParallelLoop& parallel);

  /// Takes the values as x₀.
  void begin();
  /// Takes the values as the next snapshot. Returns whether there are now enough for `extrapolate`.
  bool record();
  /// Moves the values ahead but not above `ceiling`, unless the steps show no pattern. Returns whether it did.
  bool extrapolate(double ceiling);

 private:
  using Weights = std::array<double, step_count>;

  template <class Job>
  void for_each_piece(Work work_per_entry, Job job);
  std::optional<Weights> best_weights();

  std::span<double> values_;
  ParallelLoop& parallel_;
  /// The values are cut into pieces of a fixed size, so that sums do not depend on the number of threads.
  struct Piece {
    std::vector<double> last;
    // Floats halve the memory, and a step need not be exact for an extrapolation to help. The final step is not kept:
    // it is the values less `last`.
    std::array<std::vector<float>, step_count - 1> steps;
  };
  std::vector<Piece> pieces_;
  int recorded_ = 0;
};

}  // namespace gridsweep::fast
