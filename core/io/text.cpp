#include "core/io/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridsweep {
namespace {

constexpr std::array<std::string_view, 8> wide_spaces = {"\u00A0", "\u2002", "\u2003", "\u2009",
                                                         "\u200B", "\u202F", "\u3000", "\uFEFF"};

bool is_ascii_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}

bool continues_character(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}

std::size_t leading_space(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.front())) return is_ascii_space(text.front()) ? 1 : 0;
  for (const std::string_view space : wide_spaces)
    if (text.starts_with(space)) return space.size();
  return 0;
}

std::size_t trailing_space(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.back())) return is_ascii_space(text.back()) ? 1 : 0;
  for (const std::string_view space : wide_spaces)
    if (text.ends_with(space)) return space.size();
  return 0;
}

void skip_spaces(std::string_view& text) {
  while (const std::size_t length = leading_space(text)) text.remove_prefix(length);
}

std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view front = text.substr(0, length);
  text.remove_prefix(front.size());
  return front;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string located(const Place& place, std::string_view message) {
  std::string text(place.name);
  if (place.line > 0) text += fmt::format(", line {}", place.line);
  if (place.column > 0) text += fmt::format(", column {}", place.column);
  return fmt::format("{}: {}", text, message);
}

void fail(const Place& place, std::string_view message) {
  throw InputError(located(place, message));
}

Place place_of(std::string_view part, std::string_view text, std::string_view name) {
  Place place{name, 1, 1};
  char previous = 0;
  for (const char c : text.substr(0, part.data() - text.data())) {
    if (c == '\r' || (c == '\n' && previous != '\r'))
      place = {name, place.line + 1, 1};
    else if (c != '\n' && !continues_character(c))
      ++place.column;
    previous = c;
  }
  return place;
}

std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line = take(text, end - text.begin());
  take(text, text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::string_view take_word(std::string_view& text) {
  skip_spaces(text);
  std::size_t length = 0;
  while (length < text.size() && leading_space(text.substr(length)) == 0) ++length;
  return take(text, length);
}

std::string_view take_character(std::string_view& text) {
  std::size_t length = 1;
  while (length < std::min<std::size_t>(text.size(), 4) && continues_character(text[length])) ++length;
  return take(text, length);
}

std::string_view take_filled_line(std::string_view& text) {
  skip_spaces(text);
  return trimmed(take_line(text));
}

std::string_view trimmed(std::string_view text) {
  skip_spaces(text);
  while (const std::size_t length = trailing_space(text)) text.remove_suffix(length);
  return text;
}

std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view mark = "\uFEFF";
  constexpr std::string_view fence = "```";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  const std::string_view bare = trimmed(text);
  const std::size_t first_break = bare.starts_with(fence) ? bare.find_first_of("\r\n") : std::string_view::npos;
  if (first_break == std::string_view::npos || !bare.ends_with(fence)) return text;
  return bare.substr(first_break, bare.size() - fence.size() - first_break);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  return lower;
}

std::string in_quotes(std::string_view text) {
  std::string shown;
  for (int count = 0; count < 40 && !text.empty(); ++count) shown += take_character(text);
  if (!text.empty()) shown += "…";
  return fmt::format("{:?}", shown);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string_view> closest(std::string_view word, std::span<const std::string_view> choices) {
  const std::string typed = lower_case(word.substr(0, 64));
  std::optional<std::string_view> best;
  std::size_t fewest_edits = std::min(typed.size(), 2 + typed.size() / 4);
  for (const std::string_view choice : choices) {
    const std::size_t edits = edit_distance(typed, lower_case(choice));
    if (edits >= fewest_edits) continue;
    fewest_edits = edits;
    best = choice;
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
  if (const auto choice = closest(word, choices)) return fmt::format("did you mean {}?", *choice);
  return fmt::format("the choices are {}", fmt::join(choices, ", "));
}

}  // namespace gridsweep
