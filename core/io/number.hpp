// Numbers as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridsweep {

/// Reads 0.5, .5, +0.5, −0.5, 0,5, 5e-1, 1/2 and 50%. Gives nothing for other text, and for what is not finite.
/// A comma is always a decimal mark here, never a thousands separator.
std::optional<double> parse_number(std::string_view text);

/// Reads only numbers whose thousands are grouped: 1,000 and 1.000 and 1 000, and 1,234.5 and 1.234,5.
std::optional<double> parse_grouped_number(std::string_view text);

/// The shortest text that `parse_number` reads back exactly. That is a fraction for numbers such as 2/3.
std::string format_exact(double value);

}  // namespace gridsweep
