#include "core/io/table_markup.hpp"

#include <algorithm>
#include <array>

#include "core/io/text.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;
/// Stands for LaTeX's \\ and \begin.
constexpr char row_end = '\x1E';

/// Takes a bracketed argument from the front, if one is there on the same line, and gives its contents.
std::string_view take_argument(std::string_view& text, char open, char close) {
  if (!text.starts_with(open)) return {};
  int depth = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(text.size(), 200) && text[i] != '\n'; ++i) {
    depth += text[i] == open ? 1 : text[i] == close ? -1 : 0;
    if (depth > 0) continue;
    const std::string_view contents = text.substr(1, i - 1);
    text.remove_prefix(i + 1);
    return contents;
  }
  return {};
}

/// Takes the command that follows a backslash, and gives the text that stands for it.
std::string take_command(std::string_view& text) {
  const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(text, is_ascii_letter) - text.begin());
  const std::string_view name = text.substr(0, std::max<std::size_t>(1, letters));
  text.remove_prefix(name.size());
  if (name == "infty") return "inf";
  if (name == "#" || name == "%" || name == "\n") return std::string(name);
  if (name.ends_with("frac")) {
    const std::string top(take_argument(text, '{', '}'));
    return top + '/' + std::string(take_argument(text, '{', '}'));
  }
  take_argument(text, '[', ']');
  if (name == "begin" || name == "end") {
    const std::string_view environment = take_argument(text, '{', '}');
    take_argument(text, '[', ']');
    if (!environment.ends_with("matrix")) take_argument(text, '{', '}');
  }
  constexpr std::array<std::string_view, 7> hidden = {"cline",   "hhline", "hspace",  "phantom",
                                                      "caption", "label",  "cmidrule"};
  if (name.ends_with("color") || std::ranges::count(hidden, name) > 0) take_argument(text, '{', '}');
  return name == "\\" || name == "begin" || name == "end" ? std::string{row_end} : "";
}

Fields split(std::string_view row, char separator) {
  Sheet sheet({}, {});
  sheet.separator = separator;
  return sheet.fields(row);
}

std::vector<Fields> latex_rows(std::string_view text) {
  std::vector<Fields> rows;
  // A fragment without \\ has a row on each line.
  const char between = text.find(row_end) == npos ? '\n' : row_end;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(between, start), text.size());
    if (Fields row = split(text.substr(start, end - start), '&'); !row.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

/// From the bracket that opens the table. One in a title, as in V[s], does not.
std::size_t table_bracket(std::string_view text) {
  const std::size_t json_key = text.find("\"values\"");
  std::size_t single = npos;
  for (std::size_t at = text.find('[', json_key == npos ? 0 : json_key); at != npos; at = text.find('[', at + 1)) {
    const std::string_view after = trimmed(text.substr(at + 1, 200));
    if (after.starts_with('[')) return at;
    const std::size_t before = at == 0 ? npos : text.find_last_not_of(" \t", at - 1);
    const bool stands_first = before == npos || std::string_view("\n\r=(:").find(text[before]) != npos;
    if (single == npos && stands_first && longest_word(after.substr(0, after.find_first_of(" ,]"))) < 5) single = at;
  }
  return single;
}

std::vector<Fields> bracket_rows(std::string_view text) {
  std::vector<Fields> rows;
  int depth = 0;
  bool is_nested = false;
  std::size_t start = npos;
  for (std::size_t i = 0; i < text.size() && (!is_nested || depth != 0); ++i) {
    if ((text[i] == ']' || text[i] == ';') && start != npos) {
      const std::string_view row = trimmed(text.substr(start, i - start));
      Fields fields = split(row, row.find(',') == npos ? ' ' : ',');
      if (row.ends_with(',')) fields.pop_back();
      if (!fields.empty()) rows.push_back(std::move(fields));
      start = text[i] == ';' ? i + 1 : npos;  // MATLAB ends a row with a semicolon
    }
    if (text[i] == '[') start = i + 1;
    depth += text[i] == '[' ? 1 : text[i] == ']' ? -1 : 0;
    is_nested |= depth > 1;
  }
  return rows;
}

}  // namespace

std::string without_markup(std::string_view text) {
  constexpr std::string_view dropped = "$`{}~^<>↑→↓←↗↘↙↖○▲▶▼◀\uFEFF";
  const bool is_latex = text.find('\\') != npos;
  std::string plain;
  while (!text.empty()) {
    const bool starts_line = plain.empty() || plain.back() == '\n';
    const std::string_view c = take_character(text);
    const bool is_lone_v =
        c == "v" && (plain.empty() || !is_ascii_letter(plain.back())) && (text.empty() || !is_ascii_letter(text[0]));
    const bool is_digit = c[0] >= '0' && c[0] <= '9';
    if (c == "\\") {
      plain += take_command(text);
    } else if (c == "%" && is_latex && starts_line) {
      text.remove_prefix(std::min(text.size(), text.find('\n')));
    } else if (c == "*" && text.starts_with('*')) {
      text.remove_prefix(1);
    } else if (c == "│" || c == "┃" || c == "║") {
      plain += '|';
    } else if (c >= "─" && c <= "╿") {
      plain += '=';
    } else if (is_digit || (dropped.find(c) == npos && !is_lone_v)) {
      plain += c;
    }
  }
  return plain;
}

std::optional<std::vector<Fields>> marked_rows(std::string_view plain) {
  if (plain.find(row_end) != npos || std::ranges::count(plain, '&') > 1) return latex_rows(plain);
  if (const std::size_t bracket = table_bracket(plain); bracket != npos) return bracket_rows(plain.substr(bracket));
  return {};
}

}  // namespace gridsweep
