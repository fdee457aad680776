// Any text as a TOML string. The formatter of toml++ 3.3 leaves some texts with line breaks unreadable.
#pragma once

#include <string>
#include <string_view>

namespace gridsweep {

/// What goes between the quotes.
std::string toml_escaped(std::string_view text, bool keeps_line_breaks = false);

/// With its quotes, on one line.
std::string toml_string(std::string_view text);

/// With its quotes, on as many lines as the text has.
std::string toml_lines(std::string_view text);

}  // namespace gridsweep
