#include "core/io/toml_text.hpp"

#include <fmt/format.h>

#include "core/io/text_file.hpp"

namespace gridsweep {

std::string toml_escaped(std::string_view text, bool keeps_line_breaks) {
  std::string out;
  for (const char c : repaired_utf8(text)) {
    if (c == '"' || c == '\\')
      out += {'\\', c};
    else if (c == '\n')
      out += keeps_line_breaks ? "\n" : "\\n";
    else if (static_cast<unsigned char>(c) < 0x20 || c == 0x7F)
      out += fmt::format("\\u{:04X}", static_cast<int>(c));
    else
      out += c;
  }
  return out;
}

std::string toml_string(std::string_view text) {
  return '"' + toml_escaped(text) + '"';
}

std::string toml_lines(std::string_view text) {
  return text.find('\n') == std::string_view::npos ? toml_string(text)
                                                   : fmt::format("{0}\n{1}{0}", R"(""")", toml_escaped(text, true));
}

}  // namespace gridsweep
