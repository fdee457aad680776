// The comments of a world file, each tied to a key or a section, so that they outlast its being written anew.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gridsweep {

/// Such as {"cell", "G", "name"}. Empty stands for the whole file.
using KeyPath = std::vector<std::string>;

struct Comment {
  enum class Side : std::uint8_t { above, beside, below };

  KeyPath key;
  Side side = Side::above;
  /// From its # to the end of the line.
  std::string text;

  friend bool operator==(const Comment&, const Comment&) = default;
};

/// In the order of the file.
using Comments = std::vector<Comment>;

/// The lines of a key with its value, or of a section's header.
struct KeyLines {
  KeyPath key;
  std::size_t first = 0;
  std::size_t last = 0;
};

/// Comments on lines of their own go with the key that follows, unless a blank line sets them off from it and none from
/// the key before. `keys` are in the order of the file, and `texts` go by their line.
Comments tie_comments(const std::vector<KeyLines>& keys, const std::map<std::size_t, std::string_view>& texts);

/// Puts comments into a file that has none. One whose key is gone goes above its section, or else to the end.
std::string with_comments(std::string_view file, const std::vector<KeyLines>& keys, const Comments& comments);

}  // namespace gridsweep
