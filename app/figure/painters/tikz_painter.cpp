// Paints figures as TikZ.
#include <set>

#include <fmt/format.h>

#include "app/figure/pages/page.hpp"
#include "app/figure/text/latex.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

/// About the width of a column of text, in points.
constexpr double picture_width = 340;
/// TeX draws a few thousand shapes a second, so larger maps are averaged down to this many squares a side.
constexpr int most_squares = 96;

class TikzPainter {
 public:
  explicit TikzPainter(const Page& page) : scale_(picture_width / page.width) {
    (*this)(shape::Rectangle{page.box(), page.figure.theme.page});
    body_ += fmt::format("\\useasboundingbox {};\n", path(page.box()));
    for (const Shape2d& shape : page.figure.shapes) std::visit(*this, shape);
    (*this)(shape::Clip{});
  }

  std::string picture() const {
    std::string text =
        "\\begin{tikzpicture}[x=1pt, y=-1pt, line join=round,\n"
        "  every node/.style={anchor=base west, inner sep=0, outer sep=0, "
        "font=\\fontsize{10}{12}\\sffamily}]\n";
    for (const std::string& hex : colours_) text += fmt::format("\\definecolor{{c{0}}}{{HTML}}{{{0}}}\n", hex);
    return text + body_ + "\\end{tikzpicture}";
  }

  void operator()(const shape::Rectangle& rectangle) {
    const double radius = std::min({rectangle.radius, rectangle.box.width / 2, rectangle.box.height / 2});
    draw(rectangle.colour, rectangle.stroke,
         (radius > 0 ? fmt::format("[rounded corners={}pt] ", length(radius)) : "") + path(rectangle.box));
  }

  void operator()(const shape::Polygon& polygon) {
    if (!polygon.points.empty()) draw(polygon.colour, 0, path(polygon.points) + " -- cycle");
  }

  void operator()(const shape::Line& line) { draw(line.colour, line.width, path(line.points)); }

  // TeX's font is narrower than the one that the layout was made for, so each text is stretched to its place.
  void operator()(const shape::Text& text) {
    if (trimmed(text.text).empty()) return;
    if (!latex_can_set(text.text)) {
      std::string glyphs;
      for (const std::vector<Point>& outline : text_outlines(text)) glyphs += "\n  " + path(outline) + " -- cycle";
      draw(text.colour, 0, glyphs);
      return;
    }
    body_ += fmt::format("\\node[{}] at {} {{\\resizebox{{{}pt}}{{{:.3f}\\height}}{{\\vphantom{{X}}{}{}}}}};\n",
                         colour_option(text.colour), point(text.origin), length(text_width(text.text, text.font)),
                         text.font.size * scale_ / 9.5, text.font.bold ? "\\bfseries\\boldmath " : "",
                         latex_text(text.text));
  }

  void operator()(const shape::Heatmap& heatmap) {
    const double cell = heatmap.box.width / heatmap.shades.columns();
    if (heatmap.gap > 0 &&
        heatmap.visible.width * heatmap.visible.height <= cell * cell * most_squares * most_squares) {
      for (const shape::Rectangle& tile : heatmap_tiles(heatmap)) (*this)(tile);
      return;
    }
    Pixels pixels;
    Box box;
    std::tie(pixels, box) = heatmap_pixels(heatmap, most_squares);
    // Near colours become one, so that neighbours merge and TeX has fewer to remember.
    const auto colour_at = [&](int x, int y) { return (pixels.rows[y * pixels.width + x] & 0xf8f8f8U) | 0x040404U; };
    for (int y = 0; y < pixels.height; ++y) {
      for (int x = 0, end = 0; x < pixels.width; x = end) {
        while (end < pixels.width && colour_at(end, y) == colour_at(x, y)) ++end;
        // Each run reaches under the next ones, or viewers would show seams.
        const Point from = box.at(1.0 * x / pixels.width, 1.0 * y / pixels.height);
        const Point to = box.at(std::min(1.0, (end + 1.0) / pixels.width), std::min(1.0, (y + 2.0) / pixels.height));
        draw(rgb(colour_at(x, y)), 0, path(Box{from.x, from.y, to.x - from.x, to.y - from.y}));
      }
    }
  }

  void operator()(const shape::Clip& clip) {
    if (is_clipped_) body_ += "\\end{scope}\n";
    is_clipped_ = clip.box.has_value();
    if (clip.box) body_ += fmt::format("\\begin{{scope}}\\clip {};\n", path(*clip.box));
  }

 private:
  /// TeX's lengths end at 16,383 points, and a zoomed map can reach further.
  double length(double pixels) const { return std::round(std::clamp(pixels * scale_, -5000.0, 5000.0) * 100) / 100; }
  std::string point(Point at) const { return fmt::format("({},{})", length(at.x), length(at.y)); }
  std::string path(const Box& box) const { return point(box.at(0, 0)) + " rectangle " + point(box.at(1, 1)); }

  std::string path(const std::vector<Point>& points) const {
    std::string text;
    for (std::size_t i = 0; i < points.size(); ++i)
      text += (i == 0 ? "" : i % 8 == 0 ? "\n  -- " : " -- ") + point(points[i]);
    return text;
  }

  std::string colour_option(Colour colour) {
    const std::string& hex =
        *colours_.insert(fmt::format("{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue)).first;
    return "c" + hex + (colour.alpha < 255 ? fmt::format(", opacity={:.2f}", colour.alpha / 255.0) : "");
  }

  void draw(Colour colour, double stroke, const std::string& outline) {
    body_ += stroke > 0
                 ? fmt::format("\\draw[{}, line width={}pt] {};\n", colour_option(colour), length(stroke), outline)
                 : fmt::format("\\fill[{}] {};\n", colour_option(colour), outline);
  }

  double scale_;
  std::string body_;
  std::set<std::string> colours_;
  bool is_clipped_ = false;
};

}  // namespace

std::string to_tikz(const Page& page) {
  return latex_file(
      fmt::format(
          "\\usepackage{{tikz}}\n\\usepackage[paperwidth={:.1f}pt, paperheight={:.1f}pt, margin=0pt]{{geometry}}",
          picture_width + 0.2, picture_width * page.height / page.width + 0.5),
      TikzPainter(page).picture());
}

}  // namespace gridsweep
