#include "app/figure/charts/gallery.hpp"

#include <fmt/format.h>

#include "app/figure/canvas/greyscale.hpp"
#include "app/figure/grid/board.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

/// Enough digits to tell the ends apart.
std::string interval_words(const Gallery& gallery, const Gallery::Picture& picture) {
  int digits = 3;
  while (digits < 9 && (rounded(picture.from, digits) == rounded(picture.to, digits) ||
                        (picture.to != 1 && rounded(picture.to, digits) == "1")))
    ++digits;
  return fmt::format("{} < {} < {}", rounded(picture.from, digits), gallery.symbol, rounded(picture.to, digits));
}

}  // namespace

std::vector<Box> draw_gallery(Figure& figure, const Gallery& gallery, Box& space, std::optional<double> now) {
  std::vector<Box> boxes;
  if (gallery.pictures.empty()) return boxes;
  const double unit = figure.unit;
  const double gap = 16 * unit;
  const Grid<KindId>& map = gallery.pictures.front().panel.moment.world().map;
  const double least_width = std::clamp(22.0 * map.columns(), 150.0, 400.0) * unit;
  const auto width_with = [&](int columns) { return (space.width + gap) / columns - gap; };
  const auto overflows = [&](int columns) {
    return std::ceil(static_cast<double>(gallery.pictures.size()) / columns) *
               (width_with(columns) * map.rows() / map.columns() + 40 * unit) >
           space.height;
  };
  int columns = std::max(1, static_cast<int>((space.width + gap) / (least_width + gap)));
  // A remote cannot scroll, so on the screen the pictures shrink for as long as their arrows still show.
  while (now && overflows(columns) && width_with(columns + 1) >= std::max(18.0 * map.columns(), 72.0) * unit) ++columns;
  const double width = width_with(columns);
  const double height = std::min(width * map.rows() / map.columns(), 1.3 * width);
  // The card takes half of the window's height or more, less its margins and a caption.
  const double out_of_sight = 2 * space.height + 900 * unit;
  Box row;
  for (const Gallery::Picture& picture : gallery.pictures) {
    if (boxes.size() % columns == 0) row = space.cut_top(height + 36 * unit, 4 * unit);
    Box box = boxes.emplace_back(row.cut_left(width, gap));
    if (now && *now >= picture.from && *now <= picture.to)
      figure.fill(box.inset(-6 * unit, 0), figure.theme.accent.faded(0.22), 7 * unit);
    // A long gallery scrolls, and the pictures far out of sight need only their place.
    if (now && (box.bottom() < 0 || box.y > out_of_sight)) continue;
    box.cut_top(6 * unit);
    Marks marks;
    marks.flipped = picture.changed;
    const GridFrame frame(map.rows(), map.columns(), box.cut_top(height), {}, height);
    draw_grid(figure, picture.panel, frame, marks);
    sign_exits(figure, picture.panel, frame);
    const auto write = [&](const std::string& line, double down, double size) {
      figure.text(line, box.at(0.5, down), fitted(figure.font(size), line, width), figure.theme.text, Align::centre);
    };
    const std::string words = interval_words(gallery, picture);
    if (text_width(words, figure.font(13)) > width) {
      write(words.substr(0, words.rfind(" <")), 0.28, 13);
      write(words.substr(words.rfind('<')), 0.76, 13);
    } else {
      write(words, 0.5, 14);
    }
  }
  if (gallery.left_out > 0)
    figure.paragraph(fmt::format("And {} more.", gallery.left_out), space, figure.font(15), figure.theme.muted);
  return boxes;
}

}  // namespace gridsweep
