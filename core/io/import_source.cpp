#include "core/io/import_source.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/number.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {

void ImportSource::tidy(std::string copy) {
  copy_ = std::move(copy);
  text_ = copy_;
}

Place ImportSource::place(std::string_view part) const {
  return place_of(original_.substr(part.data() - text_.data()), original_, name_);
}

void ImportSource::fail(std::string_view part, std::string_view message) const {
  gridsweep::fail(place(part), message);
}

void ImportSource::check_row_count(std::size_t rows, std::string_view part) const {
  if (const auto why = size_problem(rows, 1)) fail(part, *why);
}

void ImportSource::ask(std::optional<std::string_view> part, ImportQuestion question) const {
  std::vector<std::string> ways;
  const auto offer = [&](const ImportQuestion::Choice& choice) {
    const std::string answer = choice.answer.find(' ') == std::string::npos ? choice.answer : '"' + choice.answer + '"';
    ways.push_back(fmt::format("{} {} ({})", question.flag, answer, choice.meaning));
  };
  for (const auto& choice : question.choices) offer(choice);
  if (question.typed) offer(*question.typed);
  const std::string message = located({name_, part ? place(*part).line : 0},
                                      fmt::format("ambiguous. {} Add {}", question.text, fmt::join(ways, ", or ")));
  throw Ambiguity(message, std::move(question));
}

std::optional<std::string_view> ImportSource::answer(std::string_view flag) {
  const auto found = answers_.find(flag);
  if (found == answers_.end()) return {};
  used_.insert(found->first);
  return found->second;
}

std::optional<std::string_view> ImportSource::from_first_line() {
  const auto typed = answer(first_line_flag);
  if (!typed) return {};
  const double number = parse_number(*typed).value_or(0);
  std::string_view rest = text_;
  for (int line = 1; line < number && !rest.empty(); ++line) take_line(rest);
  if (number < 1 || number != std::round(number) || rest.empty()) {
    gridsweep::fail({name_}, fmt::format("{} is {}, but must be the number of one of its lines, counted from 1",
                                         first_line_flag, in_quotes(*typed)));
  }
  return rest;
}

void ImportSource::check_answers_were_used(std::string_view format) const {
  for (const auto& [flag, answer] : answers_)
    if (!used_.contains(flag))
      gridsweep::fail({name_}, fmt::format("{} has no meaning for this {}; leave it out", flag, format));
}

void ImportSource::note(std::string sentence) {
  constexpr std::size_t most_notes = 20;
  if (notes_.size() < most_notes) notes_.push_back(std::move(sentence));
}

}  // namespace gridsweep
