// The text being imported, and the importers' line to the user: errors, questions, answers and notes.
#pragma once

#include <optional>
#include <set>

#include "core/io/import.hpp"
#include "core/io/text.hpp"

namespace gridsweep {

class ImportSource {
 public:
  ImportSource(std::string_view text, std::string_view name, const ImportAnswers& answers)
      : original_(text), text_(text), name_(name), answers_(answers) {}

  /// Every `part` below is a view into this.
  std::string_view text() const { return text_; }
  std::string_view name() const { return name_; }

  /// Goes on with a tidied copy, in which everything has stayed at its offset.
  void tidy(std::string copy);

  Place place(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, std::string_view message) const;
  /// Refuses too many rows before any time is spent on them.
  void check_row_count(std::size_t rows, std::string_view part) const;
  /// For a question about the whole text, `part` is empty.
  [[noreturn]] void ask(std::optional<std::string_view> part, ImportQuestion question) const;

  std::optional<std::string_view> answer(std::string_view flag);
  /// The text from the line that the user named as the grid's first, if they did.
  std::optional<std::string_view> from_first_line();
  /// Refuses answers that no importer has looked at.
  void check_answers_were_used(std::string_view format) const;

  void note(std::string sentence);
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  std::string_view original_;
  std::string copy_;
  std::string_view text_;
  std::string_view name_;
  const ImportAnswers& answers_;
  std::set<std::string_view> used_;
  std::vector<std::string> notes_;
};

}  // namespace gridsweep
