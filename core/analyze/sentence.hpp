// A breakpoint in words, made from what becomes of episodes on either side of it.
#pragma once

#include <string>

#include "core/analyze/breakpoints.hpp"

namespace gridsweep {

enum class Side : std::uint8_t { below, above };

/// Such as "below −0.085 this cell turns up, on a shorter way (4.2 steps, not 6.1) that ends at the pit 15% of the
/// time, not 2%". It speaks of `side`, against the other. `state` is one of the breakpoint's cells.
std::string describe_breakpoint(const World& world, Parameter parameter, const Breakpoint& breakpoint, State state,
                                Side side = Side::below, const Monitor& monitor = {});

}  // namespace gridsweep
