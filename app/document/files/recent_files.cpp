#include "app/document/files/recent_files.hpp"

#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

constexpr std::size_t most_recent_files = 12;
constexpr const char* list_name = "recent.txt";

}  // namespace

std::vector<std::filesystem::path> recent_files(const std::filesystem::path& settings_folder) {
  if (settings_folder.empty()) return {};
  try {
    const std::string list = read_text_file(settings_folder / list_name);
    std::vector<std::filesystem::path> files;
    for (std::string_view rest = list; !rest.empty() && files.size() < most_recent_files;)
      if (const std::string_view line = take_line(rest); !line.empty()) files.push_back(path_from_utf8(line));
    return files;
  } catch (const InputError&) {
    return {};
  }
}

void add_recent_file(const std::filesystem::path& settings_folder, const std::filesystem::path& file) {
  if (settings_folder.empty()) return;
  std::string list = repaired_utf8(to_utf8(file)) + '\n';
  for (const std::filesystem::path& other : recent_files(settings_folder))
    if (other != file) list += to_utf8(other) + '\n';
  try {
    write_file(settings_folder / list_name, list);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace gridsweep
