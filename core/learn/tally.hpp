// The mean and the spread of a stream of numbers, by Welford's update, which a large mean does not spoil.
#pragma once

#include <cmath>
#include <cstdint>

namespace gridsweep {

struct Tally {
  std::int64_t count = 0;
  double mean = 0;
  /// Σ (x − mean)²
  double squares = 0;

  void add(double number) {
    const double offset = number - mean;
    mean += offset / static_cast<double>(++count);
    squares += offset * (number - mean);
  }

  /// 0 for fewer than two numbers.
  double variance() const { return count < 2 ? 0 : squares / static_cast<double>(count - 1); }
  double standard_error() const { return count < 2 ? 0 : std::sqrt(variance() / static_cast<double>(count)); }
};

}  // namespace gridsweep
