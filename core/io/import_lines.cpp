// Finds the rectangle of tokens in lines of text: a spreadsheet, a drawn table, or a map with a character per cell.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"
#include "core/io/import_draft.hpp"
#include "core/io/number.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

/// Leaves out the signs, blocks and emoji that maps are drawn with.
bool is_letter(std::string_view c) {
  return !c.empty() && (is_ascii_letter(c[0]) || (c >= "À" && c < "\u2000") || (c >= "\u3040" && c < "\uE000"));
}

bool is_number(std::string_view token) {
  return parse_number(token) || parse_grouped_number(token);
}

bool is_word(std::string_view token) {
  return !is_symbol(token) && (longest_word(token) > 1 || (is_letter(token) && token.size() < 4));
}

/// Whether the text is mostly letters, and more different ones than a row of a map is likely to have.
bool is_prose(std::string_view text) {
  std::set<std::string> unknown;
  int balance = 0;
  for (const std::string_view c : characters_of(text.substr(0, 200))) {
    if (!c.empty()) balance += is_letter(c) ? 1 : -1;
    if (is_letter(c) && !usual_meaning(c)) unknown.insert(lower_case(c));
  }
  return unknown.size() > 2 && balance > 0 && text.find_first_of(" aeiou") != npos;
}

/// As in "gamma 0.9" or "size: 3 4".
bool names_something(std::string_view line) {
  line = trimmed(line).substr(0, 200);
  const std::string_view name = line.substr(0, line.find_first_of("=:,;\t|"));
  const bool assigns = name.size() == line.find_first_of("=:") && longest_word(name) > 2 && has_any(line, {" "});
  return assigns || is_setting_name(name) || is_setting_name(line.substr(0, line.find(' ')));
}

bool is_underline(std::string_view line) {
  return line.size() > 2 && line.find_first_not_of(line[0]) == npos;
}

/// Labels such as "row 1" and "row 2" have the same stem.
std::string_view stem(std::string_view token) {
  return is_letter(token) ? token.substr(0, token.find_last_not_of(digits) + 1) : token;
}

/// The mark in a number such as 1,000 or 2.500, which may be a decimal mark or group thousands. Else 0.
char doubtful_mark(std::string_view field) {
  const char mark = field.size() < 5 ? '\0' : field[field.size() - 4];
  return (mark == ',' || mark == '.') && parse_grouped_number(field) && parse_number(field) ? mark : 0;
}

enum class Use : std::uint8_t { gap, caption, doubtful, row };

struct Line {
  std::string_view text;
  /// The number of tokens, and the first of them, which are enough to judge the line by.
  std::size_t width = 0;
  Fields head;
  bool follows_rule = false;
  Use use = Use::gap;

  bool is_blank() const { return text.find_first_not_of(" \t,;|\"") == npos; }
  bool is_comment() const { return trimmed(text).starts_with("# ") || trimmed(text).starts_with("//"); }
};

using Rows = std::vector<Line*>;

class LineReader {
 public:
  LineReader(Draft& draft, std::string_view text)
      : draft_(draft), text_(text), sheet_(text, [this](auto token) { return looks_like_cell(token); }) {}

  void read() {
    if (sheet_.is_cut) draft_.fail_at(sheet_.lines.back(), size_problem(sheet_.lines.size(), 1).value_or(""));
    const std::optional<Cell> size = take_moving_ai_header();
    is_drawn_ = size || is_drawn();
    draft_.format = size ? ImportFormat::moving_ai : is_drawn_ ? ImportFormat::characters : ImportFormat::sheet;
    split_lines();
    judge_lines();
    choose_rows();
    if (!is_drawn_) draft_.answer(decimal_mark_flag);
    const std::size_t label_columns = is_drawn_ ? 0 : skip_labels();
    if (!draft_.first_line && rows_.size() > 1) settle_first_line();
    const std::size_t first = draft_.counted_answer(first_column_flag, rows_[0]->width).value_or(label_columns + 1);
    for (const Line* line : rows_) {
      const Fields all = tokens(line->text);
      for (std::size_t i = first - 1; i < all.size(); ++i)
        draft_.add(all[i], is_drawn_ ? std::nullopt : number_in(all[i]));
      draft_.end_row(line->text);
    }
    if (size && *size != Cell{draft_.rows, draft_.columns})
      draft_.fail_at(text_, fmt::format("the height is {} and the width {}, unlike the map", size->row, size->column));
    for (const Line& line : lines_)
      if (line.use == Use::caption) read_caption(draft_, line.text);
  }

 private:
  bool is_cell(std::string_view token) const {
    return usual_meaning(token) || std::ranges::count(draft_.given_legend, token, &LegendEntry::symbol) > 0;
  }

  /// For choosing the separator, a single character counts too, and so does a word that keeps coming.
  bool looks_like_cell(std::string_view token) const {
    if (is_cell(token) || is_number(token) || (is_symbol(token) && !has_any(",;|", {token}))) return true;
    const std::string_view start = text_.substr(0, 2000);
    const bool recurs = start.find(token, start.find(token) + 1) < start.rfind(token);
    return recurs && longest_word(token) == std::ssize(token) && is_prose(token);
  }

  /// Takes "type octile", "height 3", "width 5" and "map", and gives the size that they state.
  std::optional<Cell> take_moving_ai_header() {
    std::map<std::string, int> sizes;
    for (std::string_view rest = text_.substr(0, 1000); !rest.empty();) {
      std::string_view line = take_filled_line(rest);
      if (names_something(line)) lines_.push_back({.text = line});
      const std::string key = lower_case(take_word(line));
      sizes[key] = static_cast<int>(std::clamp(parse_number(line).value_or(0), 0.0, 1e9));
      if (key != "map" || !line.empty() || !sizes.contains("height") || !sizes.contains("width")) continue;
      text_.remove_prefix(rest.data() - text_.data());
      return Cell{sizes["height"], sizes["width"]};
    }
    lines_.clear();
    return {};
  }

  /// Whether more lines look like a run of characters than like separated cells.
  bool is_drawn() const {
    std::array<int, 2> votes{};
    std::set<std::size_t> lengths;
    for (const std::string_view whole : std::span(sheet_.lines).first(std::min<std::size_t>(sheet_.lines.size(), 50))) {
      const std::string_view line = trimmed(whole.substr(0, 400));
      // A gap in a line of boxes makes it a maze, whose walls are drawn too.
      if (line.find_first_not_of("+-| ") == npos && has_any(line, {"+  "}) && has_any(text_.substr(0, 2000), {"+-"}))
        return true;
      const Fields fields = sheet_.fields(line);
      const auto cells = std::ranges::count_if(fields, [&](auto field) { return looks_like_cell(field); });
      const bool is_solid =
          2 * cells <= std::ssize(fields) || (line.size() > 2 && line.find_first_not_of(digits) == npos);
      if (fields.empty() || names_something(line) || (is_solid && is_prose(line))) continue;
      ++votes[is_solid];
      lengths.insert(characters_of(line).size());
    }
    return votes[1] > votes[0] ||
           (sheet_.separator == ' ' ? votes[1] > 0 && lengths.size() == 1 : is_cell({&sheet_.separator, 1}));
  }

  Fields tokens(std::string_view line) const { return is_drawn_ ? characters_of(line) : sheet_.fields(line); }

  /// The lines of a map, without indentation or the quotes of the list that they came from.
  Fields drawn_lines() const {
    Fields lines;
    std::set<std::size_t> lengths;
    std::set<std::size_t> indents;
    for (std::string_view rest = text_; !trimmed(rest).empty();) {
      const std::string_view line = take_line(rest);
      if (!line.empty() || (!lines.empty() && !lines.back().empty())) lines.push_back(line);
      if (lines.size() > 3 * max_side) draft_.fail_at(line, size_problem(lines.size(), 1).value_or(""));
      if (trimmed(line).empty() || is_prose(line)) continue;
      lengths.insert(characters_of(line).size());
      indents.insert(line.find_first_not_of(' '));
    }
    // Spaces at the ends are floors where they square the map off.
    if (lengths.size() == 1 && indents.size() > 1) return lines;
    for (std::string_view& line : lines) {
      line = trimmed(line);
      if (line.starts_with("- \"") || line.starts_with("- '")) line.remove_prefix(2);
      if (line.find_first_of("\"'") == 0 && line.find(line[0], 1) == line.find_last_not_of(','))
        line = line.substr(1, line.rfind(line[0]) - 1);
    }
    return lines;
  }

  void split_lines() {
    bool follows_rule = false;
    for (const std::string_view text : is_drawn_ ? drawn_lines() : sheet_.lines) {
      const Fields all = tokens(text);
      const Fields head(all.begin(), all.begin() + std::min<std::size_t>(all.size(), 32));
      if (!all.empty() || trimmed(text).empty()) lines_.push_back({text, all.size(), head, follows_rule});
      follows_rule = all.empty() && !trimmed(text).empty();
    }
  }

  void judge_lines() {
    std::map<std::size_t, std::size_t> votes;
    for (const Line& line : lines_) {
      if (names_something(line.text) || line.text.data() < draft_.first_line || (is_drawn_ && is_prose(line.text)))
        continue;
      votes[line.width] += std::ranges::count_if(line.head, [&](auto token) { return looks_like_cell(token); });
      if (votes[line.width] > votes[width_]) width_ = line.width;
    }
    for (const Line& line : lines_)
      for (const std::string_view token : line.head)
        if (line.width == width_) lines_with_[stem(token)].insert(&line);
    for (Line& line : lines_) line.use = trimmed(line.text).empty() && line.width == 0 ? Use::gap : use_of(line);
  }

  /// A line is a caption only if it cannot be a row, nor a row with a cell too many or too few.
  Use use_of(const Line& line) {
    const std::string_view text = trimmed(line.text).substr(0, 200);
    const bool is_spaced = is_drawn_ || sheet_.separator == ' ';
    const bool in_sentence = is_drawn_ && is_prose(text);
    // Cells are tokens that are known, or that other rows have too.
    std::size_t cells = 0;
    std::size_t words = 0;
    std::size_t run = 0;
    for (const std::string_view token :
         std::span(line.head).subspan(line.is_comment() && line.width > 0 && line.head[0] == "#")) {
      const bool is_known = (is_cell(token) && !(in_sentence && token >= "a")) || (!is_drawn_ && is_number(token));
      const bool fits = !token.empty() && (is_known || lines_with_[stem(token)].size() > (line.width == width_));
      cells += fits;
      words += !fits && (is_drawn_ ? is_letter(token) : is_word(token));
      run = fits ? run + 1 : 0;
      if (run == width_ && width_ > 1 && line.width > width_ && !line.is_comment()) return Use::row;
    }
    if (names_something(text) || (line.width != width_ && has_any(text, {": ", " = "}))) return Use::caption;
    if (line.width != width_) {
      const bool has_few_cells = is_spaced ? words + line.is_comment() >= cells + is_drawn_ : cells == 0;
      return (is_underline(text) ? cells + words == 0 : words > 0 && has_few_cells) ? Use::caption : Use::row;
    }
    if (words <= 2 * cells || is_drawn_ != in_sentence) return Use::row;
    const bool is_phrase = is_spaced && !is_drawn_ ? has_any(text, {", ", ": "}) : is_drawn_ && text[0] < 'a';
    const bool is_under_row = &line != lines_.data() && (&line - 1)->use == Use::row && !(&line - 1)->is_blank();
    const bool is_title = !is_under_row && (is_phrase || has_any(line.head[0], {" "}));
    return cells == 0 && (is_title || line.is_comment()) ? Use::caption : Use::doubtful;
  }

  /// Whether a blank line or a comment parts two grids, and does not merely stand between two rows.
  static bool are_two_grids(const Rows& above, const Rows& below) {
    const auto has_start = [](const Line* line) { return std::ranges::count(line->head, "S") > 0; };
    const int starts = std::ranges::any_of(above, has_start) + std::ranges::any_of(below, has_start);
    const bool are_twins = above.size() == below.size() && (above.size() > 2 || starts == 0);
    return above.size() > 1 && below.size() > 1 && (above.back()->width != below[0]->width || starts == 2 || are_twins);
  }

  void choose_rows() {
    std::vector<Rows> grids;
    bool follows_title = true;
    for (auto line = lines_.begin(); line != lines_.end();) {
      Rows run;
      for (; line != lines_.end() && line->use >= Use::doubtful; ++line) run.push_back(&*line);
      const bool meets_title = line != lines_.end() && line->use == Use::caption && !line->is_comment();
      // Words, and the empty rows of a sheet above its title, are no grid.
      const auto is_no_row = [&](Line* row) { return row->use == Use::doubtful || (grids.empty() && row->is_blank()); };
      if (meets_title && follows_title && std::ranges::all_of(run, is_no_row))
        for (Line* row : std::exchange(run, {})) row->use = Use::caption;
      if (!run.empty() && (std::exchange(follows_title, false) || are_two_grids(grids.back(), run)))
        grids.emplace_back();
      if (!run.empty()) grids.back().insert(grids.back().end(), run.begin(), run.end());
      follows_title |= meets_title;
      if (line != lines_.end()) ++line;
    }
    // In code, the grid has been chosen already.
    const bool is_in_code = !draft_.grids.empty();
    if (is_in_code && grids.size() != 1) draft_.fail_at(text_, "this string must hold one grid");
    for (const Rows& rows : is_in_code ? std::vector<Rows>() : grids)
      draft_.grids.emplace_back(rows[0]->text.data(), rows.back()->text.data() + rows.back()->text.size());
    rows_ = grids[is_in_code ? 0 : draft_.choose_grid()];
    while (rows_.size() > 1 && rows_[0]->text.data() < draft_.first_line) rows_.erase(rows_.begin());
    if (const auto why = size_problem(rows_.size(), 1)) draft_.fail_at(rows_.back()->text, *why);
    const auto under_rule = [](const Line* line) { return line->follows_rule; };
    if (under_rule(rows_[0]) && std::ranges::count_if(rows_, under_rule) > 1 && !under_rule(rows_[1]))
      draft_.fail_at(rows_[1]->text, "this is a second line in a row of boxes; draw each row on one line");
  }

  /// Whether the tokens count up or down, as 1, 2, 3 and A, B, C do, or are names such as "row 1", "row 2".
  bool count_along(const Fields& tokens) const {
    const auto is_name = [&](auto token) { return stem(token) != token && stem(token) == stem(tokens[0]); };
    return tokens.size() > 1 && tokens[0] != tokens[1] && (are_labels(tokens) || std::ranges::all_of(tokens, is_name));
  }

  void skip(Line* line, std::string_view as) {
    draft_.notes.push_back(fmt::format("Line {} is taken as {}.", draft_.line_of(line->text), as));
    std::erase(rows_, line);
  }

  /// Skips a row of column labels, and gives the number of columns that hold row labels.
  std::size_t skip_labels() {
    const auto side = [&](const Line* except) {
      Fields firsts;
      for (const Line* line : rows_)
        if (line != except) firsts.push_back(line->head[0]);
      return firsts;
    };
    for (Line* edge : {rows_.front(), rows_.back()}) {
      Fields head = tokens(edge->text);
      if (head.size() == width_ && !is_number(head[0]) && (head[0].empty() || !is_cell(head[0])))
        head.erase(head.begin());
      if (head.size() + 1 != width_ || !count_along(head) || !count_along(side(edge))) continue;
      skip(edge, "the columns' labels, and the first column as the rows'");
      return 1;
    }
    const Fields& head = rows_[0]->head;
    if (!draft_.first_line && rows_.size() > 1 && head.size() > 2 && count_along(head) && !is_cell(head[0])) {
      if (head[0] < head[1]) rows_[0]->use = Use::doubtful;
      if (!is_number(head[0])) skip(rows_[0], "the columns' labels");
    }
    if (rows_.size() < 3 || width_ < 2 || !count_along(side(nullptr)) || draft_.answer(first_column_flag)) return 0;
    draft_.ask({}, {std::string(first_column_flag), "Is the first column labels?", {{"1", "no"}, {"2", "yes"}}});
  }

  /// Skips a line such as "4,5" that gives the size, and asks about other lines that may not be rows.
  void settle_first_line() {
    const Cell size{static_cast<int>(rows_.size()) - 1, static_cast<int>(rows_[1]->width)};
    const std::vector<Cell> stated = parse_cells(rows_[0]->text.substr(0, 20));
    if (stated == std::vector{size} || stated == std::vector{Cell{size.column, size.row}})
      rows_[0]->use = Use::doubtful;
    if (rows_[0]->use == Use::doubtful && stated.size() == 1 && (is_drawn_ || size.column != 2))
      skip(rows_[0], "the grid's size");
    // A row of separators is floor, unless it is directly under a title, or heads a Markdown table.
    const Line* above = rows_[0] == lines_.data() ? nullptr : rows_[0] - 1;
    const bool may_be_empty = rows_[0]->use == Use::doubtful || (rows_.size() > 1 && rows_[1]->follows_rule) ||
                              (above && above->use == Use::caption && !above->is_comment());
    const auto sure = std::ranges::find_if(rows_, [&](const Line* line) {
      return line->use == Use::row && (!may_be_empty || !line->is_blank() || line->follows_rule);
    });
    if (sure == rows_.begin() || sure == rows_.end()) return;
    ImportQuestion question{std::string(first_line_flag), "Is " + in_quotes(rows_[0]->text) + " a row of cells?"};
    for (const Line* line : std::set{rows_[0], rows_[1], *sure}) {
      const std::string number = draft_.line_of(line->text);
      question.choices.push_back({number, (line == rows_[0] ? "yes" : "no") + (", the grid begins on line " + number)});
    }
    draft_.ask(rows_[0]->text, question);
  }

  std::optional<double> number_in(std::string_view token) {
    if (std::ranges::count(draft_.symbols, token) > 0) return {};
    const char mark = doubtful_mark(token);
    const auto plain = mark == 0 || mark == decimal_mark(token, mark) ? parse_number(token) : std::nullopt;
    return plain ? plain : parse_grouped_number(token);
  }

  /// The sheet's other numbers may show it. Semicolons go with decimal commas, and other separators with points.
  char decimal_mark(std::string_view doubtful, char mark) {
    const auto answer = draft_.answer(decimal_mark_flag);
    if (answer == "point" || answer == "comma") return answer == "point" ? '.' : ',';
    for (std::size_t i = 0; i < rows_.size() && decimal_mark_ == 0; ++i) {
      for (const std::string_view token : tokens(rows_[i]->text)) {
        const std::size_t at = token.find_first_of(".,");
        if (at != npos && doubtful_mark(token) == 0 && parse_number(token)) decimal_mark_ = token[at];
      }
    }
    if (decimal_mark_ == 0 && (mark == ',') == (sheet_.separator == ';')) decimal_mark_ = mark;
    if (decimal_mark_ != 0 && !answer) return decimal_mark_;
    const auto way = [&](char decimal) { return (decimal == mark ? parse_number : parse_grouped_number)(doubtful); };
    ImportQuestion question{std::string(decimal_mark_flag), fmt::format("Which is the decimal mark in {}?", doubtful)};
    question.choices = {{"point", format_exact(way('.').value_or(0))}, {"comma", format_exact(way(',').value_or(0))}};
    draft_.ask(doubtful, question);
  }

  Draft& draft_;
  std::string_view text_;
  Sheet sheet_;
  /// Whether each character is a cell.
  bool is_drawn_ = false;
  std::vector<Line> lines_;
  /// The usual number of tokens in a line, and the lines of that width that have each token.
  std::size_t width_ = 0;
  std::map<std::string_view, std::set<const Line*>> lines_with_;
  Rows rows_;
  char decimal_mark_ = 0;
};

}  // namespace

void find_in_lines(Draft& draft, std::string_view text) {
  LineReader(draft, text).read();
}

}  // namespace gridsweep
