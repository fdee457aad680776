// Paints figures as SVG. Cairo's own SVG turns text into outlines, which cannot be edited or searched.
#include <fmt/format.h>

#include "app/figure/pages/page.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

std::string escaped(std::string_view text) {
  const std::string valid = repaired_utf8(text);
  std::string xml;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view letter = take_character(rest);
    const bool is_outside_xml = letter < " " || letter == "\xef\xbf\xbe" || letter == "\xef\xbf\xbf";
    xml += letter == "<" ? "&lt;" : letter == ">" ? "&gt;" : letter == "&" ? "&amp;" : is_outside_xml ? " " : letter;
  }
  return xml;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < three.size() ? static_cast<std::uint8_t>(three[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

double brief(double number) {
  return std::round(number * 100) / 100;
}

/// `role` is "fill" or "stroke".
std::string paint(std::string_view role, Colour colour) {
  std::string text = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", role, colour.red, colour.green, colour.blue);
  if (colour.alpha < 255) text += fmt::format(R"( {}-opacity="{}")", role, brief(colour.alpha / 255.0));
  return text;
}

std::string stroke(Colour colour, double width) {
  return fmt::format(R"(fill="none" {} stroke-width="{}")", paint("stroke", colour), brief(width));
}

std::string place(const Box& box) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", brief(box.x), brief(box.y), brief(box.width),
                     brief(box.height));
}

std::string listed(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points)
    text += fmt::format("{}{},{}", text.empty() ? "" : " ", brief(point.x), brief(point.y));
  return text;
}

struct SvgPainter {
  std::string svg;
  int clip_count = 0;
  bool is_clipped = false;

  void operator()(const shape::Rectangle& rectangle) {
    const double radius = std::min({rectangle.radius, rectangle.box.width / 2, rectangle.box.height / 2});
    if (rectangle.box.width < 0 || rectangle.box.height < 0) return;
    svg += fmt::format(
        "<rect {}{} {}/>\n", place(rectangle.box), radius > 0 ? fmt::format(R"( rx="{}")", brief(radius)) : "",
        rectangle.stroke > 0 ? stroke(rectangle.colour, rectangle.stroke) : paint("fill", rectangle.colour));
  }

  void operator()(const shape::Polygon& polygon) {
    svg += fmt::format("<polygon points=\"{}\" {}/>\n", listed(polygon.points), paint("fill", polygon.colour));
  }

  void operator()(const shape::Line& line) {
    svg += fmt::format("<polyline points=\"{}\" {}/>\n", listed(line.points), stroke(line.colour, line.width));
  }

  // The stated length keeps the layout on a machine that lacks the font.
  void operator()(const shape::Text& text) {
    svg += fmt::format(
        R"(<text x="{}" y="{}" font-size="{}"{} {} textLength="{}" lengthAdjust="spacingAndGlyphs" xml:space="preserve">{}</text>)"
        "\n",
        brief(text.origin.x), brief(text.origin.y), brief(text.font.size),
        text.font.bold ? R"( font-weight="bold")" : "", paint("fill", text.colour),
        brief(text_width(text.text, text.font)), escaped(text.text));
  }

  void operator()(const shape::Heatmap& heatmap) {
    if (heatmap.gap > 0) {
      for (const shape::Rectangle& tile : heatmap_tiles(heatmap)) (*this)(tile);
      return;
    }
    const auto [pixels, box] = heatmap_pixels(heatmap);
    if (pixels.rows.empty()) return;
    svg += fmt::format(
        R"(<image {} preserveAspectRatio="none"{} xlink:href="data:image/png;base64,{}"/>)"
        "\n",
        place(box),
        box.width > pixels.width ? R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")" : "",
        base64(to_png(pixels)));
  }

  void operator()(const shape::Clip& clip) {
    if (is_clipped) svg += "</g>\n";
    is_clipped = clip.box.has_value();
    if (clip.box)
      svg += fmt::format("<clipPath id=\"clip{0}\"><rect {1}/></clipPath>\n<g clip-path=\"url(#clip{0})\">\n",
                         ++clip_count, place(*clip.box));
  }
};

}  // namespace

std::string to_svg(const Page& page) {
  SvgPainter painter{fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
 font-family="'DejaVu Sans', Verdana, sans-serif" style="font-kerning:none" stroke-linejoin="round">
)",
      brief(page.width), brief(page.height))};
  painter(shape::Rectangle{page.box(), page.figure.theme.page});
  for (const Shape2d& shape : page.figure.shapes) std::visit(painter, shape);
  painter(shape::Clip{});
  return painter.svg + "</svg>\n";
}

}  // namespace gridsweep
