// V* at γ = 1, where the agent may never end.
//
// A node is worth +∞ or −∞ by the sign of the best average reward per step that it can expect. Where that average is
// 0, it is worth the best total among the policies that end, or that come to rest in a loop that loses nothing. It is
// undefined where that total keeps oscillating, or is an even bet between +∞ and −∞.
#pragma once

#include "core/exact/stopping.hpp"

namespace gridsweep::exact {

/// Also adds to `loops` those that make a value infinite or undefined. Nodes without choices are worth 0.
Optimum best_undiscounted(const Graph& graph, std::vector<Loop>& loops, const Monitor& monitor);

}  // namespace gridsweep::exact
