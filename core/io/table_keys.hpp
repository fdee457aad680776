// Values that name their cells, as a printed dictionary does: (2, 1): 0.57, V[0][3] = 1, 14: -1, or a line 2,1,0.57.
#pragma once

#include "core/io/sheet.hpp"
#include "core/io/value_table.hpp"

namespace gridsweep {

/// A log may mention a cell or number its lines, so only pairs for half of the states are sure to be a table.
enum class Keys : std::uint8_t { many_pairs, any };

struct KeyedLayout {
  /// One for each State.
  Fields fields;
  /// What the keys are taken for, such as "(row, column)", and the number of the first.
  std::string_view keys;
  int base = 0;
};

struct KeyedTable {
  std::size_t line = 0;
  /// One for each usual meaning of the keys that puts every field on the map. There is at least one.
  std::vector<KeyedLayout> layouts;
};

/// Only fields that pass `is_value` make a table. A key that comes again begins another. Throws InputError.
std::vector<KeyedTable> keyed_fields(std::string_view plain, const Model& model, std::string_view name, Keys keys,
                                     bool (*is_value)(std::string_view));

/// The same for numbers. `plain` has been through `without_markup`.
TableFile keyed_tables(std::string_view plain, const Model& model, std::string_view name, Keys keys);

}  // namespace gridsweep
