#include "app/figure/text/font.hpp"

#include <algorithm>
#include <stdexcept>

#include <ft2build.h>
#include FT_ADVANCES_H

#include "app/assets/embedded.hpp"
#include "core/io/text.hpp"
#include "core/io/unicode.hpp"

namespace gridsweep {
namespace {

/// In ems, by code point, up to the end of the symbol blocks. Read once, so that any thread may measure.
std::vector<float> read_advances(bool bold) {
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  const std::string_view file = font_file(bold);
  if (FT_Init_FreeType(&library) != 0 || FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                                                            static_cast<FT_Long>(file.size()), 0, &face) != 0)
    throw std::runtime_error("the built-in font cannot be read");
  std::vector<float> advances(0x2d00);
  for (std::size_t code = 0; code < advances.size(); ++code) {
    FT_Fixed advance = 0;
    FT_Get_Advance(face, FT_Get_Char_Index(face, code), FT_LOAD_NO_SCALE, &advance);
    advances[code] = static_cast<float>(advance) / static_cast<float>(face->units_per_EM);
  }
  FT_Done_FreeType(library);
  return advances;
}

/// The longest start of the text that fits, and at least one character.
std::string_view fitting_start(std::string_view text, Font font, double width) {
  std::string_view rest = text;
  double used = text_width(take_character(rest), font);
  for (std::string_view after = rest; !after.empty() && (used += text_width(take_character(after), font)) <= width;)
    rest = after;
  return text.substr(0, text.size() - rest.size());
}

}  // namespace

std::string_view font_file(bool bold) {
  return embedded(bold ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf");
}

double text_width(std::string_view text, Font font) {
  static const std::vector<float> regular = read_advances(false);
  static const std::vector<float> bold = read_advances(true);
  const std::vector<float>& advances = font.bold ? bold : regular;
  double width = 0;
  while (!text.empty()) {
    const char32_t code = take_code_point(text).value_or(U'\uFFFD');
    width += code < advances.size() ? advances[code] : 1;
  }
  return width * font.size;
}

Font fitted(Font font, std::string_view text, double width) {
  const double natural = text_width(text, font);
  if (natural > width) font.size *= std::max(width, 0.0) / natural;
  return font;
}

std::string shortened(std::string_view text, Font font, double width) {
  if (text.empty() || text_width(text, font) <= width + 0.5) return std::string(text);
  return std::string(trimmed(fitting_start(text, font, width - text_width("…", font)))) + "…";
}

std::vector<std::string> wrapped(std::string_view text, Font font, double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view paragraph = take_line(text);
    if (paragraph.empty()) lines.emplace_back();
    while (!paragraph.empty()) {
      std::string_view line = fitting_start(paragraph, font, width);
      const std::size_t space = paragraph.substr(0, line.size() + 1).rfind(' ');
      if (line.size() < paragraph.size() && space != std::string_view::npos && space > 0)
        line = paragraph.substr(0, space);
      lines.emplace_back(line);
      paragraph = trimmed(paragraph.substr(line.size()));
    }
  }
  return lines;
}

}  // namespace gridsweep
