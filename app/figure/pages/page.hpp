// A figure of a given size, and the file formats that it can be painted in.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "app/figure/canvas/figure.hpp"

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

/// The cells of a heatmap that are in view, and the box that they cover. Each cell is a pixel, unless that would make
/// a side longer than `most_side`: then a pixel is the mean of several.
std::pair<Pixels, Box> heatmap_pixels(const shape::Heatmap& heatmap, int most_side = 2048);

/// The tiles of a heatmap that has gaps, for painters that draw them one by one.
std::vector<shape::Rectangle> heatmap_tiles(const shape::Heatmap& heatmap);

/// The edges of the glyphs, as closed paths.
std::vector<std::vector<Point>> text_outlines(const shape::Text& text);

/// Draws the page as large as fits in the middle of `box`, and returns where it is.
Box draw_page(Figure& figure, const Page& page, const Box& box);

/// Here the top byte of a pixel is its opacity, by which the colour has been multiplied.
Pixels from_png(std::string_view file);

// Each returns the bytes of a file.
std::string to_png(const Pixels& pixels);
std::string to_pdf(std::span<const Page> pages);
std::string to_svg(const Page& page);
/// A file that compiles alone, and that another document can \input.
std::string to_tikz(const Page& page);
/// An animation that loops. `frame` is asked for each picture in turn; the last one stays for longer.
std::string to_gif(std::size_t count, const std::function<Pixels(std::size_t)>& frame, double seconds_per_frame);

}  // namespace gridsweep
