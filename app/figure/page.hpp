// A figure of a given size, and the file formats that it can be painted in.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "app/figure/figure.hpp"

namespace gridsweep {

struct Page {
  Page(const Theme& theme, double page_width, double page_height)
      : figure(theme, 1), width(page_width), height(page_height) {}

  Box box() const { return {0, 0, width, height}; }

  Figure figure;
  double width;
  double height;
};

/// Opaque pixels, row by row, as 0xRRGGBB in the low bits.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> rows;
};

Pixels rasterise(const Page& page, double scale);

/// The cells of a heatmap that are in view, one pixel each, and the box that they cover.
std::pair<Pixels, Box> heatmap_pixels(const shape::Heatmap& heatmap);

/// The tiles of a heatmap that has gaps, for painters that draw them one by one.
std::vector<shape::Rectangle> heatmap_tiles(const shape::Heatmap& heatmap);

// Each returns the bytes of a file.
std::string to_png(const Pixels& pixels);
std::string to_pdf(std::span<const Page> pages);
std::string to_svg(const Page& page);
/// A document of the standalone class, whose tikzpicture can also be copied into another.
std::string to_tikz(const Page& page);
/// An animation that loops. `frame` is asked for each page in turn; the last one stays for longer.
std::string to_gif(std::size_t count, const std::function<Page(std::size_t)>& frame, double seconds_per_frame);

}  // namespace gridsweep
