#include "tests/support/files.hpp"

#include <fstream>
#include <random>
#include <sstream>

#include "core/io/input_error.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep::testing {

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            path_from_utf8("gridsweep é " + std::to_string(std::random_device()()))) {
  std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::name_of(const std::string& file) const {
  return to_utf8(path_ / path_from_utf8(file));
}

std::string ScratchFolder::write(const std::string& file, std::string_view bytes) const {
  std::ofstream(path_ / path_from_utf8(file), std::ios::binary) << bytes;
  return name_of(file);
}

std::string ScratchFolder::read(const std::string& file) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path_ / path_from_utf8(file), std::ios::binary).rdbuf();
  return bytes.str();
}

std::string input_error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace gridsweep::testing
