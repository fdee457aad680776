#include "app/figure/painters/paper.hpp"

#include <fmt/format.h>

namespace gridsweep {
namespace {

// A4, at 96 pixels an inch.
constexpr double sheet_width = 794;
constexpr double sheet_height = 1123;
constexpr double margin = (sheet_width - Paper::text_width) / 2;

}  // namespace

Paper::Paper(bool is_endless) : is_endless_(is_endless) {
  begin_sheet();
}

void Paper::begin_sheet() {
  space_ = sheets_.emplace_back(paper_theme, sheet_width, sheet_height).box().inset(margin);
}

void Paper::keep_together(double height) {
  if (!is_endless_ && height > space_.height && space_.y > margin) begin_sheet();
}

Box Paper::take(double height) {
  keep_together(height);
  return space_.cut_top(height);
}

void Paper::text(std::string_view words, Font font, Colour colour) {
  for (const std::string& line : wrapped(words, font, text_width)) {
    const Box strip = take(1.45 * font.size);
    figure().label(line, strip, font, colour);
  }
  space_.cut_top(0.3 * font.size);
}

void Paper::picture(const Page& page, double most_height) {
  const Box strip = take(std::min(most_height, page.height * text_width / page.width));
  draw_page(figure(), page, strip);
}

std::vector<Page> Paper::finish() {
  if (is_endless_) sheets_.front().height = std::ceil(space_.y + margin);
  for (std::size_t index = 0; index < sheets_.size() && sheets_.size() > 1; ++index)
    sheets_[index].figure.text(fmt::format("{} of {}", index + 1, sheets_.size()),
                               {sheet_width / 2, sheet_height - 0.65 * margin}, {11}, paper_theme.muted, Align::centre);
  return std::move(sheets_);
}

}  // namespace gridsweep
