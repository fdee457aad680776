// WORLD and the flags that change it, which every command shares.
#pragma once

#include <filesystem>

#include "app/cli/flags.hpp"
#include "core/io/import.hpp"
#include "core/model/parameter.hpp"

namespace gridsweep {

/// The text of the file that an argument names, or of standard input for "-". Throws InputError.
std::string read_argument_file(const std::string& argument);

/// What messages call that file.
std::string_view argument_file_name(const std::string& argument);

/// Throws InputError if writing `output` would replace that file.
void spare_argument_file(const std::string& argument, const std::filesystem::path& output);

class WorldOptions {
 public:
  void add_to(Flags& flags, bool required = true);
  /// Only --gamma and the like.
  void add_parameters_to(Flags& flags);

  /// WORLD as it was typed. Empty if there was none.
  const std::string& name() const { return name_; }

  /// Throws InputError if writing `output` would replace WORLD's file.
  void spare(const std::filesystem::path& output) const;

  /// The world, with the flags applied. Without a name, it is the first preset.
  World load() const { return open().world; }

  /// The same, with the file's format and the importer's notes. The format of a preset is empty.
  Imported open() const;

 private:
  std::string name_;
  ImportAnswers answers_;
  std::vector<std::pair<Parameter, double>> changes_;
};

}  // namespace gridsweep
