// Where a world came from.
#pragma once

#include <filesystem>
#include <string>

#include "core/io/import.hpp"

namespace gridsweep {

/// Tells whether a file has changed. A missing file has the default.
struct FileStamp {
  std::filesystem::file_time_type time;
  std::uintmax_t size = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

FileStamp stamp_of(const std::filesystem::path& path);

/// Whether the file now holds something else. One that is gone or empty has nothing to lose.
bool has_changed(const std::filesystem::path& path, FileStamp known);

struct Origin {
  std::string preset;
  std::filesystem::path file;
  /// The file as it was when it was last read or written.
  FileStamp stamp;
  /// The file is in another format, so saving must not write to it.
  bool is_imported = false;
  /// What the user told the importer.
  ImportAnswers answers;
  /// Saving writes them again.
  Comments comments;

  /// Takes over what reading the text has shown.
  void take_from(const Imported& imported);
  /// Whether saving writes to `file`.
  bool has_world_file() const { return !file.empty() && !is_imported; }

  friend bool operator==(const Origin&, const Origin&) = default;
};

}  // namespace gridsweep
