#include "core/fast/scheduler.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace gridsweep::fast {
namespace {

/// Where value has only a short way to go, tiles do best to hear from their neighbours after every sweep. On a longer
/// way, a few sweeps at a time repay measuring a tile and bringing it into the cache.
constexpr int sweeps_per_visit(std::int64_t round) {
  return round < 48 ? 1 : 3;
}

/// A resting tile that woke at each change beside it would do over and over what it can do once.
constexpr int visits_before_telling = 4;

constexpr auto relaxed = std::memory_order_relaxed;

double rounding_in(double magnitude) {
  return 1.5 * std::numeric_limits<double>::epsilon() * magnitude;
}

}  // namespace

Scheduler::Scheduler(Board& board, const Kernels& kernels, double largest_value, ParallelLoop& parallel)
    : board_(board),
      lattice_(board.lattice),
      kernels_(kernels),
      largest_value_(largest_value),
      parallel_(parallel),
      awake_(static_cast<std::size_t>(lattice_.bands) * lattice_.tile_columns),
      band_awake_(lattice_.bands),
      turns_(lattice_.bands),
      memories_(awake_.size()) {
  wake_all();
}

void Scheduler::wake_all() {
  for (std::atomic<bool>& flag : awake_) flag.store(true, relaxed);
  for (std::atomic<bool>& flag : band_awake_) flag.store(true, relaxed);
  std::ranges::fill(turns_, Turn{lattice_.tile_columns});
  std::ranges::fill(memories_, Memory{largest_value_});
  calmest_ = std::numeric_limits<double>::infinity();
}

bool Scheduler::run_round(double threshold) {
  double largest_change = 0;
  for (const int parity : {0, 1}) {
    due_.clear();
    Work expected = 0;
    for (int band = parity; band < lattice_.bands; band += 2) {
      if (!band_awake_[band].load(relaxed)) continue;
      due_.push_back(band);
      expected += Work{turns_[band].tile_sweeps} * tile_cells * kernels_.work_per_cell;
    }
    parallel_.run(static_cast<int>(due_.size()), expected,
                  [this, threshold](int turn) { turns_[due_[turn]] = sweep_band(due_[turn], threshold); });
    for (const int band : due_) {
      tile_sweeps_ += turns_[band].tile_sweeps;
      largest_change = std::max(largest_change, turns_[band].largest_change);
    }
  }
  follow_links(threshold);
  damp_waves(largest_change);
  ++rounds_;
  return std::ranges::any_of(band_awake_, [](const std::atomic<bool>& flag) { return flag.load(relaxed); });
}

Scheduler::Turn Scheduler::sweep_band(int band, double threshold) {
  band_awake_[band].store(false, relaxed);
  const int columns = lattice_.tile_columns;
  Turn turn;
  for (int count = 0; count < columns; ++count) {
    const Tile tile = {band, rounds_ % 2 == 0 ? count : columns - 1 - count};
    if (awake_[band * columns + tile.column].load(relaxed)) visit(tile, threshold, turn);
  }
  return turn;
}

void Scheduler::visit(Tile tile, double threshold, Turn& turn) {
  const auto sweep = [&](double enough) {
    const double change = kernels_.relax(board_, tile, enough);
    lattice_.copy_to_rim(tile, board_.arrivals);
    ++turn.tile_sweeps;
    return change;
  };
  const int number = tile.band * lattice_.tile_columns + tile.column;
  Memory& memory = memories_[number];
  const double change = sweep(std::max(threshold, rounding_in(memory.magnitude)));
  turn.largest_change = std::max(turn.largest_change, change);
  if (is_at_rest(tile, change, threshold, memory.magnitude)) {
    if (std::exchange(memory.untold_visits, 0) > 0) wake_around(tile);
    awake_[number].store(false, relaxed);
    return;
  }
  for (int count = 1; count < sweeps_per_visit(rounds_); ++count) sweep(-1);
  band_awake_[tile.band].store(true, relaxed);
  if (++memory.untold_visits < visits_before_telling) return;
  memory.untold_visits = 0;
  wake_around(tile);
}

bool Scheduler::is_at_rest(Tile tile, double change, double threshold, double& magnitude) const {
  if (change <= threshold) return true;
  // Measuring costs a sweep, so it waits until the answer could be yes.
  if (change > rounding_in(magnitude)) return false;
  magnitude = kernels_.measure(board_, tile).magnitude;
  return change <= rounding_in(magnitude);
}

/// Plain backups never make the changes grow much, so growth means that the over-relaxation is too strong for this
/// world.
void Scheduler::damp_waves(double largest_change) {
  if (largest_change > 8 * calmest_) {
    board_.relaxation_factor = 1 + (board_.relaxation_factor - 1) / 2;
    calmest_ = largest_change;
  }
  calmest_ = std::min(calmest_, largest_change);
}

void Scheduler::wake_around(Tile tile) {
  // Looking first keeps threads from fighting over a cache line that already says what they would write.
  const auto raise = [](std::atomic<bool>& flag) {
    if (!flag.load(relaxed)) flag.store(true, relaxed);
  };
  const int columns = lattice_.tile_columns;
  for (int band = std::max(0, tile.band - 1); band <= std::min(lattice_.bands - 1, tile.band + 1); ++band) {
    const int spread = band == tile.band || lattice_.slants ? (lattice_.reach + tile_places - 1) / tile_places : 0;
    for (int column = std::max(0, tile.column - spread); column <= std::min(columns - 1, tile.column + spread);
         ++column)
      raise(awake_[band * columns + column]);
    raise(band_awake_[band]);
  }
}

void Scheduler::follow_links(double threshold) {
  for (Link& link : board_.links) {
    const double mean = board_.mean_of_sources(link);
    const double change = std::abs(mean - link.mean);
    if (change <= std::max(threshold, rounding_in(std::abs(mean)))) continue;
    board_.follow(link);
    Tile last = {-1, -1};
    for (const Link::Follower& follower : link.followers) {
      const Tile tile = lattice_.tile(follower.cell);
      if (tile.band != last.band || tile.column != last.column) wake_around(tile);
      last = tile;
    }
  }
}

}  // namespace gridsweep::fast
