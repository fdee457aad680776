// Between positions and the steps that the user counts in: backups, sweeps or episodes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace gridsweep {

struct StepScale {
  std::int64_t size = 1;
  /// If there are any, steps end at these positions, from 0 on, and not at the multiples of `size`.
  std::span<const std::int64_t> ends;

  /// The steps that are finished at a position.
  std::int64_t finished(std::int64_t position) const {
    return ends.empty() ? position / size : std::ranges::upper_bound(ends, position) - ends.begin() - 1;
  }

  std::int64_t begun(std::int64_t position) const {
    return finished(position) + (position_of(finished(position)) < position ? 1 : 0);
  }

  std::int64_t position_of(std::int64_t steps) const {
    return ends.empty() ? std::max<std::int64_t>(steps, 0) * size
                        : ends[std::clamp<std::int64_t>(steps, 0, std::ssize(ends) - 1)];
  }
};

}  // namespace gridsweep
