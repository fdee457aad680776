#include "core/io/python_text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gridsweep {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";
constexpr int max_depth = 16;
constexpr std::size_t max_bindings = 1000;

bool is_quote(char c) {
  return c == '"' || c == '\'';
}

/// The length of the string at the front, or 0. A quote that its line does not close is an apostrophe.
std::size_t string_length(std::string_view text) {
  if (!is_quote(text[0])) return 0;
  for (std::size_t i = 1; i < text.size() && text[i] != '\n'; ++i)
    if (text[i] == text[0]) return i + 1;
  return 0;
}

std::string tidied(std::string_view original) {
  std::string text(original);
  std::ranges::replace(text, '\r', '\n');
  // The padding goes outside the string.
  for (const auto& [curly, straight] :
       {std::pair{"‘", "  '"}, {"’", "'  "}, {"“", "  \""}, {"”", "\"  "}, {"\u00A0", "  "}})
    for (std::size_t at = text.find(curly); at != npos; at = text.find(curly, at))
      std::ranges::copy(std::string_view(straight), &text[at]);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (const std::size_t length = string_length(std::string_view(text).substr(i)))
      i += length - 1;
    else if (text[i] == '#')
      for (; i < text.size() && text[i] != '\n'; ++i) text[i] = ' ';
  }
  return text;
}

std::string_view joined(std::string_view first, std::string_view last) {
  return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

/// Without what it is a member of: `self.noise` is `noise`.
std::string_view own_name(std::string_view token) {
  return PythonText::string_in(token).value_or(token.substr(token.rfind('.') + 1));
}

}  // namespace

PythonText::PythonText(ImportSource& source) : source_(source) {
  source.tidy(tidied(source.text()));
  scan(source.text(), {}, 0);
}

std::optional<std::string_view> PythonText::string_in(std::string_view value) {
  if (value.starts_with('b')) value.remove_prefix(1);
  if (value.empty() || string_length(value) != value.size()) return {};
  return value.substr(1, value.size() - 2);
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
        source_.fail(text, fmt::format("this {} is never closed; add the missing {}", text[0], awaited.back()));
      const char c = text[end];
      if (c == '[' || c == '(' || c == '{') awaited += closers[openers.find(c)];
      if (c == ']' || c == ')' || c == '}') {
        if (c != awaited.back())
          source_.fail(text.substr(end), fmt::format("this {} comes where {} is needed", c, awaited.back()));
        awaited.pop_back();
      }
      end += std::max<std::size_t>(1, string_length(text.substr(end)));
    } while (!awaited.empty());
  } else if (closers.find(text[0]) != npos && text[0] != ')') {  // a title may well say "a)"
    source_.fail(text, fmt::format("this {} closes nothing; remove it, or add the bracket that opens it", text[0]));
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
  std::vector<std::string_view> items;
  std::string_view rest = list.substr(1, list.size() - 2);
  bool after_comma = true;
  for (auto token = take_token(rest); !token.empty() && items.size() <= max_side; token = take_token(rest)) {
    token = trimmed(token);
    if (token.empty()) continue;
    if (token == "," && after_comma) source_.fail(token, "there is nothing before this comma; write ' ' for a floor");
    const bool continues = !after_comma && (items.back() == "-" || items.back() == "+" || items.back().ends_with('/') ||
                                            token.starts_with('/'));
    after_comma = token == ",";
    if (after_comma) continue;
    if (continues)
      items.back() = joined(items.back(), token);
    else
      items.push_back(token);
  }
  return items;
}

// NOLINTBEGIN(misc-no-recursion): calls nest, and max_depth bounds them
void PythonText::scan(std::string_view text, std::string_view function, int depth) {
  if (depth > max_depth) source_.fail(text, "the brackets are nested too deeply; paste only the grid and its settings");
  std::vector<std::string_view> tokens;
  for (bool more = true; more;) {
    const std::string_view token = take_token(text);
    more = !token.empty();
    if (more && token != "," && token != ";" && token != "\n") {
      if (!trimmed(token).empty()) tokens.push_back(trimmed(token));
    } else if (!tokens.empty() && (token != "\n" || depth == 0)) {
      scan_statement(tokens, function, depth);
      tokens.clear();
    }
    if (bindings_.size() > max_bindings || tokens.size() > max_bindings)
      source_.fail(text, "there is too much besides the grid; paste only the grid and its settings");
  }
}

void PythonText::scan_statement(const std::vector<std::string_view>& tokens, std::string_view function, int depth) {
  auto sign = std::ranges::find(tokens, "=");
  const bool is_annotated = sign != tokens.end() && tokens.size() > 2 && tokens[1] == ":";
  if (sign == tokens.end()) sign = std::ranges::find(tokens, ":");
  const bool is_named = sign != tokens.begin() && sign != tokens.end() && sign + 1 != tokens.end();
  const std::string_view name = is_named ? own_name(is_annotated ? tokens[0] : *(sign - 1)) : tokens[0].substr(0, 0);
  const auto first = is_named ? sign + 1 : tokens.begin();

  bool is_plain = true;
  for (auto token = first; token != tokens.end(); ++token) {
    if (openers.find(token->front()) == npos) continue;
    is_plain = false;
    const std::string_view before = token == first ? std::string_view() : *(token - 1);
    const bool is_attached = !before.empty() && before.data() + before.size() == token->data();
    const std::string_view inside = token->substr(1, token->size() - 2);
    if (token->front() == '(' && is_attached)
      scan(inside, own_name(before), depth + 1);
    else if (token->front() == '{' && inside.find(':') != npos)
      scan(inside, {}, depth + 1);
    else
      bindings_.push_back({name, *token, function});
  }
  if (is_plain && (is_named || !function.empty())) bindings_.push_back({name, joined(*first, tokens.back()), function});
}
// NOLINTEND(misc-no-recursion)

}  // namespace gridsweep
