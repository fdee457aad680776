// Collecting a draft. import_meaning.cpp turns it into a World.
#include "core/io/import_draft.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "core/io/number.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

constexpr std::array<std::pair<std::string_view, Tile>, 20> tile_words = {
    {{"", Tile::floor},      {".", Tile::floor}, {"_", Tile::floor},   {"·", Tile::floor},   {"floor", Tile::floor},
     {"empty", Tile::floor}, {"#", Tile::wall},  {"w", Tile::wall},    {"wall", Tile::wall}, {"none", Tile::wall},
     {"null", Tile::wall},   {"█", Tile::wall},  {"■", Tile::wall},    {"s", Tile::start},   {"start", Tile::start},
     {"f", Tile::ice},       {"h", Tile::hole},  {"hole", Tile::hole}, {"g", Tile::goal},    {"goal", Tile::goal}}};

enum class Setting : std::uint8_t { gamma, slip, step_reward, is_slippery, success_rate };

constexpr std::array<std::pair<std::string_view, Setting>, 10> setting_words = {
    {{"gamma", Setting::gamma},
     {"γ", Setting::gamma},
     {"discount", Setting::gamma},
     {"discount_factor", Setting::gamma},
     {"noise", Setting::slip},
     {"slip", Setting::slip},
     {"livingReward", Setting::step_reward},
     {"step_reward", Setting::step_reward},
     {"is_slippery", Setting::is_slippery},
     {"success_rate", Setting::success_rate}}};

std::string plain_key(std::string_view key) {
  std::string plain = lower_case(key);
  std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return plain;
}

template <class Table>
std::optional<std::string_view> closest_in(const Table& table, std::string_view word) {
  std::vector<std::string_view> words;
  for (const auto& entry : table)
    if (entry.first.size() > 3) words.push_back(entry.first);
  return closest(word, words);
}

}  // namespace

std::optional<Tile> tile_named(std::string_view word) {
  if (word.size() > 5) return {};
  const std::string lower = lower_case(word);
  for (const auto& [name, tile] : tile_words)
    if (name == lower) return tile;
  return {};
}

std::optional<std::string_view> misspelt_tile(std::string_view word) {
  return closest_in(tile_words, word);
}

std::string why_not_a_cell(std::string_view word) {
  const auto meant = misspelt_tile(word);
  return fmt::format("{} is not a cell; {}", in_quotes(word),
                     meant ? fmt::format("did you mean {}?", *meant)
                           : "write a finite number, # for a wall, S for the start, or . for a floor.");
}

std::optional<std::string_view> misspelt_setting(std::string_view key) {
  return closest_in(setting_words, key);
}

void Draft::add(Tile tile) {
  tiles_.push_back(tile);
  ++counts_[static_cast<std::size_t>(tile)];
}

void Draft::add(double reward, std::string_view where) {
  if (std::abs(reward) > max_reward)
    source_.fail(where, fmt::format("a reward must be from {:g} to {:g}", -max_reward, max_reward));
  rewards_.resize(tiles_.size());
  rewards_.push_back(reward + 0.0);  // −0 becomes 0
  add(Tile::number);
}

void Draft::add(std::string_view word) {
  if (const auto tile = tile_named(word)) {
    add(*tile);
  } else if (const auto number = parse_number(word)) {
    add(*number, word);
  } else {
    source_.fail(word, why_not_a_cell(word));
  }
}

void Draft::end_row(std::string_view where) {
  const std::size_t width = tiles_.size() - index({rows_, 0});
  if (const auto why = size_problem(rows_ + 1, width)) source_.fail(where, *why);
  if (rows_ > 0 && std::cmp_not_equal(width, columns_)) {
    source_.fail(where, fmt::format("this row has {}, but the first row has {}; make every row the same length",
                                    counted(width, "cell"), columns_));
  }
  columns_ = static_cast<int>(width);
  ++rows_;
}

bool Draft::set(std::string_view key, std::string_view value) {
  const std::string plain = plain_key(key);
  const auto found = std::ranges::find(setting_words, plain, [](const auto& entry) { return plain_key(entry.first); });
  if (found == setting_words.end()) return false;

  const auto number = [&](double lowest, double highest) {
    const auto parsed = parse_number(value);
    if (!parsed || *parsed < lowest || *parsed > highest)
      source_.fail(value, fmt::format("{} is {}, but must be a number from {:g} to {:g}", key, in_quotes(value), lowest,
                                      highest));
    return *parsed;
  };
  const auto keep = [&](std::optional<double>& setting, double given) {
    if (setting && *setting != given)
      source_.fail(value, fmt::format("{} was already set to {}; keep one of the two", key, *setting));
    setting = given;
  };
  switch (found->second) {
    case Setting::gamma:
      keep(gamma_, number(0, 1));
      break;
    case Setting::slip:
      keep(slip_, number(0, 1));
      break;
    case Setting::step_reward:
      keep(step_reward_, number(-max_reward, max_reward));
      break;
    case Setting::success_rate:
      keep(slip_, 1 - number(0, 1));
      break;
    case Setting::is_slippery:
      if (lower_case(value) == "false")
        keep(slip_, 0);
      else if (lower_case(value) != "true")
        source_.fail(value, fmt::format("{} must be True or False", key));
  }
  return true;
}

void Draft::add_caption(std::string_view line) {
  const auto is_filler = [](char c) { return std::string_view(" \t,;|\"#=:").find(c) != std::string_view::npos; };
  const auto stripped = [&](std::string_view text) {
    while (!text.empty() && is_filler(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_filler(text.back())) text.remove_suffix(1);
    return trimmed(text);
  };
  const std::string_view caption = stripped(line);
  if (caption.empty()) return;
  std::size_t split = caption.find_first_of("=:,;\t");
  if (split == std::string_view::npos) split = caption.rfind(' ');
  if (split != std::string_view::npos && trimmed(line).front() != '#') {
    const std::string_view key = stripped(caption.substr(0, split));
    const std::string_view value = stripped(caption.substr(split));
    // "Discount grid" is a title, and "discount = high" a mistake.
    const bool assigns = caption[split] == '=' || (caption[split] == ':' && value.find(' ') == std::string_view::npos);
    if ((assigns || parse_number(value)) && set(key, value)) return;
    if (const auto meant = misspelt_setting(key); meant && assigns)
      source_.fail(key, fmt::format("unknown setting {}; did you mean {}?", in_quotes(key), *meant));
  }
  const bool is_title = title_.empty() && rows_ == 0;
  if (is_title) title_ = caption;
  source_.note(
      fmt::format("{} is taken as {}, not as cells.", in_quotes(caption), is_title ? "the title" : "a remark"));
}

}  // namespace gridsweep
