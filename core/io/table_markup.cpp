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
    rows.push_back(split(text.substr(start, end - start), '&'));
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

/// A list can hold every cell of a world, which is more than a row of a sheet can.
Fields items_of(std::string_view list) {
  Fields items;
  const bool has_commas = list.find(',') != npos;
  while (!trimmed(list).empty()) {
    std::string_view item = has_commas ? trimmed(list.substr(0, list.find(','))) : take_word(list);
    if (has_commas) list.remove_prefix(std::min(list.find(','), list.size() - 1) + 1);
    if (item.size() >= 2 && (item[0] == '"' || item[0] == '\'') && item.back() == item[0])
      item = trimmed(item.substr(1, item.size() - 2));
    items.push_back(item);
  }
  return items;
}

std::vector<Fields> bracket_rows(std::string_view text, bool stops_at_first) {
  std::vector<Fields> rows;
  int depth = 0;
  std::size_t start = npos;
  for (std::size_t i = 0; i < text.size() && (!stops_at_first || i == 0 || depth > 0); ++i) {
    const char c = text[i];
    if ((c == ']' || c == ';') && start != npos) {
      rows.push_back(items_of(text.substr(start, i - start)));
      start = c == ';' ? i + 1 : npos;  // MATLAB ends a row with a semicolon
    } else if (c == ']' || (depth == 0 && is_ascii_letter(c) && !rows.empty() && !rows.back().empty())) {
      rows.emplace_back();
    }
    const bool is_index = depth == 0 && i > 0 && is_ascii_letter(text[i - 1]);
    if (c == '[' && !is_index) start = i + 1;
    depth = std::max(0, depth + (c == '[' ? 1 : c == ']' ? -1 : 0));
  }
  return rows;
}

/// The length of R's label for a row or a column at the front of the text, or else 0.
std::size_t r_label_length(std::string_view text, bool starts_line) {
  const std::string_view inside = text.substr(1, text.substr(0, 9).find(']') - 1);
  const bool is_column = inside.starts_with(',');
  const std::string_view number = inside.substr(is_column, inside.size() - (is_column || inside.ends_with(',')));
  if (inside.size() > 7 || number.empty() || number.find_first_not_of("0123456789") != npos) return 0;
  const std::string_view after = text.substr(std::min(text.size(), inside.size() + 2));
  const std::size_t next = after.find_first_not_of(' ');
  const bool precedes_row =
      starts_line && next > 0 && next != npos && std::string_view("\r\n=:").find(after[next]) == npos;
  return is_column || precedes_row ? inside.size() + 2 : 0;
}

}  // namespace

std::string without_wrappers(std::string_view text) {
  std::string plain(text);
  for (const std::string_view wrapper : {"np.", "tensor("}) {
    for (std::size_t at = text.find(wrapper); at != npos; at = text.find(wrapper, at + 1)) {
      const std::string_view call = text.substr(at, 60);
      const std::size_t open = call.find('(');
      const std::size_t close = call.find(')');
      if (close == npos || open > close || call.substr(0, close).find_first_of("[,\r\n") != npos) continue;
      // The contents move to the front, so that they stay beside what comes before.
      std::string contents(call.substr(open + 1, close - open - 1));
      contents.resize(close + 1, ' ');
      plain.replace(at, contents.size(), contents);
    }
  }
  for (std::size_t at = text.find('['); at != npos; at = text.find('[', at + 1)) {
    const std::size_t before = at == 0 ? npos : text.find_last_not_of(' ', at - 1);
    const bool starts_line = before == npos || text[before] == '\n' || text[before] == '\r';
    const std::size_t length = r_label_length(text.substr(at), starts_line);
    plain.replace(at, length, length, ' ');
  }
  return plain;
}

std::string without_markup(std::string_view marked) {
  const std::string unwrapped = without_wrappers(marked);
  std::string_view text = unwrapped;
  constexpr std::string_view dropped = "$`{}~^<>↑→↓←↗↘↙↖○▲▶▼◀\uFEFF";
  const bool is_latex = text.find('\\') != npos;
  std::string plain;
  while (!text.empty()) {
    if (text[0] >= '+' && text[0] <= '9') {
      plain += text[0];
      text.remove_prefix(1);
      continue;
    }
    const bool starts_line = plain.empty() || plain.back() == '\n';
    const std::string_view c = take_character(text);
    const bool is_lone_v =
        c == "v" && (plain.empty() || !is_ascii_letter(plain.back())) && (text.empty() || !is_ascii_letter(text[0]));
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
    } else if (dropped.find(c) == npos && !is_lone_v) {
      plain += c;
    }
  }
  return plain;
}

std::optional<std::vector<Fields>> marked_rows(std::string_view plain) {
  if (plain.find(row_end) != npos || std::ranges::count(plain, '&') > 1) return latex_rows(plain);
  if (const std::size_t bracket = table_bracket(plain); bracket != npos)
    return bracket_rows(plain.substr(bracket), plain.find("\"values\"") != npos);
  return {};
}

std::optional<Fields> spread(const Fields& fields, const Model& model, State first, std::size_t cells) {
  if (fields.size() >= cells) return fields.size() == cells ? std::optional(fields) : std::nullopt;
  for (const bool with_terminals : {true, false}) {
    Fields full;
    std::size_t used = 0;
    for (State state = first; full.size() < cells && used <= fields.size(); ++state) {
      const bool has_field = model.is_state(state) && (with_terminals || model.role(state) != Role::terminal);
      full.push_back(has_field && used < fields.size() ? fields[used] : std::string_view());
      used += has_field;
    }
    if (used == fields.size()) return full;
  }
  return {};
}

std::size_t LineCounter::line_of(std::string_view part) {
  line_ += place_of(part, rest_, {}).line - 1;
  rest_.remove_prefix(part.data() - rest_.data());
  return line_;
}

}  // namespace gridsweep
