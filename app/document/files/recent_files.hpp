// The files that were opened or saved lately. The list is read anew each time, since other windows add to it too.
#pragma once

#include <filesystem>
#include <vector>

namespace gridsweep {

/// The newest first.
std::vector<std::filesystem::path> recent_files(const std::filesystem::path& settings_folder);

/// Does nothing where the list cannot be written.
void add_recent_file(const std::filesystem::path& settings_folder, const std::filesystem::path& file);

}  // namespace gridsweep
