// Unsaved work is never lost: it is written to a recovery file as it changes, and closing asks about it first.
#pragma once

#include <set>

#include "app/document/files/recovery_file.hpp"
#include "app/document/state/workspace.hpp"

namespace gridsweep {

class Autosaver {
 public:
  explicit Autosaver(Workspace& workspace);

  /// Offers back what an earlier run left in the folder, and keeps unsaved work there from now on.
  void start_recovery(std::filesystem::path folder);
  /// Asks about each piece of unsaved work in turn, and then quits.
  void close();

  void tick();
  /// Called after each frame too, since no other frame may follow the one that made a change.
  void autosave();
  double seconds_until_due() const;
  bool is_settled() const;

 private:
  using RecoveryFiles = std::vector<std::shared_ptr<RecoveryFile>>;

  struct Work {
    /// The same for as long as the document lives.
    const void* identity;
    UnsavedDraft draft;
    std::function<void()> save;
  };

  struct Autosave {
    std::vector<UnsavedDraft> drafts;
    /// Earlier runs' files, which go once `drafts` are safe.
    RecoveryFiles replaced;

    friend bool operator==(const Autosave&, const Autosave&) = default;
  };

  struct Written {};
  enum class Closing : std::uint8_t { no, asking, leaving };

  std::vector<Work> unsaved_work() const;
  void offer(const RecoveryFiles& files, const std::vector<UnsavedDraft>& drafts);
  void restore(const UnsavedDraft& draft);
  void write(const Autosave& autosave);
  bool can_go_on_closing() const;
  void ask_about_next_work();

  Workspace& workspace_;
  std::filesystem::path folder_;
  /// Restored work that has to wait for the next start, because other unsaved work has its place.
  std::vector<UnsavedDraft> postponed_;
  Autosave wanted_;
  Autosave requested_;
  double next_autosave_ = 0;
  std::string reported_failure_;

  Closing closing_ = Closing::no;
  std::set<const void*> given_up_;
  const void* being_saved_ = nullptr;

  /// Only the writer's thread uses it.
  std::shared_ptr<RecoveryFile> own_file_;
  Latest<Autosave, Written> writer_;
};

}  // namespace gridsweep
