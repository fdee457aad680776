// Formulas: text in which _{…} is a subscript, ^{…} a superscript, and Σ is set large.
#pragma once

#include "app/figure/canvas/figure.hpp"

namespace gridsweep {

double maths_width(std::string_view formula, Font font);

/// Places a formula as `Figure::text` places text, shrinking it to `most_width`. Returns its width.
double typeset(Figure& figure, std::string_view formula, Point at, Font font, Colour colour, Align align = Align::left,
               double most_width = 1e9);

}  // namespace gridsweep
