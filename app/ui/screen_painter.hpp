// Paints figures into ImGui's draw lists.
#pragma once

#include "app/figure/canvas/figure.hpp"
#include "app/ui/transcript.hpp"

struct ImDrawList;
struct ImFont;

namespace gridsweep {

/// Heatmaps need a shader, which is the desktop's business.
class HeatmapPainter {
 public:
  virtual ~HeatmapPainter() = default;
  virtual void paint(ImDrawList& list, const shape::Heatmap& heatmap) = 0;
};

class ScreenPainter {
 public:
  /// Adds the fonts to the current ImGui context. Without `heatmaps`, those are left out.
  explicit ScreenPainter(HeatmapPainter* heatmaps);

  void paint(ImDrawList& list, const Figure& figure, Transcript* transcript) const;

  /// Makes ImGui's own widgets use the font, until ImGui::PopFont.
  void push(Font font) const;

 private:
  HeatmapPainter* heatmaps_;
  ImFont* regular_;
  ImFont* bold_;
};

}  // namespace gridsweep
