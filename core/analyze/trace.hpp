// Follows the best policy as a parameter rises, from each change to the next.
//
// A policy stays the best until some advantage rises through 0, and `Series` says how far off that is. Just past that
// point a round or two of policy iteration gives the next policy.
#pragma once

#include "core/analyze/breakpoints.hpp"
#include "core/analyze/family.hpp"

namespace gridsweep::exact {

/// A loop begins to gain `at` this point, and `beyond` is where that showed.
struct Divergence {
  double at;
  double beyond;
};

/// Adds the breakpoints between `from` and `to` to `found`, and tells `reached` how far it has come. `policy` must
/// surely end. At γ = 1 it stops early where a loop begins to gain.
std::optional<Divergence> trace(Family& family, DeterministicPolicy policy, double from, double to,
                                std::vector<Breakpoint>& found, const std::function<void(double)>& reached);

/// Changes that are closer than this, around `x` in a range `width` wide, count as one.
double resolution(double x, double width);

}  // namespace gridsweep::exact
