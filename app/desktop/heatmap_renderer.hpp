// Draws heatmaps with a shader, from one byte per cell.
#pragma once

#include <list>

#include "app/ui/screen_painter.hpp"

struct ImDrawCmd;

namespace gridsweep {

/// It needs the OpenGL context to be current for as long as it lives.
class HeatmapRenderer : public HeatmapPainter {
 public:
  HeatmapRenderer();

  /// Frees the textures that the last frame did not use.
  void begin_frame();
  void paint(ImDrawList& list, const shape::Heatmap& heatmap) override;

 private:
  struct Texture {
    /// Holding the cells keeps their address from being used again for others.
    Shades shades;
    unsigned name = 0;
    bool is_used = true;
  };

  struct Call {
    HeatmapRenderer* renderer;
    shape::Heatmap heatmap;
    unsigned texture;
  };

  unsigned texture_for(const Shades& shades);
  void draw(const Call& call, const ImDrawCmd& command) const;

  unsigned program_;
  unsigned palette_;
  std::list<Texture> textures_;
  std::list<Call> calls_;
};

}  // namespace gridsweep
