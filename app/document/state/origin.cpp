#include "app/document/state/origin.hpp"

namespace gridsweep {

FileStamp stamp_of(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = file_size(path, error);
  if (error) return {};
  const auto time = last_write_time(path, error);
  return error ? FileStamp() : FileStamp{time, size};
}

bool has_changed(const std::filesystem::path& path, FileStamp known) {
  const FileStamp found = stamp_of(path);
  return found.size > 0 && found != known;
}

void Origin::take_from(const Imported& imported) {
  is_imported = !file.empty() && !imported.is_world_file;
  answers = imported.answers;
  comments = imported.comments;
}

}  // namespace gridsweep
