// What every reader of text needs: lines, words, and errors that say where.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/input_error.hpp"

namespace gridsweep {

/// A place in a named text. Lines and columns count from 1; 0 means not known.
struct Place {
  std::string_view name;
  std::size_t line = 0;
  std::size_t column = 0;
};

/// "name, line 3, column 7: message"
std::string located(const Place& place, std::string_view message);

/// Throws InputError.
[[noreturn]] void fail(const Place& place, std::string_view message);

/// The place where `part`, which is a view into `text`, begins.
Place place_of(std::string_view part, std::string_view text, std::string_view name);

/// The functions that start with `take` remove what they return from the front of `text`.
/// A line ends at LF, CRLF or CR, which is dropped.
std::string_view take_line(std::string_view& text);
/// The next run of characters between spaces; empty at the end.
std::string_view take_word(std::string_view& text);
/// The bytes of one UTF-8 character.
std::string_view take_character(std::string_view& text);

/// The next line that is not blank, trimmed; empty at the end.
std::string_view take_filled_line(std::string_view& text);

/// Without white space at either end, including the no-break and zero-width kinds that web pages and slides leave.
std::string_view trimmed(std::string_view text);

/// Without a byte-order mark, or the ``` lines that come along from a chat or a web page. Lines keep their numbers.
std::string_view unwrapped(std::string_view text);

constexpr bool is_ascii_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// With ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// In quotation marks for a message: cut short where long, with controls and broken bytes spelled out.
std::string in_quotes(std::string_view text);

/// "1 row", "3 rows"
std::string counted(std::size_t count, std::string_view noun);

/// The `name` of each entry of a table, or the entries themselves where they are names.
std::vector<std::string_view> names_in(const auto& table) {
  std::vector<std::string_view> names;
  for (const auto& entry : table) {
    if constexpr (requires { entry.name; })
      names.push_back(entry.name);
    else
      names.push_back(entry);
  }
  return names;
}

/// The choice that `word` is most likely a misspelling of, if any.
std::optional<std::string_view> closest(std::string_view word, std::span<const std::string_view> choices);

/// "did you mean gamma?", or else a list of the choices.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace gridsweep
