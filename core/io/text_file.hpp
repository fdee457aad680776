// Reading and writing whole files. Every failure is an InputError that names the file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace gridsweep {

/// Room for the largest map with two full-precision rewards in every cell.
inline constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

/// The file's bytes, as they are.
std::string read_file(const std::filesystem::path& path);

/// The file's text in UTF-8. The file is UTF-8, or UTF-16 or UTF-32 with a byte-order mark.
std::string read_text_file(const std::filesystem::path& path);

/// The same for bytes from elsewhere, such as standard input.
std::string decode_text(std::string_view bytes, std::string_view name);

/// With U+FFFD in place of bytes that are not UTF-8, which a file name or the clipboard can hold.
std::string repaired_utf8(std::string_view text);

/// Replaces the file in one step, once all the bytes are on the disk, so that a failure leaves the old one as it was.
/// Follows symbolic links, keeps permissions, and refuses a read-only file. Devices and pipes are simply written to.
void write_file(const std::filesystem::path& path, std::string_view bytes);

std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

/// Whether the file's name ends in `ending`, such as ".lesson.toml", in any letter case.
bool has_ending(const std::filesystem::path& path, std::string_view ending);

/// The file's name, fit to show.
std::string file_name(const std::filesystem::path& path);

}  // namespace gridsweep
