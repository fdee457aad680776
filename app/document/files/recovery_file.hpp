// Unsaved work on disk. Each window has a file of its own, and holds a lock that the system drops when it dies.
#pragma once

#include "app/document/state/origin.hpp"
#include "core/io/policy_file.hpp"

namespace gridsweep {

struct UnsavedDraft {
  /// The `name` of an OtherDocument. Empty for a world.
  std::string kind;
  std::string name;
  Origin origin;
  std::optional<World> world;
  Policies policies;
  std::string text;

  friend bool operator==(const UnsavedDraft&, const UnsavedDraft&) = default;
};

class RecoveryFile {
 public:
  /// Use `create` or `claim_abandoned`.
  RecoveryFile(std::filesystem::path path, int lock) : path_(std::move(path)), lock_(lock) {}
  RecoveryFile(const RecoveryFile&) = delete;
  /// Leaves the file for the next start.
  ~RecoveryFile();

  /// Throws InputError, as `write` and `read` do.
  static std::shared_ptr<RecoveryFile> create(const std::filesystem::path& folder);
  /// The files that no running window holds, oldest first. They are then held by this one.
  static std::vector<std::shared_ptr<RecoveryFile>> claim_abandoned(const std::filesystem::path& folder);

  void write(const std::vector<UnsavedDraft>& drafts) const;
  std::vector<UnsavedDraft> read() const;
  void erase();
  /// Renames a file that cannot be read, so that it is kept but not offered again. Returns the new name.
  std::filesystem::path put_away();

 private:
  void unlock();

  std::filesystem::path path_;
  int lock_;
};

}  // namespace gridsweep
