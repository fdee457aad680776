// Between our types and ImGui's.
#pragma once

#include <imgui.h>

#include "app/figure/canvas/geometry.hpp"
#include "app/figure/canvas/theme.hpp"

namespace gridsweep {

inline ImVec2 to_imgui(Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline ImU32 to_imgui(Colour colour) {
  return ImGui::ColorConvertFloat4ToU32(
      {colour.red / 255.F, colour.green / 255.F, colour.blue / 255.F, colour.alpha / 255.F});
}

inline Point from_imgui(ImVec2 point) {
  return {point.x, point.y};
}

inline Box from_imgui(ImVec2 least, ImVec2 most) {
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

}  // namespace gridsweep
