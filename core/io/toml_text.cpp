#include "core/io/toml_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

/// Where the string that starts at `start` ends: the offset just past its closing quotes, or npos.
std::size_t string_end(std::string_view text, std::size_t start, std::string_view quotes) {
  for (std::size_t from = start + quotes.size();;) {
    std::size_t close = text.find(quotes, from);
    if (close == npos || (quotes.size() == 1 && text.substr(from, close - from).find('\n') != npos)) return npos;
    const std::size_t backslashes = close - 1 - text.find_last_not_of('\\', close - 1);
    if (quotes[0] == '"' && backslashes % 2 == 1) {
      from = close + 1;
      continue;
    }
    // Up to two more quotes before the closing three belong to the string.
    for (int extra = 0; quotes.size() == 3 && extra < 2 && text.substr(close + 1).starts_with(quotes); ++extra) ++close;
    return close + quotes.size();
  }
}

}  // namespace

std::string_view toml_quotes(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return {};
  return text.substr(0, text.starts_with("'''") || text.starts_with(R"(""")") ? 3 : 1);
}

std::size_t toml_token_end(std::string_view text, std::size_t start) {
  if (text[start] == '#') return std::min(text.find('\n', start), text.size());
  const std::string_view quotes = toml_quotes(text.substr(start));
  return quotes.empty() ? start + 1 : string_end(text, start, quotes);
}

std::map<std::size_t, std::string_view> toml_comments(std::string_view text) {
  std::map<std::size_t, std::string_view> comments;
  for (std::size_t line = 1; !text.empty();) {
    const std::string_view token = text.substr(0, toml_token_end(text, 0));
    if (token.starts_with('#')) comments[line] = trimmed(token);
    line += std::ranges::count(token, '\n');
    text.remove_prefix(token.size());
  }
  return comments;
}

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
