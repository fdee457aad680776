#include "core/solve/method.hpp"

#include <algorithm>

namespace gridsweep {

double largest_distance(const Values& values, const Values& reference) {
  double largest = 0;
  for (std::size_t state = 0; state < values.size(); ++state)
    if (std::isfinite(reference[state])) largest = std::max(largest, distance(values[state], reference[state]));
  return largest;
}

}  // namespace gridsweep
