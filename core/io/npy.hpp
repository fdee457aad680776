// Arrays as the bytes of NumPy's .npy files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace gridsweep {

/// The length of each axis. The last axis varies fastest, and no axes make a scalar.
using Shape = std::vector<std::size_t>;

std::string format_npy(std::span<const double> entries, const Shape& shape);
std::string format_npy(std::span<const std::int32_t> entries, const Shape& shape);
/// An array of bool, from entries that are 0 or 1.
std::string format_npy(std::span<const std::uint8_t> entries, const Shape& shape);
/// An array of str, from ASCII entries.
std::string format_npy(std::span<const std::string> entries, const Shape& shape);

/// The file's text, or for a .npy file its numbers as nested lists, a row to a line. Throws InputError.
std::string read_text_or_npy(const std::filesystem::path& path);

}  // namespace gridsweep
