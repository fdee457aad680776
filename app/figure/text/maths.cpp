#include "app/figure/text/maths.hpp"

namespace gridsweep {
namespace {

/// Calls `visit(text, x, drop, font)` for each run of one size, and returns the width.
double for_each_run(std::string_view formula, Font font, const auto& visit) {
  constexpr std::string_view sigma = "Σ";
  double x = 0;
  const auto run = [&](std::string_view text, double scale, double drop) {
    const Font scaled = {font.size * scale, font.bold};
    visit(text, x, drop * font.size, scaled);
    x += text_width(text, scaled);
  };
  while (!formula.empty()) {
    const std::size_t special = std::min({formula.find("_{"), formula.find("^{"), formula.find(sigma), formula.size()});
    const std::size_t close = formula.find('}');
    if (formula.starts_with(sigma)) {
      run(sigma, 1.3, 0);
      formula.remove_prefix(sigma.size());
    } else if (special == 0 && close != std::string_view::npos) {
      run(formula.substr(2, close - 2), 0.68, formula[0] == '_' ? 0.36 : -0.32);
      x += 0.04 * font.size;
      formula.remove_prefix(close + 1);
    } else {
      const std::size_t length = special == 0 ? formula.size() : special;
      run(formula.substr(0, length), 1, 0);
      formula.remove_prefix(length);
    }
  }
  return x;
}

}  // namespace

double maths_width(std::string_view formula, Font font) {
  return for_each_run(formula, font, [](auto...) {});
}

double typeset(Figure& figure, std::string_view formula, Point at, Font font, Colour colour, Align align,
               double most_width) {
  double width = maths_width(formula, font);
  if (width > most_width) {
    font.size *= std::max(most_width, 0.0) / width;
    width = most_width;
  }
  const double left = at.x - width * static_cast<int>(align) / 2;
  return for_each_run(formula, font, [&](std::string_view text, double x, double drop, Font scaled) {
    figure.text(std::string(text), {left + x, at.y + drop}, scaled, colour);
  });
}

}  // namespace gridsweep
