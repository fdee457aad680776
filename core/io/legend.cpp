// How a legend is written: "X=wall,-=floor,3=exit:10".
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/io/import.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

using Type = CellMeaning::Type;

constexpr std::array<std::string_view, 5> type_names = {"floor", "wall", "start", "exit", "reward"};

std::optional<CellMeaning> parse_meaning(std::string_view text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string word = lower_case(trimmed(text.substr(0, colon)));
  const bool has_reward = colon < text.size();
  if (!has_reward && (word == "goal" || word == "pit")) return CellMeaning{Type::exit, word == "goal" ? 1.0 : -1.0};
  const auto found = std::ranges::find(type_names, word);
  const auto reward = has_reward ? parse_number(text.substr(colon + 1)) : 0.0;
  if (found == type_names.end() || !reward || std::abs(*reward) > max_reward) return {};
  const CellMeaning meaning{static_cast<Type>(found - type_names.begin()), *reward + 0.0};
  return meaning.has_reward() == has_reward ? std::optional(meaning) : std::nullopt;
}

}  // namespace

Legend parse_legend(std::string_view text, std::string_view name) {
  Legend legend;
  while (!trimmed(text).empty()) {
    // A symbol can be a comma or an equals sign, so an entry ends at the first comma after its own equals sign.
    const std::string_view entry = text.substr(0, text.find(',', text.find('=', 1)));
    text.remove_prefix(std::min(text.size(), entry.size() + 1));
    const std::size_t sign = entry.rfind('=');
    const auto meaning = sign == std::string_view::npos ? std::nullopt : parse_meaning(entry.substr(sign + 1));
    if (!meaning)
      fail({name}, fmt::format("write {} as in X=wall; the meanings are {}", in_quotes(entry), legend_meanings));
    std::string symbol(trimmed(entry.substr(0, sign)));
    if (symbol == "blank") symbol.clear();
    std::erase_if(legend, [&](const LegendEntry& earlier) { return earlier.symbol == symbol; });
    legend.push_back({symbol, *meaning});
  }
  return legend;
}

std::string format_legend(const Legend& legend) {
  std::string text;
  for (const auto& [symbol, meaning, is_open] : legend) {
    text += (text.empty() ? "" : ",") + (symbol.empty() ? "blank" : symbol) + '=';
    text += type_names[static_cast<std::size_t>(meaning.type)];
    if (meaning.has_reward()) text += ':' + format_exact(meaning.reward);
  }
  return text;
}

}  // namespace gridsweep
