// A reader and a writer of TOML keys with the same calls, so that one function can describe a table to both.
#pragma once

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "core/io/number.hpp"
#include "core/io/text.hpp"
#include "core/io/toml_text.hpp"

namespace gridsweep::toml_fields {

using Names = std::vector<std::string_view>;

/// Fills fields from a table, and refuses keys that nothing asked for.
class Reader {
 public:
  Reader(const toml::table& table, std::string_view file) : table_(table), file_(file) {}

  [[noreturn]] void refuse(std::string_view key, std::string_view problem) const {
    const toml::source_position at = (table_.contains(key) ? table_.get(key)->source() : table_.source()).begin;
    fail({file_, at.line, at.column}, fmt::format("{} {}", key, problem));
  }

  std::size_t first_line() const { return table_.source().begin.line; }

  const toml::node* find(std::string_view key) {
    asked_.emplace(key);
    return table_.get(key);
  }

  template <class T>
    requires std::is_same_v<T, bool> || std::is_same_v<T, std::string>
  void field(std::string_view key, T& value, const T& /*usual*/ = {}) {
    const toml::node* node = find(key);
    if (node && !node->is<T>())
      refuse(key, std::is_same_v<T, bool> ? "must be true or false" : "must be text in quotes");
    if (node) value = node->value_or(T());
  }

  template <class T>
  void number(std::string_view key, T& value, T /*usual*/, double lowest, double highest) {
    const toml::node* node = find(key);
    if (!node) return;
    const double read =
        (node->is_string() ? parse_number(node->value_or("")) : node->value<double>()).value_or(std::nan(""));
    if (std::isnan(read) || read < lowest || read > highest || (std::is_integral_v<T> && read != std::floor(read)))
      refuse(key, fmt::format("must be a {}number from {:g} to {:g}", std::is_integral_v<T> ? "whole " : "", lowest,
                              highest));
    value = static_cast<T>(read);
  }

  template <class T>
  void choice(std::string_view key, T& value, T /*usual*/, const Names& names) {
    const toml::node* node = find(key);
    if (!node) return;
    const std::string word = lower_case(node->value_or(std::string_view()));
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) refuse(key, "is not known; " + suggestion(word, names));
    value = static_cast<T>(found - names.begin());
  }

  template <class T>
  void list(std::string_view key, std::vector<T>& values) {
    const toml::node* node = find(key);
    if (node && !node->is_array()) refuse(key, "must be a list");
    if (!node) return;
    values.clear();
    for (const toml::node& entry : *node->as_array()) {
      const std::optional<T> value = entry.value<T>();
      if (!value) refuse(key, std::is_same_v<T, std::string> ? "must be a list of texts" : "must be a list of numbers");
      values.push_back(*value);
    }
  }

  std::vector<Reader> tables(std::string_view key) {
    const toml::node* node = find(key);
    if (node && !node->is_array_of_tables()) refuse(key, "must be written in double brackets");
    std::vector<Reader> readers;
    for (std::size_t index = 0; node && index < node->as_array()->size(); ++index)
      readers.emplace_back(*node->as_array()->get(index)->as_table(), file_);
    return readers;
  }

  void finish() const {
    for (const auto& [key, node] : table_)
      if (!asked_.contains(key.str()))
        refuse(key.str(), "is not a key here; " + suggestion(key.str(), names_in(asked_)));
  }

 private:
  const toml::table& table_;
  std::string_view file_;
  std::set<std::string, std::less<>> asked_;
};

/// Writes the fields that differ from their usual values.
struct Writer {
  void field(std::string_view key, bool value, bool usual = false) {
    line(value != usual, key, value ? "true" : "false");
  }
  void field(std::string_view key, const std::string& value) { line(!value.empty(), key, toml_lines(value)); }

  template <class T>
  void number(std::string_view key, T value, T usual, double /*lowest*/, double /*highest*/) {
    line(value != usual, key, fmt::format("{}", value));
  }

  template <class T>
  void choice(std::string_view key, T value, T usual, const Names& names) {
    if (value != usual) field(key, std::string(names[static_cast<std::size_t>(value)]));
  }

  template <class T>
  void list(std::string_view key, std::vector<T> values) {
    if constexpr (std::is_same_v<T, std::string>) std::ranges::transform(values, values.begin(), toml_string);
    line(!values.empty(), key, fmt::format("[{}]", fmt::join(values, ", ")));
  }

  void line(bool is_needed, std::string_view key, std::string_view value) {
    if (is_needed) text += fmt::format("{} = {}\n", key, value);
  }

  [[noreturn]] static void refuse(std::string_view key, std::string_view problem) {
    throw std::logic_error(fmt::format("{} {}", key, problem));
  }

  std::string text;
};

/// An optional choice, whose absence is the index past the last name.
template <class T>
void optional_choice(auto& file, std::string_view key, std::optional<T>& value, const Names& names) {
  std::size_t index = value ? static_cast<std::size_t>(*value) : names.size();
  file.choice(key, index, names.size(), names);
  value = index < names.size() ? std::optional(static_cast<T>(index)) : std::nullopt;
}

}  // namespace gridsweep::toml_fields
