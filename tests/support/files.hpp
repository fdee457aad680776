// Files and bad input in tests.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace gridsweep::testing {

/// An empty folder, with a space and an accent in its name, that is removed with all its contents.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  /// The path of a file in it, in UTF-8.
  std::string name_of(const std::string& file) const;
  /// Writes the file, and gives its `name_of`.
  std::string write(const std::string& file, std::string_view bytes) const;
  std::string read(const std::string& file) const;

 private:
  std::filesystem::path path_;
};

/// The message of the InputError that `action` throws, or "no error".
std::string input_error_of(const std::function<void()>& action);

}  // namespace gridsweep::testing
