#include "core/io/import_draft.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/number.hpp"
#include "core/io/text_file.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;

std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view c = take_character(text);
    if (const std::size_t end = c == "[" ? text.substr(0, 24).find_first_not_of("0123456789;") : npos;
        end != npos && text[end] == 'm' && (end > 0 || plain.ends_with('\x1b'))) {
      // Copying a colour code can spell its escape out, or lose it.
      text.remove_prefix(end + 1);
      for (const std::string_view escape : {"\x1b", "\\x1b", "\\033", "^[", "␛"})
        if (plain.ends_with(escape)) plain.resize(plain.size() - escape.size());
    } else if (c == "\r") {
      if (!text.starts_with('\n')) plain += '\n';
    } else if (c.size() == 3 && c >= "─" && c <= "╰") {
      plain += c == "─" || c == "━" || c == "═" ? '-' : c == "│" || c == "┃" || c == "║" ? '|' : '+';
    } else if (c != "\uFE0F") {  // which only asks for an emoji in colour
      plain += c;
    }
  }
  return plain;
}

std::string for_shell(std::string_view text) {
  if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == npos) return std::string(text);
  if (text.find_first_of("\"$`\\!") == npos) return fmt::format("\"{}\"", text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + '\'';
}

}  // namespace

Draft::Draft(std::string_view original, std::string_view file_name, const ImportAnswers& given)
    : text(plain_text(original)), name(file_name), answers(given), unused(given) {
  given_legend = parse_legend(answer(legend_flag).value_or(""), name);
  std::string_view rest = text;
  const auto line = counted_answer(first_line_flag, std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1));
  for (std::size_t i = 1; line && i <= *line; ++i) first_line = take_line(rest).data();
}

void Draft::ask(std::optional<std::string_view> part, ImportQuestion question) const {
  std::vector<std::string> ways;
  const auto offer = [&](std::string_view flag, const ImportQuestion::Choice& choice) {
    ways.push_back(fmt::format("{} {} ({})", flag, for_shell(choice.answer), choice.meaning));
  };
  Legend example = given_legend;
  std::ranges::copy_if(question.legend, std::back_inserter(example), &LegendEntry::is_open);
  if (example.size() > given_legend.size())
    offer(legend_flag, {format_legend(example), fmt::format("an example; the meanings are {}", legend_meanings)});
  for (const auto& choice : question.choices) offer(question.flag, choice);
  if (question.typed) offer(question.flag, *question.typed);
  const Place place{name, part ? place_of(*part, text, name).line : 0};
  const std::string message = fmt::format("ambiguous. {} Add {}", question.text, fmt::join(ways, ", or "));
  throw Ambiguity(located(place, message), std::move(question));
}

std::optional<std::string_view> Draft::answer(std::string_view flag) {
  const auto found = answers.find(flag);
  if (found == answers.end()) return {};
  unused.erase(found->first);
  return found->second;
}

std::optional<std::size_t> Draft::counted_answer(std::string_view flag, std::size_t most) {
  const auto typed = answer(flag);
  const double count = typed ? parse_number(*typed).value_or(0) : 1;
  if (typed && (count < 1 || count != std::round(count) || count > static_cast<double>(most)))
    fail({name}, fmt::format("{} is {}, but must be a whole number from 1 to {}", flag, in_quotes(*typed), most));
  return typed ? std::optional(static_cast<std::size_t>(count)) : std::nullopt;
}

std::size_t Draft::choose_grid() {
  while (first_line && taken < grids.size() && grids[taken].data() + grids[taken].size() <= first_line) ++taken;
  if (taken == grids.size())
    fail({name}, "there is no grid in it; write out rows of cells, such as S,,1 or [['S', ' ', 1]]");
  if (grids.size() == 1 || first_line) return taken;
  ImportQuestion question{std::string(first_line_flag), fmt::format("There are {} grids. Which one?", grids.size())};
  for (std::size_t i = 0; i < std::min<std::size_t>(grids.size(), 12); ++i) {
    const std::string line = line_of(grids[i]);
    if (i > 0 && line == question.choices.back().answer) fail_at(grids[i], "this is a second grid; keep only one");
    question.choices.push_back({line, "the grid on line " + line});
  }
  ask({}, question);
}

void Draft::add(std::string_view token, std::optional<double> value) {
  const std::size_t found = value ? number : std::ranges::find(symbols, token) - symbols.begin();
  if (value) {
    if (std::abs(*value) > max_reward) fail_at(token, fmt::format("a reward must be from -{0:g} to {0:g}", max_reward));
    numbers.resize(cells.size());
    numbers.push_back(*value + 0.0);  // −0 becomes 0
  } else if (found == symbols.size()) {
    const bool has_control = std::ranges::any_of(token, [](unsigned char c) { return c < ' '; });
    if (token == "..." || token.size() > 40 || has_control || repaired_utf8(token) != token)
      fail_at(token, in_quotes(token) + " is not a cell; write every cell out, as a number, a character or a word");
    if (found == 64) fail_at(token, "this is no grid, or has more than the limit of 64 different symbols");
    symbols.push_back(token);
  }
  cells.push_back(static_cast<std::uint8_t>(found));
}

void Draft::end_row(std::string_view row) {
  const std::size_t width = cells.size() - index({rows, 0});
  if (const auto why = size_problem(rows + 1, width)) fail_at(row, *why);
  if (rows > 0 && std::cmp_not_equal(width, columns))
    fail_at(row, fmt::format("this row has {}, the first {}; make them equal", counted(width, "cell"), columns));
  columns = static_cast<int>(width);
  ++rows;
}

bool Draft::has_only(std::initializer_list<std::string_view> allowed) const {
  return std::ranges::all_of(symbols, [&](auto symbol) { return std::ranges::count(allowed, lower_case(symbol)) > 0; });
}

Fields characters_of(std::string_view row) {
  Fields characters;
  while (!row.empty() && characters.size() <= max_side) characters.push_back(trimmed(take_character(row)));
  return characters;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != npos; });
}

}  // namespace gridsweep
