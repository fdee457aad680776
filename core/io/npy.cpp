#include "core/io/npy.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridsweep {
namespace {

template <class T>
std::string npy_bytes(std::string_view type, std::span<const T> entries, const Shape& shape) {
  constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
  constexpr std::size_t alignment = 64;
  std::string header = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                                   std::endian::native == std::endian::little ? '<' : '>', type, fmt::join(shape, ", "),
                                   shape.size() == 1 ? "," : "");
  header.append(alignment - 1 - (magic.size() + 2 + header.size()) % alignment, ' ');
  header += '\n';

  std::string bytes(magic);
  bytes += static_cast<char>(header.size() % 256);
  bytes += static_cast<char>(header.size() / 256);
  bytes += header;
  bytes.append(reinterpret_cast<const char*>(entries.data()), entries.size_bytes());
  return bytes;
}

}  // namespace

std::string format_npy(std::span<const double> entries, const Shape& shape) {
  return npy_bytes("f8", entries, shape);
}

std::string format_npy(std::span<const std::int32_t> entries, const Shape& shape) {
  return npy_bytes("i4", entries, shape);
}

std::string format_npy(std::span<const std::uint8_t> entries, const Shape& shape) {
  return npy_bytes("b1", entries, shape);
}

std::string format_npy(std::span<const std::string> entries, const Shape& shape) {
  std::size_t width = 1;
  for (const std::string& entry : entries) width = std::max(width, entry.size());
  std::vector<char32_t> padded(entries.size() * width);
  for (std::size_t i = 0; i < entries.size(); ++i) std::ranges::copy(entries[i], &padded[i * width]);
  return npy_bytes<char32_t>(fmt::format("U{}", width), padded, shape);
}

}  // namespace gridsweep
