#include "core/io/npy.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/number.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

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

/// What stands between `open` and `close` after a key of the header.
std::string_view header_value(std::string_view header, std::string_view key, char open, char close) {
  const std::size_t start = header.find(open, header.find(':', header.find(key)));
  if (start == std::string_view::npos) return {};
  return header.substr(start + 1, header.find(close, start + 1) - start - 1);
}

template <class T>
void append_entry(std::string& text, const char* bytes) {
  T entry{};
  std::memcpy(&entry, bytes, sizeof entry);
  fmt::format_to(std::back_inserter(text), "{}", entry);
}

std::string npy_as_lists(std::string_view bytes, std::string_view name) {
  const auto require = [&](bool holds) {
    if (!holds) fail({name}, "this .npy file is damaged or cut short; save it again");
  };
  require(bytes.size() >= 12);
  const std::size_t header_start = bytes[6] == 1 ? 10 : 12;
  std::size_t header_size = 0;
  for (std::size_t i = header_start; i-- > 8;) header_size = 256 * header_size + static_cast<unsigned char>(bytes[i]);
  require(header_size <= bytes.size() - header_start);
  const std::string_view header = bytes.substr(header_start, header_size);
  const std::string_view data = bytes.substr(header_start + header_size);

  const std::string_view type = header_value(header, "descr", '\'', '\'');
  const auto append = type == "<f8"   ? append_entry<double>
                      : type == "<f4" ? append_entry<float>
                      : type == "<i8" ? append_entry<std::int64_t>
                      : type == "<i4" ? append_entry<std::int32_t>
                                      : nullptr;
  if (!append)
    fail({name}, fmt::format("the array holds {}; save it as np.asarray(values, dtype=float)", in_quotes(type)));
  const std::size_t entry_size = type[2] - '0';

  std::string lengths(header_value(header, "shape", '(', ')'));
  std::ranges::replace(lengths, ',', ' ');
  Shape shape;
  std::size_t count = 1;
  for (std::string_view rest = lengths; !trimmed(rest).empty();) {
    const double length = parse_number(take_word(rest)).value_or(0);
    if (length < 1) fail({name}, "the array is empty");
    require(length * count * entry_size <= data.size() && shape.size() < 32);
    count *= shape.emplace_back(static_cast<std::size_t>(length));
  }
  require(count * entry_size <= data.size());

  const bool is_fortran = header_value(header, "fortran_order", ' ', ',') == "True";
  std::string text(shape.size(), '[');
  Shape index(shape.size());
  for (std::size_t entry = 0; entry < count; ++entry) {
    std::size_t place = is_fortran ? 0 : entry;
    for (std::size_t axis = shape.size(); is_fortran && axis-- > 0;) place = place * shape[axis] + index[axis];
    append(text, &data[place * entry_size]);
    std::size_t closed = 0;
    for (; closed < shape.size(); ++closed) {
      const std::size_t axis = shape.size() - 1 - closed;
      if (++index[axis] < shape[axis]) break;
      index[axis] = 0;
    }
    text.append(closed, ']');
    if (entry + 1 < count) text.append(closed > 0 ? ",\n" : ", ").append(closed, '[');
  }
  return text;
}

}  // namespace

std::string read_text_or_npy(const std::filesystem::path& path) {
  const std::string bytes = read_file(path);
  return bytes.starts_with("\x93NUMPY") ? npy_as_lists(bytes, to_utf8(path)) : decode_text(bytes, to_utf8(path));
}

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
