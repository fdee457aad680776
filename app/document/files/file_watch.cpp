#include "app/document/files/file_watch.hpp"

#include <utility>

#include "core/io/text_file.hpp"

namespace gridsweep {

FileWatch::~FileWatch() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  has_news_.notify_one();
  if (thread_.joinable()) thread_.join();
}

std::optional<FileStamp> FileWatch::take_change(const Origin& origin) {
  if (!origin.file.empty() && !thread_.joinable()) thread_ = std::thread([this] { run(); });
  const std::scoped_lock lock(mutex_);
  if (watched_.first != origin.file || watched_.second != origin.stamp) {
    watched_ = {origin.file, origin.stamp};
    steady_.reset();
  }
  FileStamp& taken = taken_.try_emplace(origin.file, origin.stamp).first->second;
  return steady_ && std::exchange(taken, *steady_) != *steady_ ? steady_ : std::nullopt;
}

bool FileWatch::has_missed_change(const Origin& origin) {
  if (origin.file.empty()) return false;
  const FileStamp stamp = stamp_of(origin.file);
  return stamp != origin.stamp && stamp != taken_.try_emplace(origin.file, origin.stamp).first->second;
}

void FileWatch::run() {
  std::pair<std::filesystem::path, FileStamp> last;
  std::unique_lock lock(mutex_);
  while (!has_news_.wait_for(lock, std::chrono::milliseconds(300), [this] { return quitting_; })) {
    const auto watched = watched_;
    lock.unlock();
    const FileStamp stamp = watched.first.empty() ? FileStamp() : stamp_of(watched.first);
    lock.lock();
    // Text editors empty or remove a file on their way to writing it.
    const bool is_still = std::exchange(last, {watched.first, stamp}) == std::pair(watched.first, stamp);
    if (!is_still || watched != watched_ || watched.first.empty() || stamp == steady_) continue;
    steady_ = stamp;
    wake_();
  }
}

std::string gone_from_disk(const std::filesystem::path& file) {
  return file_name(file) + " has been deleted, moved or emptied on disk. This window has the last copy, so save it.";
}

}  // namespace gridsweep
