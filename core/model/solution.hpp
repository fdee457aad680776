// The true values of a world, and how a caller follows the work of finding them.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <vector>

#include "core/model/action.hpp"

namespace gridsweep {

/// States that the agent can circle in for ever. At γ = 1 these are why a value is not finite.
struct Loop {
  std::vector<State> states;
  /// The average reward per step. It is 0 in a loop whose sum oscillates.
  double gain = 0;
};

/// The solvers tell no value below this from 0. It keeps them clear of subnormal numbers, which are slow.
inline constexpr double smallest_value = 1e-290;

/// The best actions of one state.
struct Greedy {
  /// The best action, or those that tie for it. If `undecided`, those that may be the best.
  ActionSet possible;
  /// Those of them that are so near the best that a policy can take them for ever and still earn the values.
  ActionSet safe = possible;
  /// The values are not exact enough to tell whether these actions tie, or which is the best.
  bool undecided = false;

  /// What to show: nothing where it is undecided.
  ActionSet certain() const { return undecided ? ActionSet() : possible; }
};

/// V*, or V^π of a given policy. Values may be ±∞, or NaN for undefined.
struct Solution {
  Values values;
  /// No finite value is further than this from the truth.
  double error_bound = 0;
  /// How far apart two Q of about this size may be by error alone. Null where only rounding is left.
  std::function<double(double size)> margin;
  /// The error that each unit lost per step can add up to, where that is known.
  double horizon = std::numeric_limits<double>::infinity();
  /// The work done, in whole sweeps or their equivalent.
  std::int64_t sweeps = 0;
  /// One action per State that earns `values`. Empty where greedy actions that head for an end do so.
  std::vector<Action> policy;
  std::vector<Loop> loops;
  /// +∞ or −∞ where so many states are worth that that their loops were not looked for, and otherwise 0.
  double unexplained = 0;
  /// Per State, and how many of them are undecided. Only `with_greedy_actions` fills these in.
  std::vector<Greedy> greedy;
  std::int64_t undecided = 0;
};

struct Cancelled : std::exception {
  const char* what() const noexcept override { return "cancelled"; }
};

/// Hooks into long work. All are optional, and are called on the caller's own thread.
struct Monitor {
  /// Asked every few milliseconds. True ends the work with `Cancelled`.
  std::function<bool()> cancelled;
  /// Asked as often. True has `preview` called with the solution so far, whose error bound may be ∞.
  std::function<bool()> wants_preview;
  std::function<void(const Solution& so_far)> preview;

  void check() const {
    if (cancelled && cancelled()) throw Cancelled();
  }
};

}  // namespace gridsweep
