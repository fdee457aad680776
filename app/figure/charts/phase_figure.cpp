#include "app/figure/charts/phase_figure.hpp"

#include <numbers>

#include "app/figure/canvas/greyscale.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

constexpr int colour_count = 240;
constexpr std::size_t most_regions = 8;

/// The chart's colours, lightened, and after them hues a golden angle apart.
std::shared_ptr<const Palette> region_palette() {
  static const auto palette = [] {
    Palette colours{};
    for (std::size_t index = 0; index < colours.size(); ++index) {
      const auto channel = [&](double third) {
        const double angle = 2.39996 * static_cast<double>(index) + 2 * std::numbers::pi * third / 3;
        return static_cast<std::uint8_t>(150 + 18 * static_cast<double>(index % 3) + 62 * std::cos(angle));
      };
      colours[index] = index < light_theme.series.size()
                           ? mix(light_theme.series[index], rgb(0xffffff), 0.3 + 0.14 * static_cast<double>(index % 3))
                           : Colour{channel(0), channel(1), channel(2)};
    }
    return std::make_shared<const Palette>(colours);
  }();
  return palette;
}

/// Labels go where their region holds the largest square.
std::vector<PhasePicture::Region> regions_of(const PhaseMap& map) {
  std::vector<PhasePicture::Region> regions(map.routes.size());
  std::vector<int> square(map.pixels.size(), 1);
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const int route = map.at(x, y).route;
      const auto side_at = [&](int dx, int dy) {
        return x < dx || y < dy || map.at(x - dx, y - dy).route != route ? 0 : square[(y - dy) * map.width + x - dx];
      };
      const int side = square[y * map.width + x] = 1 + std::min({side_at(1, 0), side_at(0, 1), side_at(1, 1)});
      const Point room = {1.0 * side / map.width, 1.0 * side / map.height};
      if (room.x > regions[route].room.x)
        regions[route] = {map.routes[route], static_cast<std::uint8_t>(route % colour_count),
                          Point{(x + 1.0) / map.width, (y + 1.0) / map.height} - room * 0.5, room};
    }
  }
  std::erase_if(regions, [](const PhasePicture::Region& region) { return region.room.x == 0; });
  std::ranges::stable_sort(regions, std::greater(), [](const PhasePicture::Region& region) { return region.room.x; });
  return regions;
}

/// Regions are numbered on the map, so that they can be told apart in grey too.
void draw_key(Figure& figure, const PhasePicture& picture, Box& box) {
  const double unit = figure.unit;
  const std::size_t count = std::min(picture.regions.size(), most_regions);
  const std::size_t rows = (count + 1) / 2;
  Box key = box.cut_bottom(static_cast<double>(rows) * 22 * unit, 4 * unit);
  Box row;
  for (std::size_t index = 0; index < count; ++index) {
    if (index % 2 == 0) row = key.cut_top(22 * unit);
    Box entry = row.cut_left(key.width / 2);
    const Box swatch = entry.cut_left(20 * unit, 5 * unit).inset(0, 1.5 * unit);
    figure.fill(swatch, (*region_palette())[picture.regions[index].shade], 4 * unit);
    figure.text(std::to_string(index + 1), swatch.centre(), figure.font(13, true), light_theme.text, Align::centre);
    const std::string& label = picture.regions[index].label;
    figure.label(label, entry, {std::max(11 * unit, fitted(figure.font(14), label, entry.width - 4 * unit).size)},
                 figure.theme.text);
  }
}

void label_regions(Figure& figure, const PhasePicture& picture, const Box& plot) {
  const double unit = figure.unit;
  for (std::size_t index = 0; index < std::min(picture.regions.size(), most_regions); ++index) {
    const PhasePicture::Region& region = picture.regions[index];
    const std::vector<std::string> lines =
        wrapped(region.label, figure.font(14), std::max(70 * unit, region.room.x * plot.width));
    const bool has_room = region.room.x * plot.width >= 70 * unit &&
                          region.room.y * plot.height >= static_cast<double>(lines.size() + 1) * 17 * unit;
    const double height = has_room ? static_cast<double>(lines.size()) * 17 * unit : 0;
    Point at = plot.at(region.centre.x, 1 - region.centre.y) - Point{0, height / 2};
    at = {std::max(plot.x + 6 * unit, std::min(at.x, plot.right() - 6 * unit)),
          std::max(plot.y + 7 * unit, std::min(at.y, plot.bottom() - 7 * unit))};
    figure.text(std::to_string(index + 1), at, figure.font(14, true), light_theme.text, Align::centre);
    for (const std::string& line : has_room ? lines : std::vector<std::string>())
      figure.text(line, at = at + Point{0, 17 * unit}, figure.font(14), light_theme.text, Align::centre);
  }
}

}  // namespace

PhasePicture::PhasePicture(PhaseMap solved, Axis across, Axis up, PhaseColouring chosen)
    : map(std::move(solved)), x(std::move(across)), y(std::move(up)), colouring(chosen), regions(regions_of(map)) {
  for (const PhasePixel& pixel : map.pixels) scale.include(pixel.value);
  scale = scale.tidied();
  std::vector<std::uint8_t> codes;
  for (int row = map.height - 1; row >= 0; --row) {
    for (int column = 0; column < map.width; ++column) {
      const PhasePixel& pixel = map.at(column, row);
      codes.push_back(chosen == PhaseColouring::value
                          ? scale.shade_of(pixel.value)
                          : (chosen == PhaseColouring::route ? pixel.route : pixel.policy) % colour_count);
    }
  }
  shades = {map.height, map.width, std::move(codes)};
}

const PhasePixel& PhasePicture::at(Point share) const {
  return map.at(static_cast<int>(std::clamp(share.x * map.width, 0.0, map.width - 1.0)),
                static_cast<int>(std::clamp(share.y * map.height, 0.0, map.height - 1.0)));
}

Box draw_phase_map(Figure& figure, const PhasePicture& picture, Box box, std::optional<Point> now) {
  const double unit = figure.unit;
  if (picture.map.pixels.empty()) return {};
  if (picture.colouring == PhaseColouring::route) draw_key(figure, picture, box);
  if (picture.colouring == PhaseColouring::policy)
    figure.label(count_of(std::ssize(picture.map.policies), "colour") + ", one for each optimal policy",
                 box.cut_bottom(24 * unit), figure.font(14), figure.theme.muted);
  const bool is_hatched = picture.colouring == PhaseColouring::value && &figure.theme == &paper_theme &&
                          picture.scale.low < 0 && picture.scale.high > 0;
  if (is_hatched)
    figure.label("Hatched parts are below zero.", box.cut_bottom(24 * unit), figure.font(14), figure.theme.muted);
  if (picture.colouring == PhaseColouring::value)
    draw_colour_bar(figure, picture.scale, box.cut_right(72 * unit).inset(0, 25 * unit));
  const Box plot = draw_chart(figure, {picture.x, picture.y}, box);
  figure.shapes.emplace_back(shape::Heatmap{
      picture.shades, picture.colouring == PhaseColouring::value ? palette_of(figure.theme) : region_palette(), plot,
      plot});
  if (is_hatched) {
    hatch_negatives(figure, plot, 2 * unit, [&](Point at) {
      return picture.scale.shade_of(
          picture.at({(at.x - plot.x) / plot.width, (plot.bottom() - at.y) / plot.height}).value);
    });
  }
  if (picture.colouring == PhaseColouring::route) label_regions(figure, picture, plot);
  if (now) {
    const Point at =
        plot.at(std::clamp(picture.x.share(now->x), 0.0, 1.0), 1 - std::clamp(picture.y.share(now->y), 0.0, 1.0));
    figure.disc(at, 9 * unit, figure.theme.card);
    figure.disc(at, 6.5 * unit, figure.theme.accent);
  }
  return plot;
}

}  // namespace gridsweep
