// From the board's X back to V, row by row.
#pragma once

#include "core/fast/relax.hpp"

namespace gridsweep::fast {

/// V, one backup ahead of the board.
Values read_values(const Board& board, const Kernels& kernels, const Monitor& monitor);

/// The same, in the board's own memory where it can. The board is of no use afterwards.
Values take_values(Board& board, const Kernels& kernels, const Monitor& monitor);

}  // namespace gridsweep::fast
