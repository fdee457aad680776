// Paints figures as pixels and as PDF.
#include <numbers>
#include <stdexcept>

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include "app/figure/pages/page.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

cairo_font_face_t* load_face(bool bold) {
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  const std::string_view file = font_file(bold);
  FT_Init_FreeType(&library);
  FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()), static_cast<FT_Long>(file.size()), 0,
                     &face);
  return cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

Surface surface_over(const Pixels& pixels) {
  // Cairo takes a pointer to changeable bytes even for a surface that is only read.
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels.rows.data()));
  return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, pixels.width, pixels.height, 4 * pixels.width),
          cairo_surface_destroy};
}

cairo_status_t append(void* file, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("the picture could not be made: ") + cairo_status_to_string(status));
}

class Painter {
 public:
  Painter(cairo_surface_t* surface, double scale) : owner_(cairo_create(surface), cairo_destroy), cr_(owner_.get()) {
    cairo_scale(cr_, scale, scale);
    cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
    // Hinted widths would differ from those that the layout was made with.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr_, options);
    cairo_font_options_destroy(options);
  }

  void paint(const Page& page) {
    use(page.figure.theme.page);
    cairo_paint(cr_);
    for (const Shape2d& shape : page.figure.shapes) std::visit(*this, shape);
    cairo_show_page(cr_);
    check(cairo_status(cr_));
  }

  void operator()(const shape::Rectangle& rectangle) {
    const Box& box = rectangle.box;
    const double radius = std::min({rectangle.radius, box.width / 2, box.height / 2});
    const Box inner = box.inset(radius);
    double angle = 0;
    for (const Point corner : {inner.at(1, 1), inner.at(0, 1), inner.at(0, 0), inner.at(1, 0)}) {
      cairo_arc(cr_, corner.x, corner.y, radius, angle, angle + std::numbers::pi / 2);
      angle += std::numbers::pi / 2;
    }
    cairo_close_path(cr_);
    finish(rectangle.colour, rectangle.stroke);
  }

  void operator()(const shape::Polygon& polygon) {
    for (const Point point : polygon.points) cairo_line_to(cr_, point.x, point.y);
    finish(polygon.colour, 0);
  }

  void operator()(const shape::Line& line) {
    for (const Point point : line.points) cairo_line_to(cr_, point.x, point.y);
    finish(line.colour, line.width);
  }

  void operator()(const shape::Text& text) {
    begin(text);
    cairo_show_text(cr_, repaired_utf8(text.text).c_str());
    cairo_new_path(cr_);
  }

  std::vector<std::vector<Point>> outlines(const shape::Text& text) {
    begin(text);
    cairo_text_path(cr_, repaired_utf8(text.text).c_str());
    const std::unique_ptr<cairo_path_t, decltype(&cairo_path_destroy)> path(cairo_copy_path_flat(cr_),
                                                                            cairo_path_destroy);
    std::vector<std::vector<Point>> paths;
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
      const cairo_path_data_type_t type = path->data[at].header.type;
      if (type == CAIRO_PATH_MOVE_TO) paths.emplace_back();
      if (type != CAIRO_PATH_CLOSE_PATH)
        paths.back().push_back({path->data[at + 1].point.x, path->data[at + 1].point.y});
    }
    std::erase_if(paths, [](const std::vector<Point>& points) { return points.size() < 3; });
    return paths;
  }

  void operator()(const shape::Heatmap& heatmap) {
    if (heatmap.gap > 0) {
      for (const shape::Rectangle& tile : heatmap_tiles(heatmap)) (*this)(tile);
      return;
    }
    const auto [pixels, box] = heatmap_pixels(heatmap);
    if (box.width <= 0 || box.height <= 0) return;
    const Surface image = surface_over(pixels);
    cairo_save(cr_);
    cairo_translate(cr_, box.x, box.y);
    cairo_scale(cr_, box.width / pixels.width, box.height / pixels.height);
    cairo_set_source_surface(cr_, image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr_),
                             box.width < pixels.width ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cr_), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr_, 0, 0, pixels.width, pixels.height);
    cairo_fill(cr_);
    cairo_restore(cr_);
    // A PDF is written later, so Cairo must take its own copy before the pixels go.
    cairo_surface_finish(image.get());
  }

  void operator()(const shape::Clip& clip) {
    cairo_reset_clip(cr_);
    if (!clip.box) return;
    cairo_rectangle(cr_, clip.box->x, clip.box->y, clip.box->width, clip.box->height);
    cairo_clip(cr_);
  }

 private:
  void begin(const shape::Text& text) {
    static cairo_font_face_t* const regular = load_face(false);
    static cairo_font_face_t* const bold = load_face(true);
    cairo_set_font_face(cr_, text.font.bold ? bold : regular);
    cairo_set_font_size(cr_, text.font.size);
    use(text.colour);
    cairo_move_to(cr_, text.origin.x, text.origin.y);
  }

  void use(Colour colour) {
    cairo_set_source_rgba(cr_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
  }

  void finish(Colour colour, double stroke) {
    use(colour);
    cairo_set_line_width(cr_, stroke);
    (stroke > 0 ? cairo_stroke : cairo_fill)(cr_);
  }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner_;
  cairo_t* cr_;
};

}  // namespace

Pixels rasterise(const Page& page, double scale) {
  Pixels pixels{static_cast<int>(std::ceil(page.width * scale)), static_cast<int>(std::ceil(page.height * scale))};
  pixels.rows.resize(static_cast<std::size_t>(pixels.width) * pixels.height);
  const Surface surface = surface_over(pixels);
  Painter(surface.get(), scale).paint(page);
  cairo_surface_finish(surface.get());
  return pixels;
}

std::vector<std::vector<Point>> text_outlines(const shape::Text& text) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1), cairo_surface_destroy);
  return Painter(surface.get(), 2).outlines(text);
}

Pixels from_png(std::string_view file) {
  const auto take = [](void* source, unsigned char* bytes, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(source);
    if (rest.copy(reinterpret_cast<char*>(bytes), count) < count) return CAIRO_STATUS_READ_ERROR;
    rest.remove_prefix(count);
    return CAIRO_STATUS_SUCCESS;
  };
  const Surface image(cairo_image_surface_create_from_png_stream(take, &file), cairo_surface_destroy);
  check(cairo_surface_status(image.get()));
  Pixels pixels{cairo_image_surface_get_width(image.get()), cairo_image_surface_get_height(image.get())};
  const auto* first = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  pixels.rows.assign(first, first + pixels.width * pixels.height);
  return pixels;
}

std::string to_png(const Pixels& pixels) {
  std::string file;
  check(cairo_surface_write_to_png_stream(surface_over(pixels).get(), append, &file));
  return file;
}

std::string to_pdf(std::span<const Page> pages) {
  constexpr double points_per_pixel = 0.75;
  std::string file;
  const Surface surface(cairo_pdf_surface_create_for_stream(append, &file, 1, 1), cairo_surface_destroy);
  for (const Page& page : pages) {
    cairo_pdf_surface_set_size(surface.get(), page.width * points_per_pixel, page.height * points_per_pixel);
    Painter(surface.get(), points_per_pixel).paint(page);
  }
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
  return file;
}

}  // namespace gridsweep
