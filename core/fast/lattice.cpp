#include "core/fast/lattice.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/fast/targets.hpp"

namespace gridsweep::fast {
namespace {

int divide_up(int number, int divisor) {
  return (number + divisor - 1) / divisor;
}

}  // namespace

Lattice::Lattice(const Model& model, const Stencil& stencil)
    : transposed(stencil.windy),
      lines(transposed ? model.map().columns() : model.map().rows()),
      places(transposed ? model.map().rows() : model.map().columns()),
      bands(divide_up(lines, tile_lines)),
      tile_columns(divide_up(places, tile_places)),
      slants(stencil.windy || stencil.diagonal) {
  std::vector<int> sample_columns = {0};
  if (transposed) {
    std::map<int, int> aims_of_wind = {{model.wind(0), 0}};
    for (int column = 0; column < lines; ++column) {
      const auto [entry, is_new] = aims_of_wind.emplace(model.wind(column), static_cast<int>(sample_columns.size()));
      if (is_new) sample_columns.push_back(column);
      aims_of_line_.push_back(entry->second);
      reach = std::max(reach, std::min(places, std::abs(model.wind(column)) + (stencil.gusty ? 2 : 1)));
    }
  }

  // One gap holds the rim at the end of a half line and the rim at the start of the next.
  const int gap = divide_up(2 * divide_up(reach, 2), max_lanes) * max_lanes;
  half_ = tile_columns * tile_places / 2 + gap;
  origin_ = 2 * half_ + gap;

  for (const int column : sample_columns) {
    Aims& aims = aims_.emplace_back(Aims{.gusty = model.is_gusty(column)});
    for (int gust = 0; gust < (aims.gusty ? 3 : 1); ++gust) {
      for (std::size_t number = 0; number < action_count; ++number) {
        const auto direction = static_cast<Action>(number);
        const Cell stride = model.stride(column, direction, gusts[gust]);
        const auto [across, along] = cell(stride.row, stride.column);
        for (const int parity : {0, 1})
          aims.offsets[parity][gust][direction] =
              index(across, parity + std::clamp(along, -reach, reach)) - index(0, parity);
      }
    }
  }
}

void Lattice::copy_to_rim(Tile tile, double* values) const {
  if (!slants) return;
  const int first_line = tile.band * tile_lines;
  const int end_line = std::min(lines, first_line + tile_lines);
  int first = tile.column * tile_places;
  int end = std::min(places, first + tile_places);

  const int stride = 2 * half_;
  const auto extend = [&](int source, int from, int to) {
    for (int place = from; place < to; ++place) {
      double* const rim = values + index(first_line, place);
      const double* const edge = values + index(first_line, source);
      for (int at = 0; at < (end_line - first_line) * stride; at += stride) rim[at] = edge[at];
    }
  };
  if (first == 0) {
    first = -reach;
    extend(0, first, 0);
  }
  if (end == places) {
    end = places + reach;
    extend(places - 1, places, end);
  }

  const auto repeat = [&](int source, int line) {
    for (const int place : {first, first + 1})
      std::copy_n(values + index(source, place), (end - place + 1) / 2, values + index(line, place));
  };
  if (first_line == 0) repeat(0, -1);
  if (end_line == lines) repeat(lines - 1, lines);
}

}  // namespace gridsweep::fast
