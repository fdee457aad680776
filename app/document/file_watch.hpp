// Notices when a file changes. It looks from a thread of its own, so the window sleeps until there is news.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "app/document/origin.hpp"

namespace gridsweep {

class FileWatch {
 public:
  explicit FileWatch(std::function<void()> wake) : wake_(std::move(wake)) {}
  FileWatch(const FileWatch&) = delete;
  ~FileWatch();

  /// The file's stamp, once it differs from `known` and has stopped changing. An empty path watches nothing.
  std::optional<FileStamp> change_of(const std::filesystem::path& path, FileStamp known);

 private:
  void run();

  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable has_news_;
  std::pair<std::filesystem::path, FileStamp> watched_;
  std::optional<FileStamp> change_;
  bool quitting_ = false;
  std::thread thread_;
};

}  // namespace gridsweep
