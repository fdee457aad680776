// The settings around an imported grid: which belong to it, and what they say.
#include <algorithm>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"
#include "core/io/import_draft.hpp"
#include "core/io/number.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

const std::map<std::string_view, std::vector<std::string_view>> names_by_key = {
    {"gamma", {"gamma", "γ", "discount", "discount_factor", "discount_rate"}},
    {"slip", {"slip", "noise", "slip_prob", "slippery", "is_slippery", "success_rate"}},
    {"step_reward", {"step_reward", "livingReward"}},
    {"terminals", {"terminals", "terminal", "terminal_states"}},
    {"init", {"init"}}};

std::string plain_name(std::string_view name) {
  std::string plain = lower_case(name);
  std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return plain;
}

/// Empty for an unknown name.
std::string_view key_of(std::string_view name) {
  for (const auto& [key, names] : names_by_key)
    if (std::ranges::count(names, plain_name(name), plain_name) > 0) return key;
  return {};
}

/// Why a setting with an unknown name cannot be passed over, if it cannot.
std::string doubt_about(const ImportSetting& setting) {
  const std::string name = plain_name(setting.name);
  const bool is_list = has_any(setting.value, {"[", "(", ",", " "});
  if (setting.value.find_first_of(is_list ? "0123456789" : "123456789") == npos) return {};
  for (const auto& [key, names] : names_by_key) {
    const auto meant = closest(setting.name, names).value_or("");
    if (meant.size() > 4 && name[0] == meant[0] && std::abs(std::ssize(meant) - std::ssize(setting.name)) < 2)
      return fmt::format("is not a known setting; did you mean {}?", meant);
  }
  const bool is_amount =
      has_any(name, {"reward", "cost", "penalt", "discount", "gamma", "slip", "noise", "prob", "intend"}) ||
      has_any(' ' + lower_case(setting.name), {" r_", " p_"});
  const bool is_place = has_any(name, {"wall", "obstacle", "block", "start", "goal", "term", "hole", "pit", "trap"});
  return is_amount || (is_place && is_list) ? "may be part of the world, but has no fixed meaning." : "";
}

[[noreturn]] void ask_to_ignore(Draft& draft, const ImportSetting& setting, std::string_view why) {
  const auto earlier = draft.answer(ignore_flag);
  const std::string names = fmt::format("{}{}{}", earlier.value_or(""), earlier ? "," : "", setting.name);
  const std::string text = fmt::format("{} {}", in_quotes(setting.name), why);
  draft.ask(setting.value, {std::string(ignore_flag),
                            text,
                            {{names, "go on without it; --gamma, --slip and --on-leave can give the numbers"}}});
}

/// How sure it is that a setting is the grid's own: 0 if code ties it to the grid, 1 if it is beside it, 2 if it is
/// above all grids, and 3 if there is no telling. Several grids can have their settings all above them or all below.
int rank_of(const Draft& draft, const ImportSetting& setting) {
  if (setting.is_tied || draft.grids.size() == 1) return setting.is_tied ? 0 : 1;
  const auto grids_above = [&](const ImportSetting& other) -> std::size_t {
    return std::ranges::count_if(draft.grids, [&](auto grid) { return grid.data() < other.value.data(); });
  };
  bool above = false;
  bool below = false;
  for (const ImportSetting& other : draft.settings) {
    above |= !other.is_tied && grids_above(other) == 0 && is_setting_name(other.name);
    below |= !other.is_tied && grids_above(other) == draft.grids.size() && is_setting_name(other.name);
  }
  return above == below ? 3 : grids_above(setting) == draft.taken + below ? 1 : grids_above(setting) == 0 ? 2 : 3;
}

double number_of(Draft& draft, const ImportSetting& setting) {
  const std::string name = plain_name(setting.name);
  const std::string value = lower_case(setting.value);
  if (name.ends_with("slippery") && value == "false") return 0;
  if (name.ends_with("slippery")) ask_to_ignore(draft, setting, "must be True or False.");
  const double highest = key_of(name) == "step_reward" ? max_reward : 1;
  const double lowest = highest > 1 ? -highest : 0;
  const auto number = parse_number(value.substr(0, value.size() - value.ends_with('f')));
  if (!number || *number < lowest || *number > highest)
    ask_to_ignore(draft, setting, fmt::format("must be a number from {:g} to {:g}.", lowest, highest));
  return name == "successrate" ? 1 - *number : *number;
}

/// Only GridMDP fixes how the pairs are counted, and even its users often write (row, column).
std::vector<Cell> cells_in(Draft& draft, const ImportSetting& setting) {
  const std::vector<Cell> pairs = parse_cells(setting.value);
  if (setting.value.find_first_not_of("[]() ") == npos) return {};
  // [0, 15] is more likely two states than one cell.
  if (pairs.empty() || (!has_any(setting.value, {"("}) && std::ranges::count(setting.value, '[') < 2))
    ask_to_ignore(draft, setting, "must list cells, such as (3, 2).");
  constexpr std::array ways = {"(row, column)", "(x, y), y up", "(x, y), y down", "(x, y) from 1, y up"};
  std::array<std::vector<Cell>, 4> readings;
  std::array<std::ptrdiff_t, 4> alike{};
  ImportQuestion question{std::string(terminals_flag), "How are " + in_quotes(setting.value) + " counted?"};
  for (std::size_t way = 0; way < ways.size(); ++way) {
    std::string answer;
    for (const auto [a, b] : pairs) {
      const Cell cell = std::array<Cell, 4>{{{a, b}, {draft.rows - 1 - b, a}, {b, a}, {draft.rows - b, a - 1}}}[way];
      if (!draft.contains(cell)) break;
      readings[way].push_back(cell);
      answer += fmt::format("{}{},{}", answer.empty() ? "" : " ", cell.row, cell.column);
      if (const std::size_t i = draft.index(cell); i < draft.numbers.size() && readings[way].size() < 9)
        alike[way] += std::ranges::count(draft.numbers, draft.numbers[i]);
    }
    if (readings[way].size() < pairs.size())
      readings[way].clear();
    else if (std::ranges::count(question.choices, answer, &ImportQuestion::Choice::answer) == 0)
      question.choices.push_back({answer, fmt::format("as {}", ways[way])});
  }
  // Terminals tend to have rare numbers.
  const bool is_start = key_of(setting.name) == "init";
  const bool looks_swapped = !is_start && !readings[0].empty() && 2 * alike[0] < alike[1];
  if (draft.calls_grid_mdp && !readings[1].empty() && !looks_swapped) return readings[1];
  if (question.choices.empty() || is_start) ask_to_ignore(draft, setting, "is not an (x, y) of a GridMDP's grid.");
  draft.ask(setting.value, question);
}

/// Whether the text after a name has a fraction in it, or begins as "= 1" does.
bool gives_number(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c >= '0' && c <= '9'; }, '0');
  if (has_any(text, {"0.0", "0/0"})) return true;
  std::erase_if(text, [](char c) { return c == ' ' || c == '"' || c == '\''; });
  return text.starts_with("=0") || text.starts_with(":0");
}

/// Asks about a name of the setting that has a number after it, in a sentence or in code that was not understood.
void ask_about_mentions(Draft& draft, std::string_view key, std::string_view ignored) {
  const std::string_view grid = draft.grids[draft.taken];
  const std::string_view text = draft.text;
  for (std::string_view rest :
       {text.substr(0, grid.data() - text.data()), text.substr(grid.data() + grid.size() - text.data())}) {
    for (rest = rest.substr(0, 100'000); !rest.empty();) {
      const std::string_view line = trimmed(take_line(rest));
      const std::string lower = line.starts_with('#') ? "" : lower_case(line);
      for (const std::string_view name : names_by_key.at(key)) {
        const std::size_t at = lower.find(lower_case(name));
        if (at == npos || draft.understood.contains(&line[at]) || has_any(ignored, {',' + plain_name(name) + ','}))
          continue;
        if (gives_number(lower.substr(at + name.size(), 40)))
          ask_to_ignore(draft, {line.substr(at, name.size()), line},
                        fmt::format("is unclear here; write {} = NUMBER on a line of its own.", name));
      }
    }
  }
}

std::string_view stripped(std::string_view text) {
  constexpr std::string_view filler = " \t,;|\"#=:";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(filler)));
  return trimmed(text.substr(0, text.find_last_not_of(filler) + 1));
}

}  // namespace

bool is_setting_name(std::string_view name) {
  return !key_of(name).empty();
}

void read_caption(Draft& draft, std::string_view line) {
  const std::size_t earlier = draft.settings.size();
  const std::string_view caption = stripped(line.substr(0, 1000));
  for (std::string_view rest = caption; !rest.empty() && !trimmed(line).starts_with('#');) {
    // Several can share a line, but a list of cells has commas too.
    const bool has_more = std::ranges::count(rest, '=') + std::ranges::count(rest, ':') > 1;
    const std::string_view piece = rest.substr(0, has_more ? std::min(rest.find(", "), rest.find("; ")) : npos);
    rest = stripped(rest.substr(piece.size()));
    const std::size_t split = piece.find_first_of("=:,;\t|") < npos ? piece.find_first_of("=:,;\t|") : piece.rfind(' ');
    if (split == npos) continue;
    const ImportSetting setting{stripped(piece.substr(0, split)), stripped(piece.substr(split))};
    if (usual_meaning(setting.name) != usual_meaning(setting.value)) draft.redefined.push_back(setting.name);
    // "Discount grid" and "Windy world 2" are titles, and "discount = high" is a mistake.
    const bool assigns = has_any(piece, {"=", ": (", ": ["}) || (piece[split] == ':' && !has_any(setting.value, {" "}));
    const bool is_amount =
        is_setting_name(setting.name) ? parse_number(setting.value).has_value() : has_any(setting.value, {".", "-"});
    const bool is_sentence = std::ranges::count(setting.name, ' ') > 2 || has_any(setting.name, {"("});
    if ((assigns || is_amount) && !is_sentence && (is_setting_name(setting.name) || !doubt_about(setting).empty())) {
      draft.settings.push_back(setting);
      draft.understood.insert(setting.name.data());
    }
  }
  if (draft.settings.size() > earlier || caption.empty() || draft.notes.size() > 20) return;
  const bool is_title = draft.title.empty() && draft.taken == 0 && line.data() < draft.grids[0].data();
  if (is_title) std::ranges::copy_if(caption, back_inserter(draft.title), [](unsigned char c) { return c >= ' '; });
  draft.notes.push_back(in_quotes(caption) + (is_title ? " is taken as the title." : " is taken as a remark."));
}

std::string default_note(Parameter::Field field, const World& world) {
  if (field == Parameter::Field::gamma) return fmt::format("No discount was read from it, so γ is {}.", world.gamma);
  if (field != Parameter::Field::slip) return {};
  return fmt::format("No number for the slip was read from it, so that is {}.", format_exact(world.moves.slip));
}

std::optional<double> read_settings(Draft& draft, World& world) {
  const std::string ignored = ',' + plain_name(draft.answer(ignore_flag).value_or("")) + ',';
  std::multimap<int, ImportSetting> ranked;
  std::string unused;
  for (const ImportSetting& setting : draft.settings) {
    const bool is_ignored = has_any(ignored, {',' + plain_name(setting.name) + ','});
    if (!is_ignored && is_setting_name(setting.name))
      ranked.emplace(rank_of(draft, setting), setting);
    else if (!is_ignored && !doubt_about(setting).empty())
      ask_to_ignore(draft, setting, doubt_about(setting));
    else if (unused.size() < 200)
      unused += (unused.empty() ? "" : ", ") + in_quotes(setting.name);
  }
  std::map<std::string_view, int> ranks;
  std::map<std::string_view, double> numbers;
  for (const auto& [rank, setting] : ranked) {
    const std::string_view key = key_of(setting.name);
    if (ranks.emplace(key, rank).first->second < rank || (key == "terminals" && draft.answer(terminals_flag))) continue;
    if (rank == 3) ask_to_ignore(draft, setting, "may belong to another grid.");
    if (key == "terminals")
      draft.terminals = cells_in(draft, setting);
    else if (key == "init")
      for (const Cell cell : cells_in(draft, setting)) draft.start = cell;
    else if (plain_name(setting.name).ends_with("slippery") && lower_case(setting.value) == "true")
      world.moves.slip = 2.0 / 3;
    else if (const double number = number_of(draft, setting); numbers.emplace(key, number).first->second != number)
      ask_to_ignore(draft, setting, fmt::format("was already set to {}.", numbers[key]));
  }
  for (const std::string_view key : {"gamma", "slip", "step_reward"})
    if (!ranks.contains(key)) ask_about_mentions(draft, key, ignored);
  if (!unused.empty()) draft.notes.push_back(fmt::format("Not used: {}.", unused));
  for (const auto& [key, field] : {std::pair{"gamma", Parameter::Field::gamma}, {"slip", Parameter::Field::slip}})
    numbers.contains(key) ? Parameter{field}.set(world, numbers[key])
                          : draft.notes.push_back(default_note(field, world));
  return numbers.contains("step_reward") ? std::optional(numbers["step_reward"]) : std::nullopt;
}

}  // namespace gridsweep
