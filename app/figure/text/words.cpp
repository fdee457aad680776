#include "app/figure/text/words.hpp"

#include <cmath>

#include <fmt/format.h>

namespace gridsweep {
namespace {

std::string with_sign(double value, const std::string& magnitude, bool show_plus) {
  if (std::isnan(value)) return "undefined";
  if (std::isinf(value)) return value > 0 ? "+∞" : "−∞";
  if (magnitude.find_first_of("123456789") == std::string::npos) return magnitude;
  return (value < 0 ? "−" : show_plus ? "+" : "") + magnitude;
}

/// 1.5e-07 becomes 1.5e−7.
std::string with_short_exponent(const std::string& number) {
  const std::size_t e = number.find('e');
  if (e == std::string::npos) return number;
  const int exponent = std::stoi(number.substr(e + 1));
  return fmt::format("{}e{}{}", number.substr(0, e), exponent < 0 ? "−" : "", std::abs(exponent));
}

std::string tagged(std::string_view letter, const Display& display, std::string_view tag) {
  const bool is_raised = display.notation != Notation::lower;
  if (tag.empty() || (tag == "*" && is_raised)) return fmt::format("{}{}", letter, tag);
  return fmt::format("{}{}{{{}}}", letter, tag.ends_with("π") && is_raised ? '^' : '_', tag == "*" ? "∗" : tag);
}

std::string place_words(const World& world, State state) {
  const CellKind& kind = world.kind(state);
  if (kind.name.empty()) return "cell " + kind.symbol;
  return kind.name == kind.symbol ? kind.name : "the " + kind.name;
}

}  // namespace

std::string fixed(double value, int decimals, bool show_plus) {
  const double size = std::abs(value);
  return with_sign(
      value, size >= 1e7 ? with_short_exponent(fmt::format("{:.3g}", size)) : fmt::format("{:.{}f}", size, decimals),
      show_plus);
}

std::string rounded(double value, int digits) {
  const double size = std::abs(value);
  if (size >= std::pow(10, digits - 1)) return fixed(value, 0);
  return with_sign(value, with_short_exponent(fmt::format("{:.{}g}", size, digits)), false);
}

std::string rounded_reward(double value) {
  return (value > 0 && std::isfinite(value) ? "+" : "") + rounded(value);
}

std::string in_full(double value, bool show_plus) {
  // Fifteen digits keep all that was typed, and drop what binary arithmetic adds to 1 − 0.9.
  const double size = std::abs(value);
  std::string text = with_short_exponent(fmt::format("{:.15g}", size));
  if (text == "1" && size < 1) text = fmt::format("{}", size);
  for (int denominator = 1; text.size() > 12 && denominator <= 3000; ++denominator) {
    const double numerator = std::round(size * denominator);
    if (size > 1e6 || numerator == denominator || std::abs(size - numerator / denominator) > 3e-14 * size) continue;
    text = 1000 % denominator == 0 ? fmt::format("{}", numerator / denominator)
                                   : fmt::format("{}/{}", numerator, denominator);
  }
  return with_sign(value, text, show_plus);
}

std::string bracketed(const std::string& number) {
  return number.starts_with("−") ? "(" + number + ")" : number;
}

std::string grouped(std::int64_t count) {
  return fmt::to_string(fmt::group_digits(count));
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string cell_label(const World& world, State state) {
  const Cell cell = world.map.cell(state);
  switch (world.display.labels) {
    case CellLabels::xy_from_0:
      return fmt::format("({}, {})", cell.column, world.map.rows() - 1 - cell.row);
    case CellLabels::xy_from_1:
      return fmt::format("({}, {})", cell.column + 1, world.map.rows() - cell.row);
    case CellLabels::index_from_0:
      return std::to_string(state);
    case CellLabels::index_from_1: {
      std::string label = "s";
      constexpr std::string_view subscripts = "₀₁₂₃₄₅₆₇₈₉";
      for (const char digit : std::to_string(state + 1)) label += subscripts.substr(3 * (digit - '0'), 3);
      return label;
    }
    case CellLabels::row_column:
      break;
  }
  return fmt::format("[{}, {}]", cell.row, cell.column);
}

bool counts_cells(const World& world) {
  return world.display.labels == CellLabels::index_from_0 || world.display.labels == CellLabels::index_from_1;
}

std::string as_sentence(std::string message) {
  if (message.empty()) return message;
  if (message[0] >= 'a' && message[0] <= 'z') message[0] -= 'a' - 'A';
  return message.ends_with('.') ? message : message + '.';
}

std::string lane_letter(std::size_t lane) {
  return {static_cast<char>('A' + lane)};
}

std::string v_symbol(const Display& display, std::string_view tag) {
  return tagged(display.notation == Notation::lower     ? "v"
                : display.notation == Notation::utility ? "U"
                                                        : "V",
                display, tag);
}

std::string q_symbol(const Display& display, std::string_view tag) {
  return tagged(display.notation == Notation::lower ? "q" : "Q", display, tag);
}

std::string outcome_words(const Model& model, State from, const Outcome& outcome) {
  const World& world = model.world();
  if (outcome.next == episode_end) return "the episode ends";
  if (model.role(from) == Role::jump) return "jumps to " + cell_label(world, outcome.next);

  const bool slipped = outcome.slip != Slip::none;
  const bool is_windy = model.wind(world.map.cell(from).column) != 0;
  std::string words;
  if (outcome.stopped_by != Obstacle::none)
    words = fmt::format("{} into the {}", slipped ? "slips" : "bumps",
                        outcome.stopped_by == Obstacle::wall ? "wall" : "edge");
  else if (world.map[outcome.entered] > start_kind && outcome.entered != from)
    words = fmt::format("{} into {}", slipped ? "slips" : "goes", place_words(world, outcome.entered));
  else if (outcome.direction == Action::stay)
    words = slipped ? "slips and stays" : "stays";
  else
    words = fmt::format("{} {}", slipped ? "slips" : "goes", action_names[outcome.direction]);
  if (is_windy) words += outcome.gust > 0 ? ", gust" : outcome.gust < 0 ? ", lull" : ", wind";
  return words;
}

}  // namespace gridsweep
