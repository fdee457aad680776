// The choices that last from one start of the program to the next.
#pragma once

#include <filesystem>
#include <string>

namespace gridsweep {

struct Preferences {
  static constexpr double least_zoom = 0.7;
  static constexpr double most_zoom = 2;

  bool dark = false;
  double zoom = 1;
  /// Steps per second while playing.
  double speed = 2;
  /// The monitor to present on. Empty means the window's own.
  std::string monitor;
  /// The dark theme is on for this run only, by a flag.
  bool is_dark_by_flag = false;

  /// A missing or damaged file gives the defaults.
  static Preferences load(const std::filesystem::path& folder);
  /// Throws InputError.
  void save(const std::filesystem::path& folder) const;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace gridsweep
