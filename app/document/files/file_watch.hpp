// Notices when a file changes. It looks from a thread of its own, so the window sleeps until there is news.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "app/document/state/origin.hpp"

namespace gridsweep {

class FileWatch {
 public:
  explicit FileWatch(std::function<void()> wake) : wake_(std::move(wake)) {}
  FileWatch(const FileWatch&) = delete;
  ~FileWatch();

  /// Watches the origin's file, if it has one. Gives its stamp once for each change, when it has stopped changing.
  /// A file that is put back as it was has changed again.
  std::optional<FileStamp> take_change(const Origin& origin);
  /// Looks at once for a change that has not been taken.
  bool has_missed_change(const Origin& origin);
  /// The file has just been read or written.
  void note(const Origin& origin) { taken_[origin.file] = origin.stamp; }

 private:
  void run();

  std::function<void()> wake_;
  /// The last state of each file that has been dealt with, so that undoing a reload does not bring on another.
  std::map<std::filesystem::path, FileStamp> taken_;
  std::mutex mutex_;
  std::condition_variable has_news_;
  std::pair<std::filesystem::path, FileStamp> watched_;
  std::optional<FileStamp> steady_;
  bool quitting_ = false;
  std::thread thread_;
};

/// The notice for a file that has been deleted, moved or emptied.
std::string gone_from_disk(const std::filesystem::path& file);

}  // namespace gridsweep
