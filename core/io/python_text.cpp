#include "core/io/python_text.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";
constexpr int max_depth = 16;
constexpr std::size_t max_bindings = 5000;

/// The length of the string at the front, or 0. A quote that its line does not close is an apostrophe.
std::size_t string_length(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'') return 0;
  if (text.starts_with(std::string(3, text[0]))) return std::min(text.find(text.substr(0, 3), 3), text.size() - 3) + 3;
  for (std::size_t i = 1; i < text.size() && text[i] != '\n'; ++i)
    if (text[i] == text[0]) return i + 1;
  return 0;
}

/// The length of the comment at `at`, or 0. After a value, // is Python's division.
std::size_t comment_length(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("#define")) return 7;
  if (rest.starts_with("/*")) return std::min(rest.find("*/"), rest.size() - 2) + 2;
  const std::string_view before = rest.starts_with("//") ? text.substr(0, at) : "x";
  const bool is_comment = rest[0] == '#' || before.find_last_not_of(' ') == before.find_last_of("\n\t,;[]{}\"'");
  return is_comment ? std::min(rest.find('\n'), rest.size()) : 0;
}

void tidy(std::string& text) {
  // The padding goes outside the string.
  for (const auto& [curly, straight] :
       {std::pair{"‘", "  '"}, {"’", "'  "}, {"“", "  \""}, {"”", "\"  "}, {"\u00A0", "  "}})
    for (std::size_t at = text.find(curly); at != npos; at = text.find(curly, at))
      std::ranges::copy(std::string_view(straight), &text[at]);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (const std::size_t length = string_length(std::string_view(text).substr(i)))
      i += length - 1;
    else
      std::replace_if(&text[i], &text[i] + comment_length(text, i), [](char c) { return c != '\n'; }, ' ');
  }
}

std::string_view joined(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

/// Without what it is a member of: `self.noise` is `noise`.
std::string_view own_name(std::string_view token) {
  return PythonText::string_in(token).value_or(token.substr(token.rfind('.') + 1));
}

}  // namespace

PythonText::PythonText(Draft& draft) : draft_(draft) {
  tidy(draft.text);
  scan(draft.text, {}, 0);
}

std::optional<std::string_view> PythonText::string_in(std::string_view value) {
  if (value.starts_with('b')) value.remove_prefix(1);
  if (value.empty() || string_length(value) != value.size()) return {};
  const std::size_t quotes = value.size() >= 6 && value[1] == value[0] ? 3 : 1;
  return value.substr(quotes, value.size() - 2 * quotes);
}

// A token is a whole bracket, a string, a word, or one of , ; = : and the line break. Empty at the end.
std::string_view PythonText::take_token(std::string_view& text) const {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\\")));
  if (text.empty()) return text;
  std::size_t end = 0;
  if (openers.find(text[0]) != npos) {
    std::string awaited;
    do {
      if (end == text.size())
        draft_.fail_at(text, fmt::format("this {} is never closed; add the missing {}", text[0], awaited.back()));
      const char c = text[end];
      if (c == '[' || c == '(' || c == '{') awaited += closers[openers.find(c)];
      if (c == ']' || c == ')' || c == '}') {
        if (c != awaited.back())
          draft_.fail_at(text.substr(end), fmt::format("this {} comes where {} is needed", c, awaited.back()));
        awaited.pop_back();
      }
      end += std::max<std::size_t>(1, string_length(text.substr(end)));
    } while (!awaited.empty());
  } else if (closers.find(text[0]) != npos && text[0] != ')') {  // a title may well say "a)"
    draft_.fail_at(text, fmt::format("this {} closes nothing; remove it, or add the bracket that opens it", text[0]));
  } else {
    const std::size_t prefix = text.size() > 1 && text[0] == 'b' ? 1 : 0;
    const std::size_t length = string_length(text.substr(prefix));
    end = length > 0 ? prefix + length : std::clamp<std::size_t>(text.find_first_of(" \t\n,;=:[](){}"), 1, text.size());
  }
  const std::string_view token = text.substr(0, end);
  text.remove_prefix(end);
  return token;
}

std::vector<std::string_view> PythonText::items(std::string_view list) const {
  std::string_view rest = inside(list);
  std::vector<std::string_view> items;
  bool after_comma = true;
  for (auto token = take_token(rest); !token.empty() && items.size() <= max_side; token = take_token(rest)) {
    token = trimmed(token);
    if (token.empty()) continue;
    if (token == "," && after_comma) draft_.fail_at(token, "there is nothing before this comma; write ' ' for a floor");
    const bool continues = !after_comma && (items.back() == "-" || items.back() == "+" || items.back().ends_with('/') ||
                                            token.starts_with('/'));
    after_comma = token == ",";
    if (!after_comma && continues) items.back() = joined(items.back(), token);
    if (!after_comma && !continues) items.push_back(token);
  }
  return items;
}

// NOLINTBEGIN(misc-no-recursion): calls nest, and max_depth bounds them
void PythonText::scan(std::string_view text, const Binding& outer, int depth) {
  if (depth > max_depth) draft_.fail_at(text, "the brackets nest too deeply; paste only the grid and its settings");
  std::vector<std::string_view> tokens;
  // The names of `a, b = 1, 2` that still wait for their values, and the sign once it has come.
  std::deque<std::string_view> names;
  std::string_view sign;
  for (bool more = true; more;) {
    const std::string_view token = take_token(text);
    more = !token.empty();
    if (more && token != "," && token != ";" && token != "\n") {
      if (!trimmed(token).empty()) tokens.push_back(trimmed(token));
    } else if (!tokens.empty() && (token != "\n" || depth == 0)) {
      if (!names.empty() && sign.empty() && tokens.size() > 2 && tokens[1] == "=") {
        names.push_back(tokens[0]);
        sign = tokens[1];
        tokens.erase(tokens.begin(), tokens.begin() + 2);
      }
      if (!sign.empty() && !names.empty()) {
        tokens.insert(tokens.begin(), {names.front(), sign});
        names.pop_front();
      }
      if (depth == 0 && token == "," && tokens.size() == 1 && is_ascii_letter(tokens[0][0]))
        names.push_back(tokens[0]);
      else
        scan_statement(tokens, outer, depth);
      if (token != ",") std::tie(names, sign) = std::pair(decltype(names)(), "");
      tokens.clear();
    }
    if (bindings_.size() > max_bindings || tokens.size() > max_bindings)
      draft_.fail_at(text, "there is too much besides the grid; paste only the grid and its settings");
  }
}

void PythonText::scan_statement(const std::vector<std::string_view>& tokens, Binding binding, int depth) {
  if (tokens[0] == "def") {
    function_ = tokens[std::min<std::size_t>(1, tokens.size() - 1)];
    return;  // its defaults are no settings
  }
  // A list that is changed in place, as by `grid.append(row)`, is computed.
  if (depth == 0 && has_any(tokens[0], {".append", ".insert", ".extend", ".reverse", ".pop", ".remove"})) {
    const std::size_t dot = tokens[0].rfind('.');
    bindings_.push_back(
        {.name = own_name(tokens[0].substr(0, dot)), .value = tokens[0].substr(dot), .is_computed = true});
  }
  if (tokens[0] == "return" && tokens.size() == 2 && is_list(tokens[1])) {
    binding.name = function_;
    functions_with_lists_.insert(function_);
  }
  auto sign = std::ranges::find(tokens, "=");
  const bool is_annotated = sign != tokens.end() && tokens.size() > 2 && tokens[1] == ":";
  if (sign == tokens.end()) sign = std::ranges::find(tokens, ":");
  auto first = tokens.begin();
  if (sign != tokens.begin() && sign != tokens.end() && sign + 1 != tokens.end()) {
    auto name = is_annotated ? tokens.begin() : sign - 1;
    while (name != tokens.begin() && name->starts_with('[')) --name;
    // The value of `gamma *= 0.5` is "*= 0.5", which is no number.
    if (name != tokens.begin() && name->size() == 1 && has_any("*/+-", {*name})) sign = --name;
    binding.name = own_name(*name);
    binding.is_computed |= name == tokens.begin() && tokens[1].starts_with('[');
    first = sign + 1;
    if (functions_with_lists_.contains(*first)) bindings_.push_back({.name = binding.name, .value = *first});
  } else if (depth == 0 && tokens.size() == 2 && tokens[1].find_first_of("0123456789.-") == 0) {
    binding.name = *first++;
  }
  if (binding.head.empty()) binding.head = tokens[0];
  scan_value({first, tokens.end()}, binding, depth);
}

void PythonText::scan_value(std::span<const std::string_view> tokens, Binding binding, int depth) {
  const auto first = tokens.begin();
  bool is_plain = true;
  for (auto token = first; token != tokens.end(); ++token) {
    if (!is_list(*token)) continue;
    is_plain = false;
    const std::string_view before = token == first ? std::string_view() : *(token - 1);
    const std::string_view after = token + 1 == tokens.end() ? std::string_view() : *(token + 1);
    const bool is_call = token->front() == '(' && !before.empty() && before.data() + before.size() == token->data();
    binding.value = *token;
    if (inside(*token).empty() && !after.empty()) continue;  // as in new double[][] {…}
    binding.is_computed |= after.find_first_of("*/+-[") == 0 || after == ".T" || has_any(after, {"transpose"}) ||
                           before.starts_with('-') || has_any(before, {"*", "flip", "transpose"});
    Binding inner = is_call ? binding : Binding();
    inner.scope = inside(*token);
    if (is_call) inner.function = own_name(before);
    if (inner.function != "array") inner.name = {};
    if (!is_call) bindings_.push_back(binding);
    if (is_call || (token->front() == '{' && token->find_first_of(":;") != npos)) scan(inner.scope, inner, depth + 1);
  }
  binding.value = joined(*first, tokens.back());
  if (is_plain && (!binding.name.empty() || !binding.function.empty())) bindings_.push_back(binding);
}
// NOLINTEND(misc-no-recursion)

}  // namespace gridsweep
