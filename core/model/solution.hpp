// The true values of a world, and how a caller follows the work of finding them.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <vector>

#include "core/model/action.hpp"

namespace gridsweep {

/// States that the agent can circle in for ever. At γ = 1 these are why a value is not finite.
struct Loop {
  std::vector<State> states;
  /// The average reward per step. It is 0 in a loop whose sum oscillates.
  double gain = 0;
};

/// V*, or V^π of a given policy. Values may be ±∞, or NaN for undefined.
struct Solution {
  Values values;
  /// No finite value is further than this from the truth.
  double error_bound = 0;
  /// Actions whose Q differ by no more than this cannot be told apart. It is 0 where only rounding is left.
  double tie_margin = 0;
  /// The work done, in whole sweeps or their equivalent.
  std::int64_t sweeps = 0;
  /// One action per State that earns `values`. Empty where greedy actions that head for an end do so.
  std::vector<Action> policy;
  std::vector<Loop> loops;
  /// +∞ or −∞ where so many states are worth that that their loops were not looked for, and otherwise 0.
  double unexplained = 0;
};

struct Cancelled : std::exception {
  const char* what() const noexcept override { return "cancelled"; }
};

/// Hooks into long work. All are optional, and are called on the caller's own thread.
struct Monitor {
  /// Asked every few milliseconds. True ends the work with `Cancelled`.
  std::function<bool()> cancelled;
  /// Asked as often. True has `preview` called with the values so far and the error bound so far, which may be ∞.
  std::function<bool()> wants_preview;
  std::function<void(Values values, double error_bound)> preview;

  void check() const {
    if (cancelled && cancelled()) throw Cancelled();
  }
};

}  // namespace gridsweep
