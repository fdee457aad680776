// The softmax policy: π(a) = exp(θ_a) / Σ_b exp(θ_b), whose score is ∂ ln π(a) / ∂θ_b = [a = b] − π(b).
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>

#include "core/model/action.hpp"

namespace gridsweep {

/// eˣ for x ≤ 0, to 9 digits. `std::exp` rounds differently between platforms, and a seed must give one run on all.
inline double portable_exp(double x) {
  if (!(x > -700)) return 0;
  constexpr double ln2 = std::numbers::ln2;
  const auto halvings = static_cast<int>(0.5 - x * std::numbers::log2e);
  const double r = x + halvings * ln2;
  const double r2 = r * r;
  const double low = (1 + r) + r2 * (1.0 / 2 + r * (1.0 / 6));
  const double high = (1.0 / 24 + r * (1.0 / 120)) + r2 * ((1.0 / 720 + r * (1.0 / 5040)) + r2 * (1.0 / 40320));
  return (low + r2 * r2 * high) * std::bit_cast<double>(static_cast<std::uint64_t>(1023 - halvings) << 52U);
}

/// `preference(action)` gives θ.
PerAction<double> softmax(ActionSet actions, const auto& preference) {
  double most = -std::numeric_limits<double>::infinity();
  for (const Action action : actions) most = std::max(most, preference(action));
  PerAction<double> probabilities;
  double total = 0;
  for (const Action action : actions) {
    probabilities[action] = portable_exp(preference(action) - most);
    total += probabilities[action];
  }
  const double share = 1 / total;
  for (const Action action : actions) probabilities[action] *= share;
  return probabilities;
}

/// ∂ ln π(taken) / ∂θ_other
inline double score(const PerAction<double>& probabilities, Action taken, Action other) {
  return (taken == other ? 1 : 0) - probabilities[other];
}

}  // namespace gridsweep
