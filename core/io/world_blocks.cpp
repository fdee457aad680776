#include "core/io/world_blocks.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/format.h>

#include "core/io/number.hpp"
#include "core/io/toml_text.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

/// Room for every kind of cell, and little enough to parse in about a second.
constexpr std::size_t max_outline_bytes = 16 << 20;
/// The TOML parser recurses once for each part of a dotted key.
constexpr int max_dots = 32;

bool ends_with_block_key(std::string_view before) {
  const std::size_t equals = before.find_last_not_of(" \t");
  if (equals == npos || before[equals] != '=') return false;
  const std::string_view key = trimmed(before.substr(0, equals));
  return key == "map" || key == "extra_on_leave" || key == "extra_on_enter" || key.starts_with("policy");
}

[[noreturn]] void fail_at(const Block& block, std::string_view part, std::string_view message) {
  const Place within = place_of(part, block.text, block.place.name);
  fail({within.name, block.place.line + within.line - 1, within.line > 1 ? within.column : 0}, message);
}

/// Calls `read_row(line, entries)` for each line that is not blank, and sees that the rows make a grid.
template <class T, class ReadRow>
Grid<T> read_rows(const Block& block, const ReadRow& read_row) {
  std::vector<std::string_view> lines;
  std::string_view rest = block.text;
  for (auto line = take_filled_line(rest); !line.empty() && lines.size() <= max_side; line = take_filled_line(rest))
    lines.push_back(line);
  if (const auto why = size_problem(lines.size(), 1)) fail(block.place, *why);

  std::vector<T> entries;
  std::size_t columns = 0;
  for (const std::string_view line : lines) {
    const std::size_t before = entries.size();
    read_row(line, entries);
    const std::size_t width = entries.size() - before;
    if (const auto why = size_problem(1, width)) fail_at(block, line, *why);
    if (before == 0) {
      columns = width;
      entries.reserve(lines.size() * columns);
    } else if (width != columns) {
      fail_at(block, line,
              fmt::format("this row has {}, but the first row has {}; make every row the same length",
                          counted(width, "cell"), columns));
    }
  }
  return {static_cast<int>(lines.size()), static_cast<int>(columns), std::move(entries)};
}

/// Whether every row is written with spaces between its cells, as in "S . . +".
bool is_spaced(std::string_view text) {
  for (auto word = take_word(text); !word.empty(); word = take_word(text))
    if (take_character(word); !word.empty()) return false;
  return true;
}

std::string unknown_symbol(std::string_view symbol, const std::vector<CellKind>& kinds) {
  if (!is_symbol(symbol)) return fmt::format("{} cannot be a cell; write . for a floor", in_quotes(symbol));
  for (const CellKind& kind : kinds) {
    if (lower_case(kind.symbol) == lower_case(symbol))
      return fmt::format("the map uses {}, which is not described; did you mean {}?", symbol, kind.symbol);
  }
  return fmt::format("the map uses {}, which is not described; add a [cell.{}] section, or write . for a floor", symbol,
                     in_quotes(symbol));
}

}  // namespace

Outline outline_of(std::string_view text, std::string_view name) {
  Outline outline;
  std::size_t line = 1;
  std::size_t line_start = 0;
  int dots = 0;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const char c = text[at];
    const std::string_view rest = text.substr(at);
    const std::string_view quotes = toml_quotes(rest);
    end = toml_token_end(text, at);
    if (end == npos)
      fail(place_of(rest, text, name), fmt::format("this string is never closed; end it with {}", quotes));
    if (static_cast<unsigned char>(c) >= 0x80) {
      std::string_view after = rest;
      const std::string_view stray = take_character(after);
      if (trimmed(stray).empty()) {
        outline.toml += ' ';
        end = at + stray.size();
        continue;
      }
      fail(place_of(rest, text, name),
           in_quotes(stray) + " can only stand between straight quotes; outside them, use the plain \" ' and -");
    }
    dots = c == '.' ? dots + 1 : c == '\n' || c == ',' ? 0 : dots;
    if (dots > max_dots) fail({name, line}, "this is not a key of a world file; a map goes between map = ''' and '''");

    const std::string_view token = text.substr(at, end - at);
    const auto breaks = static_cast<std::size_t>(std::ranges::count(token, '\n'));
    if (quotes.size() == 3 && breaks > 0 && (c == '\'' || token.find('\\') == npos) &&
        ends_with_block_key(text.substr(line_start, at - line_start))) {
      outline.blocks[line] = {token.substr(3, token.size() - 6), {name, line}};
      outline.toml.append("'''").append(breaks, '\n').append("'''");
    } else {
      if (outline.toml.size() + token.size() > max_outline_bytes)
        fail({name, line}, "the file is too long: apart from its map and its tables, the limit is 16 MiB");
      outline.toml += token;
    }
    line += breaks;
    if (c == '\n') line_start = end;
  }
  return outline;
}

Grid<KindId> read_map(const Block& block, const std::vector<CellKind>& kinds) {
  constexpr KindId unknown = max_kinds;
  std::array<KindId, 256> by_byte{};
  by_byte.fill(unknown);
  std::unordered_map<std::string_view, KindId> by_symbol;
  for (std::size_t id = 0; id < std::min<std::size_t>(kinds.size(), max_kinds); ++id) {
    const std::string& symbol = kinds[id].symbol;
    by_symbol[symbol] = id;
    if (symbol.size() == 1) by_byte[static_cast<unsigned char>(symbol[0])] = id;
  }

  const bool spaced = is_spaced(block.text);
  return read_rows<KindId>(block, [&](std::string_view line, std::vector<KindId>& entries) {
    for (int column = 0; !line.empty() && column <= max_side; ++column) {
      if (const KindId id = by_byte[static_cast<unsigned char>(line[0])]; id != unknown && !spaced) {
        entries.push_back(id);
        line.remove_prefix(1);
        continue;
      }
      const std::string_view symbol = spaced ? take_word(line) : take_character(line);
      const auto found = by_symbol.find(symbol);
      if (found == by_symbol.end()) fail_at(block, symbol, unknown_symbol(symbol, kinds));
      entries.push_back(found->second);
    }
  });
}

Grid<double> read_reward_table(const Block& block) {
  return read_rows<double>(block, [&](std::string_view line, std::vector<double>& entries) {
    for (int column = 0; !line.empty() && column <= max_side; ++column) {
      const std::string_view word = take_word(line);
      const auto number = word == "." || word == "#" ? 0.0 : parse_number(word);
      if (!number) fail_at(block, word, in_quotes(word) + " is not a finite number; put spaces between the numbers");
      entries.push_back(*number);
    }
  });
}

}  // namespace gridsweep
