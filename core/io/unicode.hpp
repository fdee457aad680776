// Code points, and their encodings.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridsweep {

/// Removes one UTF-8 character from the front of `text`, which must not be empty. If it is broken, removes one byte.
std::optional<char32_t> take_code_point(std::string_view& text);

std::string utf8_of(char32_t code);

/// False for white space, controls, and marks such as the zero-width joiner.
bool is_visible(char32_t code);

struct Decoded {
  /// In UTF-8, up to the first fault.
  std::string text;
  bool is_whole = true;
};

/// Reads UTF-8, or UTF-16 or UTF-32 with a byte-order mark. The mark is dropped.
Decoded decode_unicode(std::string_view bytes);

}  // namespace gridsweep
