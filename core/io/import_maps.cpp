// Maps with one character per cell: FrozenLake's, plain drawings, and MovingAI's.
#include <algorithm>

#include <fmt/format.h>

#include "core/io/import_formats.hpp"
#include "core/io/number.hpp"

namespace gridsweep {
namespace {

constexpr std::string_view between_rows = " \t,;\"'";

std::optional<Tile> tile_drawn_as(std::string_view character) {
  if (character == "+") return Tile::goal;
  if (character == "-" || character == "−") return Tile::pit;
  return tile_named(character);
}

/// Rows may share a line, or keep the quotes and commas of the list that they came from.
std::string_view take_row(std::string_view& line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(between_rows)));
  const std::string_view row = line.substr(0, line.find_first_of(between_rows));
  line.remove_prefix(row.size());
  return row;
}

bool is_remark(std::string_view line) {
  return (line.starts_with("# ") || line.starts_with("//")) && !is_character_row(line);
}

/// Something like "SXXX" above rows of four is a row with mistakes in it, and must not pass for a title.
bool could_be_row(std::string_view line, std::size_t width) {
  return line.size() == width && std::ranges::none_of(line, [](char c) { return c == ' ' || (c >= 'a' && c <= 'z'); });
}

int header_size(const ImportSource& source, std::string_view key, std::string_view value) {
  const double size = parse_number(value).value_or(0);
  if (size < 1 || size > max_side || size != static_cast<int>(size)) {
    source.fail(value, fmt::format("{} is {}, but must be a whole number from 1 to the limit of {}", key,
                                   in_quotes(value), max_side));
  }
  return static_cast<int>(size);
}

/// Takes the lines up to "map", and gives the size that they state.
Cell take_moving_ai_header(const ImportSource& source, Draft& draft, std::string_view& text) {
  constexpr std::array<std::string_view, 4> keys = {"type", "height", "width", "map"};
  Cell size;
  for (bool has_begun = false;;) {
    const std::string_view line = take_filled_line(text);
    std::string_view value = line;
    const std::string key = lower_case(take_word(value));
    value = trimmed(value);
    if (key == "map" && value.empty()) {
      if (size.row == 0 || size.column == 0)
        source.fail(line, "the lines above this must give the height and the width");
      return size;
    }
    if (line.empty()) source.fail(line, "the line \"map\" is missing; put it above the rows");
    if (key == "height")
      size.row = header_size(source, key, value);
    else if (key == "width")
      size.column = header_size(source, key, value);
    else if (key != "type" && (!has_begun || is_remark(line)))
      draft.add_caption(line);
    else if (key != "type")
      source.fail(line, fmt::format("unknown key {}; {}", in_quotes(key), suggestion(key, keys)));
    has_begun |= std::ranges::count(keys, key) > 0;
  }
}

}  // namespace

bool is_character_row(std::string_view line) {
  bool any = false;
  for (auto row = take_row(line); !row.empty(); row = take_row(line)) {
    if (tile_named(row) || parse_number(row)) return false;
    int balance = 0;
    while (!row.empty()) {
      const std::string_view character = take_character(row);
      if (character[0] >= '0' && character[0] <= '9') return false;
      balance += tile_drawn_as(character) ? 1 : -1;
    }
    if (balance <= 0) return false;
    any = true;
  }
  return any;
}

void add_character_row(ImportSource& source, Draft& draft, std::string_view row) {
  std::string_view rest = row;
  for (int column = 0; !rest.empty() && column <= max_side; ++column) {
    const std::string_view character = take_character(rest);
    const auto tile = character == " " ? Tile::floor : tile_drawn_as(character);
    if (!tile) {
      source.fail(character, in_quotes(character) +
                                 " is not a cell; a FrozenLake map has S, F, H and G, and a drawn "
                                 "map has S, . for a floor, # for a wall, and G, + or - for an exit");
    }
    draft.add(*tile);
  }
  draft.end_row(row);
}

std::string_view read_character_map(ImportSource& source, Draft& draft) {
  std::vector<std::string_view> lines;
  std::string_view text = source.from_first_line().value_or(source.text());
  for (auto line = take_filled_line(text); !line.empty(); line = take_filled_line(text)) {
    lines.push_back(line);
    if (lines.size() > 2 * max_side) source.check_row_count(lines.size(), line);
  }
  const auto is_row = [](std::string_view line) { return is_character_row(line.substr(0, 200)); };
  const auto first = std::ranges::find_if(lines, is_row);
  const auto end = std::ranges::find_if(lines.rbegin(), lines.rend(), is_row).base();
  const std::size_t width = first == lines.end() ? 0 : first->size();
  if (first != lines.end()) source.check_row_count(std::ranges::count_if(lines, is_row), *(end - 1));

  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const bool is_outside = line < first || line >= end;
    // Between the outer walls of a maze, a space is a floor.
    if (!is_outside && line->size() == width && line->starts_with('#') && line->ends_with('#')) {
      add_character_row(source, draft, *line);
      continue;
    }
    if (is_remark(*line) || (is_outside && line->size() > 1 && !could_be_row(*line, width))) {
      draft.add_caption(*line);
      continue;
    }
    for (auto row = take_row(*line); !row.empty(); row = take_row(*line)) add_character_row(source, draft, row);
  }
  return "character map";
}

std::string_view read_moving_ai(ImportSource& source, Draft& draft) {
  std::string_view text = source.text();
  const auto [height, width] = take_moving_ai_header(source, draft, text);
  std::array<std::optional<Tile>, 256> terrain;
  for (const unsigned char c : std::string_view(".GSgs")) terrain[c] = Tile::floor;
  for (const unsigned char c : std::string_view("@OTWotw")) terrain[c] = Tile::wall;

  for (auto line = take_filled_line(text); !line.empty(); line = take_filled_line(text)) {
    if (is_remark(line)) continue;
    if (draft.rows() == height)
      source.fail(line, fmt::format("the height is {}, and this is one row more; correct either", height));
    for (std::size_t i = 0; i < std::min<std::size_t>(line.size(), width); ++i) {
      const auto tile = terrain[static_cast<unsigned char>(line[i])];
      if (std::string_view rest = line.substr(i); !tile)
        source.fail(line.substr(i), in_quotes(take_character(rest)) +
                                        " is not terrain; use . G or S for a floor, and @ O T or W for a wall");
      draft.add(*tile);
    }
    if (std::ssize(line) != width)
      source.fail(line, fmt::format("this row has {}, but the width is {}; correct either",
                                    counted(line.size(), "cell"), width));
    draft.end_row(line);
  }
  if (draft.rows() < height)
    source.fail(text, fmt::format("the map ends after {}, but the height is {}; correct either",
                                  counted(draft.rows(), "row"), height));
  if (!source.answer(terminals_flag))
    source.note("A MovingAI map has no goal and no rewards, so every value is 0 until you add some.");
  return "MovingAI map";
}

}  // namespace gridsweep
