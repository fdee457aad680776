// What toml++ 3.3 does not do: its parser drops comments, and its formatter leaves some texts with line breaks
// unreadable.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gridsweep {

/// The quotes that open the string at the front. Empty if there is none.
std::string_view toml_quotes(std::string_view text);

/// The offset just past the comment, the string or else the one byte at `start`. npos for a string that is not closed.
std::size_t toml_token_end(std::string_view text, std::size_t start);

/// By their line, from 1.
std::map<std::size_t, std::string_view> toml_comments(std::string_view text);

/// What goes between the quotes.
std::string toml_escaped(std::string_view text, bool keeps_line_breaks = false);

/// With its quotes, on one line.
std::string toml_string(std::string_view text);

/// With its quotes, on as many lines as the text has.
std::string toml_lines(std::string_view text);

}  // namespace gridsweep
