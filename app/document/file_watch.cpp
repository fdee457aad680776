#include "app/document/file_watch.hpp"

#include <utility>

namespace gridsweep {

FileWatch::~FileWatch() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  has_news_.notify_one();
  if (thread_.joinable()) thread_.join();
}

std::optional<FileStamp> FileWatch::change_of(const std::filesystem::path& path, FileStamp known) {
  if (!path.empty() && !thread_.joinable()) thread_ = std::thread([this] { run(); });
  const std::scoped_lock lock(mutex_);
  if (watched_.first != path || watched_.second != known) {
    watched_ = {path, known};
    change_.reset();
  }
  return change_;
}

void FileWatch::run() {
  FileStamp last;
  std::unique_lock lock(mutex_);
  while (!has_news_.wait_for(lock, std::chrono::milliseconds(300), [this] { return quitting_; })) {
    const auto watched = watched_;
    lock.unlock();
    const FileStamp stamp = watched.first.empty() ? FileStamp() : stamp_of(watched.first);
    lock.lock();
    // Text editors empty or remove a file on their way to writing it.
    const bool is_still = std::exchange(last, stamp) == stamp && stamp.size > 0;
    if (!is_still || watched != watched_ || stamp == watched.second || stamp == change_) continue;
    change_ = stamp;
    wake_();
  }
}

}  // namespace gridsweep
