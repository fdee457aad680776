// A world's P and R as a NumPy .npz archive, for other people's solvers. docs/importing.md lists its arrays.
#pragma once

#include <cstdint>
#include <string>

#include "core/model/model.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// `by_size` is dense up to about a thousand states.
enum class ArrayLayout : std::uint8_t { by_size, dense, sparse };

struct ModelArchive {
  std::string bytes;
  /// The arrays, their axes and the order of the actions, in words. The archive holds it too, as `readme`.
  std::string readme;
};

/// Throws InputError where the arrays would be too large, or Cancelled.
ModelArchive format_model_arrays(const Model& model, ArrayLayout layout = ArrayLayout::by_size,
                                 const Monitor& monitor = {});

}  // namespace gridsweep
