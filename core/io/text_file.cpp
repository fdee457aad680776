#include "core/io/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "core/io/text.hpp"
#include "core/io/unicode.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace gridsweep {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void throw_errno() {
  throw std::system_error(errno, std::generic_category());
}

File open_file(const fs::path& path, const char* mode) {
#ifdef _WIN32
  File file(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
  File file(std::fopen(path.c_str(), mode));
#endif
  if (!file) throw_errno();
  return file;
}

void put(const File& file, std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) throw_errno();
  if (std::fflush(file.get()) != 0) throw_errno();
}

void sync_file(const File& file) {
#ifdef _WIN32
  if (_commit(_fileno(file.get())) != 0) throw_errno();
#else
  // Some network and removable file systems cannot sync, which is no reason to refuse the save.
  if (fsync(fileno(file.get())) != 0 && errno != EINVAL && errno != ENOTSUP) throw_errno();
#endif
}

// Makes a rename last through a power cut. The new file is already in place, so a failure here is not one of the save.
void sync_folder([[maybe_unused]] const fs::path& folder) {
#ifndef _WIN32
  const int descriptor = open(folder.c_str(), O_RDONLY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
#endif
}

/// Where the links lead, whether or not a file is there yet. Empty for the name of an open stream, such as /dev/stdout:
/// that may lead on to a file, but whoever opened it is still writing to it.
fs::path link_target(const fs::path& path) {
  fs::path target = fs::absolute(path);
  for (int hops = 0; hops < 40; ++hops) {
    const fs::path folder = fs::canonical(target.parent_path());
    if (folder == "/dev/fd" || folder.generic_u8string().starts_with(u8"/proc/")) return {};
    if (!fs::is_symlink(target)) return target;
    target = folder / fs::read_symlink(target);
  }
  throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

void replace_file(const fs::path& target, std::string_view bytes) {
  const fs::file_status old = fs::status(target);
  if (fs::exists(old)) {
    // A rename would get past both of these.
    if ((old.permissions() & fs::perms{0222}) == fs::perms::none)
      throw std::system_error(std::make_error_code(std::errc::permission_denied));
    open_file(target, "r+b");
  }
  const fs::path draft = target.parent_path() / fmt::format(".gridsweep-{:08x}.tmp", std::random_device()());
  File file = open_file(draft, "wbx");
  std::error_code ignored;
  try {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);  // FAT has none to keep
    put(file, bytes);
    sync_file(file);
    if (std::fclose(file.release()) != 0) throw_errno();
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    file.reset();
    fs::remove(draft, ignored);
    throw;
  }
  sync_folder(target.parent_path());
}

std::string read_bytes(const fs::path& path) {
  if (fs::is_directory(path)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  const File file = open_file(path, "rb");
  const std::uintmax_t size = fs::is_regular_file(path) ? fs::file_size(path) : 0;
  std::string bytes;
  if (size <= max_file_bytes) bytes.reserve(size);
  std::array<char, 65536> block{};
  while (std::feof(file.get()) == 0) {
    if (std::max<std::uintmax_t>(size, bytes.size()) > max_file_bytes)
      fail({to_utf8(path)}, "the file is larger than the limit of 1 GiB");
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw_errno();
  }
  return bytes;
}

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view name) {
  Decoded decoded = decode_unicode(bytes);
  const std::string_view text = decoded.text;
  const std::size_t end = std::min(text.find('\0'), text.size());
  if (!decoded.is_whole || end < text.size()) {
    fail({name, place_of(text.substr(end), text, name).line},
         "this is not UTF-8 text; save it as UTF-8, which in a spreadsheet is the file type CSV UTF-8");
  }
  return std::move(decoded.text);
}

std::string repaired_utf8(std::string_view text) {
  std::string repaired;
  while (!text.empty()) repaired += utf8_of(take_code_point(text).value_or(U'\uFFFD'));
  return repaired;
}

std::string read_text_file(const fs::path& path) {
  return decode_text(read_file(path), to_utf8(path));
}

std::string read_file(const fs::path& path) {
  try {
    return read_bytes(path);
  } catch (const std::system_error& error) {
    fail({to_utf8(path)}, "cannot be read: " + error.code().message());
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  try {
    const fs::path target = fs::exists(path) && !fs::is_regular_file(path) ? fs::path() : link_target(path);
    if (target.empty())
      put(open_file(path, "ab"), bytes);
    else
      replace_file(target, bytes);
  } catch (const std::system_error& error) {
    fail({to_utf8(path)}, "cannot be written: " + error.code().message());
  }
}

fs::path path_from_utf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

bool has_ending(const fs::path& path, std::string_view ending) {
  return lower_case(to_utf8(path.filename())).ends_with(ending);
}

std::string file_name(const fs::path& path) {
  return repaired_utf8(to_utf8(path.filename()));
}

}  // namespace gridsweep
