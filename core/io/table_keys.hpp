// Values that name their cells, as a printed dictionary does: (2, 1): 0.57, V[0][3] = 1, or 14: -1.
#pragma once

#include "core/io/value_table.hpp"

namespace gridsweep {

/// A log may mention a cell or number its lines, so only pairs for half of the states are sure to be a table.
enum class Keys : std::uint8_t { many_pairs, any };

/// `plain` has been through `without_markup`. A key that comes again begins another table. Throws InputError.
TableFile keyed_tables(std::string_view plain, const Model& model, std::string_view name, Keys keys);

}  // namespace gridsweep
