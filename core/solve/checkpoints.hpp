// Copies of a run at even distances, which thin out so as to stay under a memory cap.
#pragma once

#include <cstdint>
#include <map>

namespace gridsweep {

inline constexpr std::size_t history_cap = std::size_t{256} << 20U;

/// A `Run` has `position()`, `checkpoint()` and `checkpoint_bytes()`.
template <class Run>
class Checkpoints {
 public:
  /// `start` is at position 0, and is always kept.
  Checkpoints(const Run& start, std::int64_t stride, std::size_t byte_cap) : stride_(stride), byte_cap_(byte_cap) {
    keep(start);
  }

  /// Keeps a copy of the run, if one is due at its position.
  void offer(const Run& run) {
    if (!is_due(run.position()) || kept_.contains(run.position())) return;
    while (bytes_ + run.checkpoint_bytes() > byte_cap_ && is_due(run.position())) thin_out();
    if (is_due(run.position())) keep(run);
  }

  /// The last one for which `is_early(const Run&)` holds, or else the start.
  const Run& latest(const auto& is_early) const {
    auto entry = std::prev(kept_.end());
    while (entry != kept_.begin() && !is_early(entry->second)) --entry;
    return entry->second;
  }

  /// The steps from `position` to where the next is due.
  std::int64_t steps_to_next(std::int64_t position) const { return stride_ - position % stride_; }
  std::size_t bytes() const { return bytes_; }

 private:
  bool is_due(std::int64_t position) const { return position % stride_ == 0; }

  void keep(const Run& run) {
    bytes_ += kept_.emplace(run.position(), run.checkpoint()).first->second.checkpoint_bytes();
  }

  void thin_out() {
    stride_ *= 2;
    std::erase_if(kept_, [&](const auto& entry) { return !is_due(entry.first); });
    bytes_ = 0;
    for (const auto& [position, run] : kept_) bytes_ += run.checkpoint_bytes();
  }

  std::map<std::int64_t, Run> kept_;
  std::int64_t stride_;
  std::size_t byte_cap_;
  std::size_t bytes_ = 0;
};

}  // namespace gridsweep
