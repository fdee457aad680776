// The questions that wait for the user: a choice among a few buttons, a path, or a world to open.
#pragma once

#include <deque>
#include <future>
#include <optional>

#include "app/document/files/files.hpp"

namespace gridsweep {

struct Question {
  struct Answer {
    std::string label;
    std::string help;
    std::function<void()> run;
  };

  std::string title;
  std::string text;
  /// The first is the one to suggest. The last changes nothing, and Escape gives it.
  std::vector<Answer> answers;
};

/// For a save that would write over what another program has written.
Question changed_on_disk(const std::filesystem::path& file, std::function<void()> save_as,
                         std::function<void()> replace);

/// The path with `ending`, which takes the place of another ending of Gridsweep's files or of a part of its own.
/// Any other dot belongs to the name, as in "gamma-0.9".
std::filesystem::path with_ending(std::filesystem::path path, std::string_view ending);

struct PathPrompt {
  PathRequest request;
  PathCallback then;
  /// Valid while the system's dialog is open.
  std::future<PathAnswer> system_answer;
  std::string typed;
  /// Why the typed path will not do.
  std::string problem;
  bool is_new = true;
};

enum class Chooser : std::uint8_t { none, new_world, recent };

class Dialogs {
 public:
  explicit Dialogs(Workspace& workspace) : workspace_(workspace) {}

  void ask(Question question) { questions_.push_back(std::move(question)); }
  /// The one to show, or null. It comes before `prompt`.
  const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
  void answer(std::size_t index);

  void ask_path(PathRequest request, PathCallback then);
  void accept_typed_path();
  /// No path for saving may lead to this file.
  void protect(const std::filesystem::path& original) { originals_.push_back(original); }

  void show_recent();

  void tick();
  bool is_open() const { return prompt || !questions_.empty() || chooser != Chooser::none; }
  void dismiss_all();

  std::optional<PathPrompt> prompt;
  Chooser chooser = Chooser::none;
  std::vector<std::filesystem::path> recent;
  /// Where the next dialog starts.
  std::filesystem::path folder;

 private:
  /// Why the path will not do, or null.
  const char* problem_with(const std::filesystem::path& path, bool is_for_saving) const;
  void accept(std::filesystem::path path, bool may_replace);

  Workspace& workspace_;
  std::deque<Question> questions_;
  std::vector<std::filesystem::path> originals_;
};

}  // namespace gridsweep
