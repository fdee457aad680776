#include "app/figure/charts/chart.hpp"

#include <fmt/format.h>

#include "app/figure/canvas/colour_scale.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

struct Tick {
  double value;
  std::string label;
};

std::vector<Tick> ticks_of(const Axis& axis, double count) {
  std::vector<Tick> ticks;
  if (axis.scale) {
    // The roundest numbers come first, and each keeps the others at a distance.
    std::vector<double> candidates = {0, 1, -1};
    if (axis.scale->kind == SliderScale::Kind::discount) candidates = {0, 1, 0.9, 0.5, 0.99, 0.999};
    for (const double multiple : {1, 5, 2})
      for (int power = 15; power >= -6; --power)
        for (const double sign : {1, -1}) candidates.push_back(sign * multiple * std::pow(10.0, power));
    for (const double value : candidates) {
      const auto is_near = [&](const Tick& tick) {
        return std::abs(axis.share(tick.value) - axis.share(value)) * count < 0.75;
      };
      if (value >= axis.low && value <= axis.high && std::ranges::none_of(ticks, is_near))
        ticks.push_back({value, rounded(value, 5)});
    }
    return ticks;
  }
  if (axis.logarithmic) {
    const int top = static_cast<int>(std::floor(std::log10(axis.high)));
    const int bottom = static_cast<int>(std::ceil(std::log10(axis.low)));
    const int stride = std::max(1, static_cast<int>(std::ceil((top - bottom) / std::max(count, 1.0))));
    for (int power = bottom; power <= top; ++power)
      if (power % stride == 0)
        ticks.push_back({std::pow(10.0, power), power == 0 ? "1" : fmt::format("10^{{{}}}", fixed(power, 0))});
    return ticks;
  }
  for (const double value :
       round_ticks(axis.low, axis.high, axis.whole_numbers ? std::min(count, axis.high - axis.low) : count))
    ticks.push_back({value, axis.whole_numbers ? grouped(std::llround(value)) : rounded(value, 5)});
  return ticks;
}

/// Takes the legend off the top of the box.
void draw_legend(Figure& figure, const Chart& chart, Box& box, Font font) {
  const double unit = figure.unit;
  Box line = box.cut_top(20 * unit);
  if (!chart.y.title.empty())
    line.cut_left(figure.text(chart.y.title, line.at(0, 0.5), font, figure.theme.muted), 14 * unit);
  for (const Series& series : chart.series) {
    if (series.name.empty()) continue;
    if (maths_width(series.name, font) + 22 * unit > line.width && line.x > box.x) line = box.cut_top(20 * unit);
    const Colour colour = figure.theme.series[series.colour];
    const Box sample = line.cut_left(17 * unit, 5 * unit);
    if (series.style == Series::Style::dashed)
      figure.dashed({sample.at(0, 0.5), sample.at(1, 0.5)}, colour, 1.6 * unit);
    else
      figure.line({sample.at(0, 0.5), sample.at(1, 0.5)}, colour,
                  (series.style == Series::Style::bars ? 8 : 2.5) * unit);
    const Colour ink = mix(colour, figure.theme.text, 0.3);
    line.cut_left(typeset(figure, series.name, line.at(0, 0.5), font, ink, Align::left, line.width), 14 * unit);
  }
  box.cut_top(8 * unit);
}

/// Whether the first line runs through the upper half there, so that a label belongs in the lower.
bool is_high_at(const Chart& chart, double x) {
  if (chart.series.empty() || chart.series.front().style == Series::Style::bars) return false;
  const std::vector<Point>& points = chart.series.front().points;
  const auto next = std::ranges::lower_bound(points, x, {}, &Point::x);
  return next != points.end() && chart.y.share(next->y) > 0.5;
}

/// A label that would run into another moves up or down by lines, and is left out if there is no room.
void draw_landmarks(Figure& figure, const Chart& chart, const Box& plot) {
  const double unit = figure.unit;
  const Font font = figure.font(14);
  std::vector<std::pair<Box, std::string>> labels;
  for (const Landmark& landmark : chart.landmarks) {
    const Point top = plot.at(chart.x.share(landmark.x), 0);
    figure.dashed({top, {top.x, plot.bottom()}}, figure.theme.signal, 1.6 * unit);
    if (landmark.label.empty()) continue;
    const double width = text_width(landmark.label, font);
    const double left =
        top.x + 6 * unit + width < plot.right() ? top.x + 6 * unit : std::max(plot.x, top.x - 6 * unit - width);
    const bool is_low = is_high_at(chart, chart.x.value_at((left + width / 2 - plot.x) / plot.width));
    Box tag = {left, is_low ? plot.bottom() - 24 * unit : top.y + 2 * unit, width, 18 * unit};
    const auto is_in_the_way = [&](const auto& other) {
      const Box shared = other.first.inset(-4 * unit, 0).within(tag);
      return shared.width > 0 && shared.height > 0;
    };
    while (std::ranges::any_of(labels, is_in_the_way)) tag.y += (is_low ? -19 : 19) * unit;
    if (plot.contains(tag.centre())) labels.emplace_back(tag, landmark.label);
  }
  for (const auto& [tag, label] : labels) {
    figure.fill(tag.inset(-2 * unit, 0), figure.theme.card.faded(0.8), 3 * unit);
    figure.text(label, tag.at(0, 0.5), font, figure.theme.signal);
  }
}

void draw_series(Figure& figure, const Chart& chart, const Series& series, const Box& plot) {
  const Colour colour = figure.theme.series[series.colour];
  const auto place = [&](double x, double y) {
    return plot.at(chart.x.share(x), 1 - std::clamp(chart.y.share(y), -1.0, 2.0));
  };
  std::vector<Point> run;
  const auto finish = [&] {
    if (run.size() == 1) figure.disc(run[0], 2.5 * figure.unit, colour);
    if (series.style == Series::Style::dashed)
      figure.dashed(run, colour, 1.6 * figure.unit);
    else
      figure.line(run, colour, 2.4 * figure.unit);
    run.clear();
  };
  for (std::size_t i = 0; i < series.points.size(); ++i) {
    const Point point = series.points[i];
    const Point at = place(point.x, point.y);
    if (!std::isfinite(point.y)) {
      finish();
    } else if (series.style == Series::Style::bars) {
      const double width =
          plot.width / std::max(static_cast<double>(series.points.size()), series.points.size() == 1 ? 30.0 : 1.0);
      figure.fill({at.x - 0.45 * width, at.y, 0.9 * width, std::max(0.0, plot.bottom() - at.y)}, colour.faded(0.75));
    } else {
      if (!series.band.empty() && !run.empty()) {
        const Point last = series.points[i - 1];
        const double spread = (series.band[i] + series.band[i - 1]) / 2;
        const Point top = place(last.x, (last.y + point.y) / 2 + spread);
        const Point bottom = place(point.x, (last.y + point.y) / 2 - spread);
        figure.fill({std::round(top.x), top.y, std::round(bottom.x) - std::round(top.x), bottom.y - top.y},
                    colour.faded(0.22));
      }
      run.push_back(at);
    }
  }
  finish();
}

}  // namespace

double Axis::share(double value) const {
  if (!(high > low)) return 0.5;
  if (scale) return (scale->share_of(value) - scale->share_of(low)) / (scale->share_of(high) - scale->share_of(low));
  return logarithmic ? std::log(std::max(value, low) / low) / std::log(high / low) : (value - low) / (high - low);
}

double Axis::value_at(double share) const {
  if (scale) return scale->value_at(std::lerp(scale->share_of(low), scale->share_of(high), share));
  return logarithmic ? low * std::pow(high / low, share) : low + share * (high - low);
}

void Chart::fit_y() {
  ColourScale range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
  for (const Series& line : series)
    for (const Point point : line.points)
      if (!y.logarithmic || point.y > 0) range.include(point.y);
  if (range.low > range.high) range = {1, 1};
  const double margin = std::max(0.06 * (range.high - range.low), 1e-9 * (1 + std::abs(range.high)));
  y.low = y.logarithmic ? range.low / 2 : range.low - margin;
  y.high = y.logarithmic ? range.high * 2 : range.high + margin;
}

Box draw_chart(Figure& figure, const Chart& chart, Box box, double rail) {
  const Theme& theme = figure.theme;
  const double unit = figure.unit;
  const Font font = figure.font(14);
  draw_legend(figure, chart, box, font);
  // The title shares the line of the labels, unless the end of the axis needs its own label.
  const Box title = chart.x.scale ? box.cut_bottom(18 * unit) : Box();
  const Box below = box.cut_bottom(18 * unit, rail + 3 * unit);
  const std::vector<Tick> y_ticks = ticks_of(chart.y, box.height / (30 * unit));
  double label_width = 34 * unit;
  for (const Tick& tick : y_ticks) label_width = std::max(label_width, maths_width(tick.label, font));
  box.cut_left(label_width, 8 * unit);
  box.cut_right(14 * unit);

  for (const Tick& tick : y_ticks) {
    const double y = box.at(0, 1 - chart.y.share(tick.value)).y;
    figure.line({{box.x, y}, {box.right(), y}}, theme.border, unit);
    typeset(figure, tick.label, {box.x - 8 * unit, y}, font, theme.muted, Align::right);
  }
  const double title_width =
      figure.text(chart.x.title, (chart.x.scale ? title : below).at(1, 0.5), font, theme.muted, Align::right);
  const double title_left = below.right() + (chart.x.scale ? 20 * unit : -title_width);
  for (const Tick& tick : ticks_of(chart.x, box.width / (80 * unit))) {
    const double x = box.at(chart.x.share(tick.value), 0).x;
    if (x + maths_width(tick.label, font) / 2 + 8 * unit < title_left)
      typeset(figure, tick.label, {x, below.centre().y}, font, theme.muted, Align::centre);
  }

  figure.clip(box.inset(-3 * unit));
  for (const Series& series : chart.series) draw_series(figure, chart, series, box);
  draw_landmarks(figure, chart, box);
  figure.clip({});
  if (chart.now) {
    const Point top = box.at(std::clamp(chart.x.share(*chart.now), 0.0, 1.0), 0);
    figure.line({top, {top.x, box.bottom() + rail / 2}}, theme.accent, 2 * unit);
  }
  return box;
}

}  // namespace gridsweep
