#include "core/io/sheet.hpp"

#include <algorithm>
#include <string>

#include "core/io/text.hpp"
#include "core/model/world.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;
/// Leaves room for titles and labels.
constexpr std::size_t most_entries = max_side + 64;

/// A line, or several where a quoted field has line breaks in it.
std::string_view take_record(std::string_view& text) {
  const std::string_view start = text;
  const std::string_view line = take_line(text);
  if (!line.starts_with('"') || std::ranges::count(line, '"') % 2 == 0) return line;
  const std::size_t close = text.substr(0, 1000).find('"');
  if (close == npos) return line;
  text.remove_prefix(close);
  const std::string_view end = take_line(text);
  return start.substr(0, end.data() + end.size() - start.data());
}

std::string_view unquoted(std::string_view field) {
  field = trimmed(field);
  if (field.size() >= 2 && (field.front() == '"' || field.front() == '\'') && field.back() == field.front())
    return trimmed(field.substr(1, field.size() - 2));
  return field;
}

bool is_rule(std::string_view line) {
  return line.find_first_not_of(" \t|+:=-") == npos &&
         (line.find("--") != npos || line.find("==") != npos || line.find(":-") != npos);
}

bool has_frame(std::string_view line) {
  return line.size() > 1 && line.front() == '|' && line.back() == '|';
}

}  // namespace

Sheet::Sheet(std::string_view text, const std::function<bool(std::string_view)>& is_cell) {
  std::string_view after_hint = text;
  const std::string hint = lower_case(unquoted(take_line(after_hint).substr(0, 16)));
  const bool has_hint = hint.starts_with("sep=") && hint.size() <= 5;
  if (has_hint) text = after_hint;
  for (std::size_t filled = 0; !text.empty() && filled < most_entries;) {
    const std::string_view line = take_record(text);
    const bool is_empty = line.find_first_not_of(' ') == npos;
    if (!is_empty || (!lines.empty() && !lines.back().empty())) lines.push_back(is_empty ? line.substr(0, 0) : line);
    filled += is_empty || is_rule(line) ? 0 : 1;
  }
  is_cut = !trimmed(text).empty();
  is_framed = std::ranges::all_of(
      lines, [](std::string_view line) { return line.find('|') == npos || has_frame(trimmed(line)); });
  if (has_hint) {
    separator = hint.size() == 5 ? hint.back() : '\t';
    return;
  }

  std::ptrdiff_t best_score = 0;
  char best = ',';
  for (const char candidate : {'\t', ';', '|', ',', ' '}) {
    separator = candidate;
    std::ptrdiff_t score = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 40); ++i) {
      const Fields row = fields(lines[i].substr(0, 2000));
      // A title counts for nothing, and a row with one mistake still counts for its separator.
      if (row.size() > 1)
        score += std::max<std::ptrdiff_t>(0, 3 * std::ranges::count_if(row, is_cell) - std::ssize(row) - 1);
    }
    if (score > best_score) {
      best_score = score;
      best = candidate;
    }
  }
  separator = best;
}

bool Sheet::is_bare(std::string_view line) const {
  return is_rule(line) || (trimmed(line).empty() && (separator != '\t' || line.find('\t') == npos));
}

Fields Sheet::fields(std::string_view line) const {
  Fields row;
  if (is_bare(line)) return row;
  if (separator == ' ') {
    for (auto word = take_word(line); !word.empty() && row.size() < most_entries; word = take_word(line))
      row.push_back(unquoted(word));
    return row;
  }
  if (const std::string_view bare = trimmed(line); separator == '|' && is_framed && has_frame(bare))
    line = bare.substr(1, bare.size() - 2);
  std::size_t start = 0;
  bool quoted = false;
  for (std::size_t i = 0; i <= line.size() && row.size() < most_entries; ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (quoted || line[i] != separator)) continue;
    row.push_back(unquoted(line.substr(start, i - start)));
    start = i + 1;
  }
  return row;
}

bool are_labels(const Fields& fields) {
  const auto all = [&](const auto& label) {
    for (std::size_t i = 0; i < fields.size(); ++i)
      if (lower_case(fields[i]) != label(i)) return false;
    return !fields.empty();
  };
  for (const std::size_t first : {0, 1}) {
    if (all([&](std::size_t i) { return std::to_string(first + i); })) return true;
    if (all([&](std::size_t i) { return std::to_string(first + fields.size() - 1 - i); })) return true;
  }
  return all(
      [](std::size_t i) { return (i < 26 ? "" : std::string(1, 'a' + i / 26 - 1)) + static_cast<char>('a' + i % 26); });
}

int longest_word(std::string_view text) {
  int longest = 0;
  for (int length = 0; !text.empty();) {
    const std::string_view character = take_character(text);
    const bool is_letter = is_ascii_letter(character[0]) || character.size() > 1;
    length = is_letter ? length + 1 : 0;
    longest = std::max(longest, length);
  }
  return longest;
}

}  // namespace gridsweep
