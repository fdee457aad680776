// Where a parameter's values lie along a slider or an axis. They spread out where small changes matter the most.
#pragma once

#include <cstdint>

#include "core/model/parameter.hpp"

namespace gridsweep {

struct SliderScale {
  enum class Kind : std::uint8_t {
    discount,     ///< Half the track is for 0.9 to 1.
    probability,  ///< 0 to 1, finer near 0.
    reward,       ///< ±`reach`, finer near 0.
    count,        ///< Whole numbers from 1 to `reach`, on a log scale.
    factor,       ///< 1 / `reach` to `reach`, on a log scale.
  };

  Kind kind = Kind::probability;
  double reach = 1;

  /// A scale with room around the value in `usual`, and for the one in `world`.
  static SliderScale of(const Parameter& parameter, const World& usual, const World& world);

  double value_at(double share) const;
  double share_of(double value) const;
  /// The nearest value with few digits, so that a drag gives numbers that one can read out.
  double round_value_at(double share) const;

  double lowest() const { return value_at(0); }
  double highest() const { return value_at(1); }
  friend bool operator==(const SliderScale&, const SliderScale&) = default;
};

}  // namespace gridsweep
