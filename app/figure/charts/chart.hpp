// Line charts as data, so that the same one can be drawn and written as CSV.
#pragma once

#include <string>
#include <vector>

#include "app/figure/canvas/figure.hpp"
#include "app/figure/charts/slider_scale.hpp"

namespace gridsweep {

struct Axis {
  std::string title;
  double low = 0;
  double high = 1;
  bool logarithmic = false;
  bool whole_numbers = false;
  /// Spaces the values as this slider does.
  std::optional<SliderScale> scale;

  /// From 0 at `low` to 1 at `high`.
  double share(double value) const;
  double value_at(double share) const;
};

struct Series {
  enum class Style : std::uint8_t { solid, dashed, bars };

  std::string name;
  /// A point that is not finite breaks the line.
  std::vector<Point> points;
  /// An index into `Theme::series`.
  std::size_t colour = 0;
  Style style = Style::solid;
  /// Empty, or the half-width of a band around each point.
  std::vector<double> band;
};

/// A dashed upright line.
struct Landmark {
  double x = 0;
  std::string label;
};

struct Chart {
  Axis x;
  Axis y;
  std::vector<Series> series;
  std::vector<Landmark> landmarks;
  /// Where a solid line marks the present.
  std::optional<double> now;

  /// Sets the y axis to hold all the series.
  void fit_y();
};

/// Returns the area within the axes. `rail` leaves that many pixels between it and the labels below.
Box draw_chart(Figure& figure, const Chart& chart, Box box, double rail = 0);

}  // namespace gridsweep
