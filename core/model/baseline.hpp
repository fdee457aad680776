// Values measured from the baseline, step reward / (1 − γ), which is what walking for ever is worth.
//
// Far from any other reward a value differs from the baseline only in digits that a double does not hold. Taking the
// baseline off every value changes no policy, and lets doubles keep those digits.
#pragma once

#include <vector>

#include "core/model/model.hpp"

namespace gridsweep {

/// Above this γ the baseline is so far from most values that measuring from it would cost them digits. It is not a
/// round number, since a search for breakpoints changes its method here and would miss one that lay exactly on it.
inline constexpr double most_gamma_for_baseline = 0.99907;

/// The parts of the reward for an ordinary step. They are kept apart so that each cancels exactly.
struct StepReward {
  double on_leave = 0;
  double on_enter = 0;
  double extra_on_leave = 0;
  double extra_on_enter = 0;

  double leaving() const { return on_leave + extra_on_leave; }
  double entering() const { return on_enter + extra_on_enter; }
  double total() const { return leaving() + entering(); }
};

/// That of most cells: the median of a sample from all over the map.
StepReward usual_step_reward(const Model& model);

/// The same world with other rewards, whose values are `unit` × ((1 − γ) V − step reward). The factor 1 − γ keeps
/// those rewards linear in γ. They may exceed `max_reward`.
World measured_from(StepReward step, World world, double unit);

/// The same world with every reward multiplied by `unit`.
World scaled_by(double unit, World world);

}  // namespace gridsweep
