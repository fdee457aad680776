#include "core/io/table_entry.hpp"

#include <algorithm>

#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

/// Nobody types this many decimals, so a shorter number in such a table has only lost its zeros.
constexpr int machine_decimals = 6;

struct Digits {
  int decimals = 0;
  int significant = 0;
};

Digits digits_of(std::string_view number) {
  const std::size_t exponent = number.find_first_of("eE");
  const std::string_view mantissa = number.substr(0, exponent);
  std::size_t mark = mantissa.find_last_of(".,");
  if (mark != npos && mantissa.find(mantissa[mark]) != mark) mark = npos;  // one that repeats groups thousands
  Digits digits;
  for (std::size_t i = 0; i < mantissa.size(); ++i) {
    if (mantissa[i] < '0' || mantissa[i] > '9') continue;
    digits.decimals += mark != npos && i > mark;
    digits.significant += digits.significant > 0 || mantissa[i] != '0';
  }
  if (number.ends_with('%')) digits.decimals += 2;
  if (exponent != npos)
    digits.decimals -=
        static_cast<int>(std::clamp(parse_number(number.substr(exponent + 1)).value_or(0), -300.0, 300.0));
  return digits;
}

double half_unit(double decimals) {
  return 0.5 * std::pow(10.0, -decimals);
}

}  // namespace

std::optional<double> parse_table_value(std::string_view field) {
  if (const auto number = parse_number(field)) return number;
  const std::string word = lower_case(field.substr(0, 16));
  for (const std::string_view infinity : {"inf", "infinity", "∞"}) {
    if (!word.ends_with(infinity)) continue;
    const auto sign = parse_number(word.substr(0, word.size() - infinity.size()) + '1');
    if (sign && std::abs(*sign) == 1) return *sign * std::numeric_limits<double>::infinity();
  }
  return parse_grouped_number(field);
}

std::vector<TableEntry> entries_of(const std::vector<std::string_view>& fields) {
  std::vector<TableEntry> entries(fields.size());
  std::vector<std::optional<int>> decimals(fields.size());
  Digits most;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    entries[i].value = parse_table_value(fields[i]).value_or(entries[i].value);
    entries[i].is_nan = lower_case(fields[i]) == "nan";
    if (!std::isfinite(entries[i].value) || fields[i].find('/') != npos) continue;
    const Digits digits = digits_of(fields[i]);
    decimals[i] = digits.decimals;
    most = {std::max(most.decimals, digits.decimals), std::max(most.significant, digits.significant)};
  }
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::optional<int> own = decimals[i];
    if (!own) continue;
    const double size = std::abs(entries[i].value);
    double& rounding = entries[i].rounding = half_unit(*own);
    if (most.decimals == 0 || (size != std::round(size) && most.decimals < machine_decimals)) continue;
    // Some books print a fixed number of digits, and so −14 beside −6.1.
    const double by_digits = size == 0 ? 0 : half_unit(most.significant - 1 - std::floor(std::log10(size)));
    rounding = std::min({rounding, std::max(half_unit(most.decimals), by_digits), size < 10 ? 0.05 : rounding});
  }
  return entries;
}

}  // namespace gridsweep
