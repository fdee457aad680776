// Goes on from values that are near the truth, to values that are each right in their own leading digits.
//
// It works downwards, some orders of magnitude at a time. Each stage clears the values that are no larger than the
// error so far, since those are noise, and sweeps until every cell is still or below the stage's threshold.
#pragma once

#include <functional>

#include "core/fast/certificate.hpp"

namespace gridsweep::fast {

/// The board is within `certificate`. Returns the error that is left beside each cell's own rounding: 0, unless values
/// underflow or the sweeps take too long. `between_rounds` is told that error so far.
double resolve_small_values(Board& board, Kernels kernels, const Certificate& certificate, ParallelLoop& parallel,
                            const std::function<void(double error)>& between_rounds);

}  // namespace gridsweep::fast
