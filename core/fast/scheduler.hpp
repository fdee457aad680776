// Sweeps only the tiles whose values still move.
//
// A round takes the even bands and then the odd ones. Bands of one parity never read each other, so they can go to any
// threads in any order and still give the same bits.
#pragma once

#include <atomic>
#include <vector>

#include "core/fast/relax.hpp"

namespace gridsweep::fast {

class Scheduler {
 public:
  /// `largest_value` is about the most that |X| can be.
  Scheduler(Board& board, const Kernels& kernels, double largest_value, ParallelLoop& parallel);

  void wake_all();

  /// Visits each tile that is awake. One that moves by no more than `threshold`, or only by rounding, falls asleep;
  /// any other soon wakes its neighbours. Returns whether any tile is left awake.
  bool run_round(double threshold);

  /// The work so far, in sweeps of the whole grid.
  double sweeps() const { return static_cast<double>(tile_sweeps_) / static_cast<double>(awake_.size()); }

 private:
  /// What a band did when it was last swept.
  struct Turn {
    int tile_sweeps = 0;
    double largest_change = 0;
  };

  /// What is known of a tile between visits.
  struct Memory {
    /// Its largest |X| when it was last measured.
    double magnitude = 0;
    /// How often it has moved since it last woke its neighbours.
    int untold_visits = 0;
  };

  Turn sweep_band(int band, double threshold);
  void visit(Tile tile, double threshold, Turn& turn);
  bool is_at_rest(Tile tile, double change, double threshold, double& magnitude) const;
  void damp_waves(double largest_change);
  void wake_around(Tile tile);
  void follow_links(double threshold);

  Board& board_;
  const Lattice& lattice_;
  Kernels kernels_;
  double largest_value_;
  ParallelLoop& parallel_;
  // Atomic since the two bands beside a resting one may wake it at the same time.
  std::vector<std::atomic<bool>> awake_;
  std::vector<std::atomic<bool>> band_awake_;
  std::vector<Turn> turns_;
  std::vector<Memory> memories_;
  std::vector<int> due_;
  Work tile_sweeps_ = 0;
  std::int64_t rounds_ = 0;
  /// The smallest of the rounds' largest changes since all tiles were woken.
  double calmest_ = 0;
};

}  // namespace gridsweep::fast
