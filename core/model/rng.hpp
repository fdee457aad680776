// Random numbers that are the same on every platform, which those of the standard distributions are not.
#pragma once

#include <cstdint>

#include "core/model/action.hpp"

namespace gridsweep {

/// The SplitMix64 generator. Its whole state is one number, so it is cheap to copy and to seed.
class Rng {
 public:
  /// Each `stream` of a seed is a run of its own.
  explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) : state_(mixed(mixed(seed) + stream)) {}

  /// From 0 up to, but not including, 1.
  double uniform() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) * 0x1p-53; }

  int below(int limit) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U); }

  Action one_of(ActionSet actions) {
    if (ActionSet rest = actions; (++rest).empty()) return actions.first();
    for (int skipped = below(actions.size()); skipped > 0; --skipped) ++actions;
    return actions.first();
  }

  /// Never one whose probability is 0.
  Action one_of(ActionSet actions, const PerAction<double>& probabilities) {
    double left = uniform();
    Action drawn = actions.first();
    for (const Action action : actions) {
      drawn = left >= 0 && probabilities[action] > 0 ? action : drawn;
      left -= probabilities[action];
    }
    return drawn;
  }

 private:
  static std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15U); }

  std::uint64_t state_;
};

}  // namespace gridsweep
