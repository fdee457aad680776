// Describing and reading command-line arguments. CLI11 does the reading, in one file, since it is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridsweep {

struct Flag {
  /// "--gamma", or "WORLD" for an argument that goes by its position.
  std::string name;
  /// What the help calls its value. Empty for a switch.
  std::string value_name;
  std::string help;
  /// Throws InputError, whose message need not name the flag.
  std::function<void(const std::string&)> take;
  bool required = false;
  /// Whether `take` gets every use of the flag, and not only the last.
  bool repeats = false;
};

using Flags = std::vector<Flag>;

struct Usage {
  std::string name;
  std::string summary;
  Flags flags;
};

/// Hands each argument to its flag, and returns the index of the command that was named (0 if there are none).
/// Returns nothing after printing the help or the version. Throws InputError.
std::optional<std::size_t> read_arguments(const Usage& program, std::span<const Usage> commands,
                                          const std::vector<std::string>& arguments, std::ostream& out);

// These throw InputError.
double number_in(const std::string& text, double lowest, double highest);
std::int64_t whole_number_in(const std::string& text, std::int64_t lowest, std::int64_t highest);
std::uint64_t seed_in(const std::string& text);
/// The index of `text` among the names, in any letter case.
std::size_t one_of(const std::string& text, std::span<const std::string_view> names);
/// "640x480", as {640, 480}.
std::pair<int, int> size_in(const std::string& text, int lowest, int highest);

/// "a, b, c"
std::string listed(std::span<const std::string_view> names);

}  // namespace gridsweep
