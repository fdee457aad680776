// Text and pictures that flow down sheets of A4.
#pragma once

#include "app/figure/pages/page.hpp"

namespace gridsweep {

class Paper {
 public:
  /// The width inside the margins.
  static constexpr double text_width = 690;

  /// With `is_endless`, there is one sheet, as long as it needs to be.
  explicit Paper(bool is_endless);

  /// Begins a new sheet unless this much is left.
  void keep_together(double height);
  /// Takes a strip, on a new sheet if need be. It is drawn on with `figure()`.
  Box take(double height);
  Figure& figure() { return sheets_.back().figure; }

  void text(std::string_view words, Font font, Colour colour);
  /// A page, made as large as fits the width and this height.
  void picture(const Page& page, double most_height);

  /// Numbers the sheets.
  std::vector<Page> finish();

 private:
  void begin_sheet();

  bool is_endless_;
  std::vector<Page> sheets_;
  Box space_;
};

}  // namespace gridsweep
