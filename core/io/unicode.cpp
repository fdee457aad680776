#include "core/io/unicode.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <utf8proc.h>

namespace gridsweep {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  /// The byte-order mark, which is one code unit long.
  std::string_view mark;
  bool is_big_endian;
};

/// UTF-32 comes first, since one of its marks begins with one of UTF-16's.
constexpr std::array<WideEncoding, 4> wide_encodings = {
    {{"\xFF\xFE\0\0"sv, false}, {"\0\0\xFE\xFF"sv, true}, {"\xFF\xFE", false}, {"\xFE\xFF", true}}};

Decoded decode_wide(std::string_view bytes, const WideEncoding& encoding) {
  const std::size_t width = encoding.mark.size();
  const auto take_unit = [&] {
    char32_t unit = 0;
    for (std::size_t at = 0; at < width; ++at)
      unit = unit << 8U | static_cast<unsigned char>(bytes[encoding.is_big_endian ? at : width - 1 - at]);
    bytes.remove_prefix(width);
    return unit;
  };
  Decoded decoded;
  while (bytes.size() >= width) {
    char32_t code = take_unit();
    // UTF-16 writes a code point above FFFF as a pair of surrogates.
    if (width == 2 && code >= 0xD800 && code < 0xDC00 && bytes.size() >= width)
      if (const char32_t second = take_unit(); second >= 0xDC00 && second < 0xE000)
        code = 0x10000 + (code - 0xD800) * 0x400 + (second - 0xDC00);
    if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code))) return {std::move(decoded.text), false};
    decoded.text += utf8_of(code);
  }
  decoded.is_whole = bytes.empty();
  return decoded;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  text.remove_prefix(length > 0 ? length : 1);
  if (length <= 0) return {};
  return code;
}

std::string utf8_of(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.data(), bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

bool is_visible(char32_t code) {
  constexpr std::array unseen = {UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP, UTF8PROC_CATEGORY_CC,
                                 UTF8PROC_CATEGORY_CF};
  return std::ranges::count(unseen, utf8proc_category(static_cast<utf8proc_int32_t>(code))) == 0;
}

Decoded decode_unicode(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings)
    if (bytes.starts_with(encoding.mark)) return decode_wide(bytes.substr(encoding.mark.size()), encoding);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t done = bytes.size() - rest.size();
    if (static_cast<unsigned char>(rest.front()) < 0x80)
      rest.remove_prefix(1);
    else if (!take_code_point(rest))
      return {std::string(bytes.substr(0, done)), false};
  }
  return {std::string(bytes)};
}

}  // namespace gridsweep
