#include "app/ui/screen_painter.hpp"

#include "app/ui/imgui_types.hpp"

namespace gridsweep {
namespace {

ImFont* add_font(bool bold) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  const std::string_view file = font_file(bold);
  // ImGui only reads the bytes that it does not own.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), 0,
                                                    &config);
}

struct Brush {
  ImDrawList& list;
  HeatmapPainter* heatmaps;
  ImFont* regular;
  ImFont* bold;
  Transcript* transcript;
  bool is_clipped = false;

  void operator()(const shape::Rectangle& rectangle) const {
    const ImVec2 least = to_imgui(rectangle.box.at(0, 0));
    const ImVec2 most = to_imgui(rectangle.box.at(1, 1));
    const auto radius = static_cast<float>(rectangle.radius);
    if (radius == 0 && rectangle.stroke == 0) {
      list.AddRectFilled(least, most, to_imgui(rectangle.colour));
      return;
    }
    if (rectangle.box.width == 2 * rectangle.radius && rectangle.box.height == rectangle.box.width && radius > 0)
      list.PathArcTo(to_imgui(rectangle.box.centre()), radius, 0, 6.2831853F * 31 / 32, 31);
    else
      list.PathRect(least, most, radius);
    if (rectangle.stroke > 0)
      list.PathStroke(to_imgui(rectangle.colour), ImDrawFlags_Closed, static_cast<float>(rectangle.stroke));
    else
      list.PathFillConvex(to_imgui(rectangle.colour));
  }

  void operator()(const shape::Polygon& polygon) const {
    for (const Point point : polygon.points) list.PathLineTo(to_imgui(point));
    if (polygon.points.size() <= 4)
      list.PathFillConvex(to_imgui(polygon.colour));
    else
      list.PathFillConcave(to_imgui(polygon.colour));
  }

  void operator()(const shape::Line& line) const {
    // One call may not pass the 65,536 vertices that 16-bit indices reach.
    constexpr std::size_t most_points = 4000;
    for (std::size_t first = 0; first + 1 < line.points.size(); first += most_points - 1) {
      for (std::size_t i = first; i < std::min(first + most_points, line.points.size()); ++i)
        list.PathLineTo(to_imgui(line.points[i]));
      list.PathStroke(to_imgui(line.colour), ImDrawFlags_None, static_cast<float>(line.width));
    }
  }

  void operator()(const shape::Text& text) const {
    const double height = text.font.size * font_line_height;
    const Point corner = {std::round(text.origin.x),
                          std::round(text.origin.y) - std::ceil(std::round(height) * font_ascent / font_line_height)};
    list.AddText(text.font.bold ? bold : regular, static_cast<float>(height), to_imgui(corner), to_imgui(text.colour),
                 text.text.data(), text.text.data() + text.text.size());
    if (!transcript) return;
    const Box box = {corner.x, corner.y, text_width(text.text, text.font), height};
    if (from_imgui(list.GetClipRectMin(), list.GetClipRectMax()).contains(box.centre()))
      transcript->texts.push_back({text.text, box});
  }

  void operator()(const shape::Heatmap& heatmap) const {
    if (heatmaps) heatmaps->paint(list, heatmap);
  }

  void operator()(const shape::Clip& clip) {
    if (is_clipped) list.PopClipRect();
    is_clipped = clip.box.has_value();
    if (clip.box) list.PushClipRect(to_imgui(clip.box->at(0, 0)), to_imgui(clip.box->at(1, 1)), true);
  }
};

}  // namespace

ScreenPainter::ScreenPainter(HeatmapPainter* heatmaps)
    : heatmaps_(heatmaps), regular_(add_font(false)), bold_(add_font(true)) {}

void ScreenPainter::paint(ImDrawList& list, const Figure& figure, Transcript* transcript) const {
  Brush brush{list, heatmaps_, regular_, bold_, transcript};
  for (const Shape2d& shape : figure.shapes) std::visit(brush, shape);
  brush(shape::Clip{});
}

void ScreenPainter::push(Font font) const {
  ImGui::PushFont(font.bold ? bold_ : regular_, static_cast<float>(font.size * font_line_height));
}

}  // namespace gridsweep
