// Applies the legend to a draft: what each token means, and the kinds of cell that stand for the meanings.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/cell_text.hpp"
#include "core/io/import_draft.hpp"
#include "core/io/number.hpp"

namespace gridsweep {
namespace {

using Type = CellMeaning::Type;

/// Each different reward gets a kind of cell, and so a slider, while the symbols last.
constexpr std::string_view exit_symbols = "ABCDEIJKLMNOPQRTUVWXYZ";
constexpr std::string_view reward_symbols = "abcdeijklmnopqrtuvwxyz";

std::optional<CellMeaning> find_meaning(const Legend& legend, std::string_view symbol) {
  const auto found = std::ranges::find(legend, symbol, &LegendEntry::symbol);
  return found == legend.end() ? std::nullopt : std::optional(found->meaning);
}

/// Only ever shown, never applied.
CellMeaning example_for(std::string_view symbol) {
  static const Legend examples = parse_legend("x=wall,|=wall,+=wall,nan=wall,f=pit,-=floor,0=floor,1=wall,2=start", "");
  if (const auto example = find_meaning(examples, lower_case(symbol))) return *example;
  const auto number = parse_number(symbol);
  return number ? CellMeaning{Type::exit, *number} : usual_meaning(symbol).value_or(CellMeaning());
}

class LegendReader {
 public:
  LegendReader(Draft& draft, World& world)
      : draft_(draft), world_(world), map_(draft.cells.size()), is_listed_(map_.size()) {
    for (const std::uint8_t cell : draft.cells) ++counts_[cell];
    for (const LegendEntry& entry : draft.given_legend)
      if (const auto number = parse_number(entry.symbol)) codes_[*number] = entry.meaning;
  }

  Legend apply() {
    explain_symbols();
    choose_terminals();
    explain_numbers();
    place_symbols();
    place_rewards(Type::exit);
    place_rewards(Type::reward);
    if (draft_.format == ImportFormat::aima && !draft_.start && std::ranges::count(map_, start_kind) == 0)
      draft_.start = Cell{draft_.rows - 1, 0};
    if (KindId& kind = map_[draft_.index(draft_.start.value_or(Cell()))];
        draft_.start && kind != wall_kind && !world_.kinds[kind].terminal)
      world_.kinds[start_kind].on_leave = world_.kinds[std::exchange(kind, start_kind)].on_leave;
    if (draft_.format == ImportFormat::moving_ai && std::ranges::none_of(world_.kinds, &CellKind::terminal))
      draft_.notes.emplace_back("A MovingAI map has no goal until you place one.");
    world_.map = {draft_.rows, draft_.columns, std::move(map_)};
    return legend_;
  }

 private:
  bool is_number(std::size_t cell) const { return draft_.cells[cell] == Draft::number; }

  KindId add_kind(CellKind kind) {
    world_.kinds.push_back(std::move(kind));
    return static_cast<KindId>(world_.kinds.size() - 1);
  }

  std::optional<CellMeaning> given(std::string_view symbol) const { return find_meaning(draft_.given_legend, symbol); }

  /// Such a row may be a rule, or the strengths of the wind.
  bool fills_last_row(std::size_t token) const {
    const auto row = std::span(draft_.cells).last(draft_.columns);
    return draft_.rows > 1 && draft_.columns > 2 && std::ranges::count(row, token) == draft_.columns;
  }

  /// A symbol has its usual meaning only where the rest of the grid bears that out.
  std::optional<CellMeaning> fixed(std::size_t index) const {
    static const Legend terrain = parse_legend(".=floor,g=floor,s=floor,@=wall,o=wall,t=wall,w=wall", "");
    const std::string symbol = lower_case(draft_.symbols[index]);
    if (draft_.format == ImportFormat::moving_ai) return find_meaning(terrain, symbol);
    const auto usual = usual_meaning(symbol);
    if (!usual || std::ranges::count(draft_.redefined, draft_.symbols[index]) > 0) return {};
    const auto has = [&](std::string_view other) { return std::ranges::count(draft_.symbols, other) > 0; };
    const std::size_t cells = counts_[index];
    std::size_t floors = 0;
    for (std::size_t i = 0; i < draft_.symbols.size(); ++i) {
      const auto other = given(draft_.symbols[i]) ? given(draft_.symbols[i]) : usual_meaning(draft_.symbols[i]);
      if (other == CellMeaning() && lower_case(draft_.symbols[i]) != symbol) floors += counts_[i];
    }
    bool holds = usual->type != Type::exit || cells <= floors || (cells == 1 && draft_.numbers.empty());
    if (symbol == "f") holds = floors == 0 && cells > counts_[Draft::number];
    if (symbol == "w") holds = !has("#");
    if (symbol.empty()) holds = !has(".");
    if (symbol == "+" || symbol == "-" || symbol == "−")
      holds = draft_.format == ImportFormat::characters && cells <= floors && !has("|") && !fills_last_row(index);
    return holds || draft_.format == ImportFormat::lake ? usual : std::nullopt;
  }

  void explain_symbols() {
    std::vector<std::string> open;
    for (const std::string_view symbol : draft_.symbols) {
      const auto meaning = given(symbol) ? given(symbol) : fixed(legend_.size());
      const bool is_line = symbol == "-" && std::ranges::count(draft_.symbols, "|") > 0;
      legend_.push_back({std::string(symbol), meaning.value_or(example_for(is_line ? "|" : symbol)), !meaning});
      if (!meaning) open.push_back(symbol.empty() ? "a blank" : in_quotes(symbol));
    }
    if (open.empty()) return;
    const std::string text = fmt::format("What {} {} mean?", open.size() == 1 ? "does" : "do", fmt::join(open, ", "));
    draft_.ask(draft_.symbols[std::ranges::find_if(legend_, &LegendEntry::is_open) - legend_.begin()],
               {.flag = std::string(legend_flag), .text = text, .legend = legend_});
  }

  /// Whether numbers fill the grid, so that some could never be reached if all were exits.
  bool is_full_of_numbers() const {
    const auto is_walkable = [&](Cell cell) {
      if (!draft_.contains(cell) || is_number(draft_.index(cell))) return false;
      return meaning_at(draft_.index(cell)).type != Type::wall && meaning_at(draft_.index(cell)).type != Type::exit;
    };
    std::size_t walkable = 0;
    bool has_unreachable = false;
    for (int i = 0; i < std::ssize(map_); ++i) {
      const auto [r, c] = std::div(i, draft_.columns);
      const std::array<Cell, 4> neighbours = {{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}};
      walkable += is_walkable({r, c}) ? 1 : 0;
      has_unreachable |= is_number(i) && std::ranges::none_of(neighbours, is_walkable);
    }
    return has_unreachable && counts_[Draft::number] > walkable;
  }

  /// The most common number, the lowest where several tie, among the cells that the legend leaves and that pass.
  std::optional<double> most_common(const std::function<bool(std::size_t)>& passes) const {
    std::vector<double> numbers;
    for (std::size_t i = 0; i < draft_.numbers.size(); ++i)
      if (is_number(i) && !codes_.contains(draft_.numbers[i]) && passes(i)) numbers.push_back(draft_.numbers[i]);
    std::ranges::sort(numbers);
    std::pair<std::ptrdiff_t, std::optional<double>> best;
    for (auto run = numbers.begin(), end = run; run != numbers.end(); run = end) {
      end = std::upper_bound(run, numbers.end(), *run);
      if (end - run > best.first) best = {end - run, *run};
    }
    return best.second;
  }

  void choose_terminals() {
    const auto answer = draft_.answer(terminals_flag);
    usual_ = most_common([](std::size_t) { return true; });
    rule_ = answer ? lower_case(trimmed(*answer)) : draft_.terminals ? "none" : "all";
    const bool is_rule = rule_ == "all" || rule_ == "none" || rule_ == "uncommon";
    if (!is_rule && draft_.terminals.emplace(parse_cells(rule_)).empty())
      fail({draft_.name}, R"(--terminals must be uncommon, none, all, or cells as row,column such as "0,3 1,3")");
    for (const Cell cell : draft_.terminals.value_or(std::vector<Cell>())) {
      if (!draft_.contains(cell) || meaning_at(draft_.index(cell)).type == Type::wall)
        fail({draft_.name}, fmt::format("a terminal is at {}, which is {}; cells are row,column from 0 at the top left",
                                        format_cell(cell), draft_.contains(cell) ? "a wall" : "outside the grid"));
      is_listed_[draft_.index(cell)] = true;
    }
  }

  CellMeaning meaning_of(double number) const {
    if (const auto code = codes_.find(number); code != codes_.end()) return code->second;
    return {rule_ == "all" || (rule_ == "uncommon" && number != usual_) ? Type::exit : Type::reward, number};
  }

  /// A cell without a reward that is listed as terminal is a goal.
  CellMeaning meaning_at(std::size_t i) const {
    const auto meaning = is_number(i) ? meaning_of(draft_.numbers[i]) : legend_[draft_.cells[i]].meaning;
    return is_listed_[i] ? CellMeaning{Type::exit, meaning.has_reward() ? meaning.reward : 1} : meaning;
  }

  /// Adds the numbers to the legend where they are few, and asks where nothing says what they are.
  void explain_numbers() {
    constexpr std::size_t most_codes = 12;
    const bool is_said = draft_.answer(terminals_flag) || draft_.terminals || draft_.format == ImportFormat::cs188_test;
    const bool may_be_wind =
        fills_last_row(Draft::number) && std::ranges::min(std::span(draft_.numbers).last(draft_.columns)) == 0;
    const bool must_ask = !is_said && usual_ && (is_full_of_numbers() || may_be_wind);
    std::set<double> numbers;
    for (std::size_t i = 0; i < draft_.numbers.size() && numbers.size() <= most_codes; ++i)
      if (is_number(i)) numbers.insert(draft_.numbers[i]);
    const bool has_fraction = std::ranges::any_of(numbers, [](double number) { return number != std::round(number); });
    if (numbers.size() > most_codes || draft_.terminals || (must_ask && has_fraction)) numbers.clear();
    for (const double number : numbers) {
      LegendEntry& entry = legend_.emplace_back(format_exact(number), meaning_of(number));
      entry.is_open = must_ask && !codes_.contains(number);
      if (entry.is_open) entry.meaning = example_for(entry.symbol);
    }
    if (!must_ask) return;
    ImportQuestion question{std::string(terminals_flag)};
    question.text = numbers.empty() ? "The grid is full of numbers. Which cells end the episode?"
                                    : "The numbers may be codes or rewards. What does each mean?";
    question.choices = {{"uncommon", "every number other than " + format_exact(usual_.value_or(0))},
                        {"none", "no cell does"},
                        {"all", "every number is an exit"}};
    question.typed = {fmt::format("0,{}", draft_.columns - 1), "cells as row,column from 0 at the top left"};
    if (!numbers.empty()) question.legend = legend_;
    draft_.ask({}, question);
  }

  /// G and H keep their letters and names. FrozenLake pays on entering its goal.
  void place_symbols() {
    std::array<std::optional<KindId>, 256> lettered;
    for (auto [letter, kind] : {std::pair{"g", CellKind{"G", "goal", true}}, {"h", {"H", "hole", true}}}) {
      if (kind.symbol == "G") (draft_.format == ImportFormat::lake ? kind.on_enter : kind.on_leave) = 1;
      std::optional<KindId> id;
      for (std::size_t i = 0; i < draft_.symbols.size(); ++i)
        if (lower_case(legend_[i].symbol) == letter && legend_[i].meaning == usual_meaning(letter))
          lettered[i] = id = id ? *id : add_kind(kind);
    }
    for (std::size_t i = 0; i < map_.size(); ++i) {
      const Type type = meaning_at(i).type;
      has_floor_ |= type == Type::floor;
      const KindId plain = type == Type::wall ? wall_kind : type == Type::start ? start_kind : floor_kind;
      map_[i] = lettered[draft_.cells[i]].value_or(plain);
    }
  }

  const char* name_for(CellMeaning meaning) const {
    if (meaning.type != Type::exit) return meaning.reward > world_.reward.on_leave ? "bonus" : "penalty";
    return meaning.reward > 0 ? "goal" : meaning.reward < 0 ? "pit" : "exit";
  }

  void place_rewards(Type type) {
    const bool are_exits = type == Type::exit;
    const auto belongs = [&](std::size_t i) { return map_[i] == floor_kind && meaning_at(i).type == type; };
    std::set<double, std::greater<>> rewards;
    for (std::size_t i = 0; i < map_.size() && rewards.size() <= exit_symbols.size(); ++i)
      if (belongs(i)) rewards.insert(meaning_at(i).reward);
    if (rewards.size() > exit_symbols.size()) {
      const KindId kind = are_exits ? add_kind({"E", "exit", true}) : floor_kind;
      std::vector<double> extras = world_.reward.extra_on_leave.entries();
      extras.resize(map_.size());
      for (std::size_t i = 0; i < map_.size(); ++i)
        if (belongs(i)) std::tie(map_[i], extras[i]) = std::pair(kind, meaning_at(i).reward);
      world_.reward.extra_on_leave = {draft_.rows, draft_.columns, std::move(extras)};
      return;
    }
    // Where no cell is a floor, those with the most common number are.
    const std::optional<double> step_reward = are_exits || has_floor_ ? std::nullopt : most_common(belongs);
    world_.reward.on_leave = step_reward.value_or(0);
    std::map<double, KindId> kinds;
    for (const double reward : rewards) {
      CellKind kind{{(are_exits ? exit_symbols : reward_symbols)[kinds.size()]}, "", are_exits, reward};
      if (are_exits && reward > 0 && reward == *rewards.begin()) kind.symbol = "+";
      if (are_exits && reward < 0 && reward == *rewards.rbegin()) kind.symbol = "-";
      kind.name = name_for({type, reward});
      if (!are_exits || std::ranges::count_if(rewards, [&](double other) { return other * reward > 0; }) > 1 ||
          std::ranges::count(world_.kinds, kind.name, &CellKind::name) > 0)
        kind.name += ' ' + kind.symbol;
      kinds[reward] = reward == step_reward ? floor_kind : add_kind(kind);
    }
    for (std::size_t i = 0; i < map_.size(); ++i)
      if (belongs(i)) map_[i] = kinds[meaning_at(i).reward];
  }

  Draft& draft_;
  World& world_;
  std::vector<KindId> map_;
  std::vector<bool> is_listed_;
  /// The cells that have each symbol.
  std::array<std::size_t, 256> counts_{};
  /// The draft's symbols in their order, and then numbers.
  Legend legend_;
  /// The numbers that the user's legend explains. `rule_` says which others are exits.
  std::map<double, CellMeaning> codes_;
  std::string rule_;

  std::optional<double> usual_;
  bool has_floor_ = false;
};

}  // namespace

std::optional<CellMeaning> usual_meaning(std::string_view symbol) {
  static const Legend usual = parse_legend(
      "blank=floor,.=floor,#=wall,s=start,f=floor,h=exit:0,g=goal,_=floor,·=floor,w=wall,█=wall,■=wall,+=goal,-=pit,"
      "−=pit,floor=floor,empty=floor,wall=wall,none=wall,null=wall,start=start,hole=exit:0,goal=goal",
      "");
  return symbol.size() > 5 ? std::nullopt : find_meaning(usual, lower_case(symbol));
}

Legend apply_legend(Draft& draft, World& world) {
  return LegendReader(draft, world).apply();
}

}  // namespace gridsweep
