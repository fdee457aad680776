// A printed value, and how far rounding may have moved it.
#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace gridsweep {

struct TableEntry {
  /// May be ±∞. NaN in a blank.
  double value = std::numeric_limits<double>::quiet_NaN();
  /// Half a unit of its last digit.
  double rounding = 0;
  /// It says "nan", which is a program's result and not a cell left out.
  bool is_nan = false;

  bool is_blank() const { return std::isnan(value) && !is_nan; }
};

/// A number, "inf" or "−∞".
std::optional<double> parse_table_value(std::string_view field);

/// An entry for each field, blank where it is not a number. The table as a whole shows what a bare "1" stands for:
/// among numbers such as 0.812 it is 1.000 with its zeros dropped, and not anything from 0.5 to 1.5.
std::vector<TableEntry> entries_of(const std::vector<std::string_view>& fields);

}  // namespace gridsweep
