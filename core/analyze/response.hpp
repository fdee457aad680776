// What one parameter does: a cell's V* and Q* against it, and each optimal policy along it.
#pragma once

#include "core/analyze/breakpoints.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {

struct ResponsePoint {
  double at = 0;
  /// These may be ±∞ or NaN at γ = 1.
  double value = 0;
  ActionValues q;
};

/// V*(s) and Q*(s, ·) at the samples and at the breakpoints among them, where the curves have corners; rising.
std::vector<ResponsePoint> response_curves(const World& world, Parameter parameter, State state,
                                           std::vector<double> samples, std::span<const Breakpoint> breakpoints,
                                           const Monitor& monitor = {});

/// The stretch between two breakpoints.
struct PolicyInterval {
  double from = 0;
  double to = 0;
  /// Per State, at the middle: the tied best actions, which are empty where the action has no say, and V*.
  std::vector<ActionSet> best;
  Solution solution;
};

/// One interval more than there are breakpoints inside the range.
std::vector<PolicyInterval> policy_gallery(const World& world, const ParameterRange& range,
                                           std::span<const Breakpoint> breakpoints, const Monitor& monitor = {});

}  // namespace gridsweep
