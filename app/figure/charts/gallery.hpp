// Small pictures of every optimal policy along one parameter, as textbooks print them.
#pragma once

#include "app/figure/grid/views.hpp"

namespace gridsweep {

struct Gallery {
  struct Picture {
    double from = 0;
    double to = 0;
    Panel panel;
    /// The cells whose arrows differ from the picture before.
    std::vector<State> changed;
  };

  /// Such as "γ".
  std::string symbol;
  std::vector<Picture> pictures;
  /// Intervals past the most that a gallery holds.
  std::size_t left_out = 0;
};

/// Takes what it used off the top of `space`, and returns each picture's box. The one that holds `now` is framed.
std::vector<Box> draw_gallery(Figure& figure, const Gallery& gallery, Box& space, std::optional<double> now = {});

}  // namespace gridsweep
