#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridsweep::testing {

/// `count` values from `from` to `to`, evenly apart.
inline std::vector<double> even_samples(double from, double to, int count) {
  std::vector<double> samples(count);
  for (int index = 0; index < count; ++index) samples[index] = std::lerp(from, to, index / std::max(1.0, count - 1.0));
  return samples;
}

}  // namespace gridsweep::testing
