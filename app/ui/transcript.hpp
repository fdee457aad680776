// What one frame showed, in words and boxes. Tests of the real window read it, and so can scripts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/figure/canvas/geometry.hpp"

namespace gridsweep {

struct Transcript {
  struct Text {
    std::string text;
    Box box;
  };

  std::vector<Text> texts;
  /// By name. "Grid 1", "Grid 2", … are the whole maps.
  std::map<std::string, Box> controls;
  /// The names of controls that lack one.
  std::vector<std::string> without_tooltip;

  std::string to_json(bool is_settled, Point window) const;
};

}  // namespace gridsweep
