#include "core/io/number.hpp"

#include <algorithm>
#include <cmath>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include "core/io/text.hpp"

namespace gridsweep {
namespace {

std::optional<double> parse_plain(std::string_view text) {
  constexpr fast_float::parse_options options{fast_float::chars_format::general |
                                              fast_float::chars_format::allow_leading_plus};
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto result = fast_float::from_chars_advanced(text.data(), end, value, options);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) return {};
  return value;
}

std::string in_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const std::string_view c = take_character(text);
    const bool is_minus = c == "-" || c == "−" || c == "–" || c == "‐" || c == "‑" || c == "—" || c == "－";
    ascii += is_minus ? "-" : c == "," ? "." : c == "⁄" ? "/" : c;
    if (ascii == "-" || ascii == "+") text = trimmed(text);
  }
  return ascii;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  if (const auto plain = parse_plain(text)) return plain;
  const std::string ascii = in_ascii(trimmed(text));
  std::string_view top = ascii;
  if (top.ends_with('%')) {
    top.remove_suffix(1);
    // Dividing by 100 would round twice, and 0.7% would not be the double that 0.007 is.
    return parse_plain(std::string(trimmed(top)) + "e-2");
  }
  const std::size_t slash = top.find('/');
  if (slash == std::string_view::npos) return parse_plain(top);
  const auto numerator = parse_plain(trimmed(top.substr(0, slash)));
  const auto denominator = parse_plain(trimmed(top.substr(slash + 1)));
  if (!numerator || !denominator || *denominator == 0 || !std::isfinite(*numerator / *denominator)) return {};
  return *numerator / *denominator;
}

std::optional<double> parse_grouped_number(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = text.find_first_of(digits);
  const std::size_t group = text.find_first_not_of(digits, first);
  if (group == std::string_view::npos || group - first > 3 || text[first] == '0') return {};
  std::string_view rest = text.substr(group);
  std::string_view after = rest;
  const std::string_view mark = take_character(after);
  // A plain space is left out: it may as well part two numbers.
  if (mark != "," && mark != "." && mark != "'" && mark != "’" && mark != "\u00A0" && mark != "\u202F") return {};
  std::string plain(text.substr(0, group));
  for (; rest.starts_with(mark); rest.remove_prefix(mark.size() + 3)) {
    after = rest.substr(mark.size());
    if (std::min(after.size(), after.find_first_not_of(digits)) != 3) return {};
    plain += after.substr(0, 3);
  }
  if (!rest.empty() && rest[0] != '.' && rest[0] != ',') return {};
  return parse_number(plain.append(rest));
}

std::string format_exact(double value) {
  std::string decimal = fmt::format("{}", value);
  for (int denominator = 3; decimal.size() > 12 && std::abs(value) < 1000 && denominator < 100; ++denominator) {
    const double numerator = std::round(value * denominator);
    if (numerator / denominator == value) return fmt::format("{}/{}", numerator, denominator);
  }
  return decimal;
}

}  // namespace gridsweep
