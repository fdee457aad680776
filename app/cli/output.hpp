// Where a command's result goes, and in which format.
#pragma once

#include <filesystem>
#include <functional>
#include <ostream>

#include "app/cli/flags.hpp"

namespace gridsweep {

class OutputOptions {
 public:
  /// The first format is the default, unless the output file's ending names another.
  explicit OutputOptions(std::vector<std::string_view> formats) : formats_(std::move(formats)) {}

  void add_to(Flags& flags);

  std::string_view format() const;
  /// Empty for standard output.
  const std::filesystem::path& file() const { return file_; }

  /// Runs `write` on the output file, which is replaced only once it is whole, or else on `out`.
  void deliver(std::ostream& out, const std::function<void(std::ostream&)>& write) const;

 private:
  std::vector<std::string_view> formats_;
  std::string_view format_;
  std::filesystem::path file_;
};

}  // namespace gridsweep
