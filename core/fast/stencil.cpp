#include "core/fast/stencil.hpp"

#include <algorithm>

namespace gridsweep::fast {
namespace {

constexpr Flags unknown = ~Flags{0};

SlipProbabilities probabilities_of(const Model& model, bool gusty) {
  SlipProbabilities probabilities{};
  for (const Drift& drift : model.drifts(Action::up, gusty))
    probabilities[static_cast<std::size_t>(drift.slip)] = drift.probability;
  return probabilities;
}

/// For each cell of a row, one bit for each neighbour that is a wall or off the map. At the two ends of the row the
/// diagonal neighbours are left out.
void find_patterns(const KindId* above, const KindId* row, const KindId* below, int columns, bool diagonal,
                   std::uint8_t* patterns) {
  const auto wall = [](KindId kind, int bit) { return kind == wall_kind ? bit : 0; };
  const auto around = [&](int at, KindId left, KindId right) {
    return wall(above[at], 1) + wall(right, 2) + wall(below[at], 4) + wall(left, 8);
  };
  for (int at = 1; at < columns - 1; ++at) patterns[at] = around(at, row[at - 1], row[at + 1]);
  for (const int at : {0, columns - 1})
    patterns[at] = around(at, at > 0 ? row[at - 1] : wall_kind, at < columns - 1 ? row[at + 1] : wall_kind);
  if (!diagonal) return;
  for (int at = 1; at < columns - 1; ++at)
    patterns[at] +=
        wall(above[at + 1], 16) + wall(below[at + 1], 32) + wall(below[at - 1], 64) + wall(above[at - 1], 128);
}

}  // namespace

Stencil::Stencil(const Model& model)
    : calm_probabilities(probabilities_of(model, false)),
      gusty_probabilities(probabilities_of(model, true)),
      diagonal(model.actions().contains(Action::up_right)),
      stay(model.actions().contains(Action::stay)) {
  for (int column = 0; column < model.map().columns(); ++column) {
    windy |= model.wind(column) != 0;
    gusty |= model.is_gusty(column);
  }
}

MoveScanner::MoveScanner(const Model& model, const Stencil& stencil, bool finds_redirects)
    : model_(model),
      stencil_(stencil),
      beyond_(model.map().columns(), wall_kind),
      patterns_(model.map().columns()),
      row_(model.map().columns()) {
  const auto redirects = [](const CellKind& kind) { return kind.redirect.has_value(); };
  by_pattern_ = !stencil.windy && (!finds_redirects || std::ranges::none_of(model.world().kinds, redirects));
  known_.fill(unknown);
}

Flags MoveScanner::scan(Cell cell) const {
  ActionSet directions = model_.actions();
  if (stencil_.windy) directions.insert(Action::stay);
  Flags flags = 0;
  for (int gust = 0; gust < (model_.is_gusty(cell.column) ? 3 : 1); ++gust) {
    for (const Action direction : directions) {
      const Landing landing = model_.land(cell, direction, gusts[gust]);
      const Cell aim = cell + model_.stride(cell.column, direction, gusts[gust]);
      if (landing.stopped_by != Obstacle::none)
        flags |= Stencil::bit(direction) << (8 * Stencil::plane(stencil_.diagonal, direction, gust));
      else if (!model_.map().contains(aim) || landing.next != model_.map().state(aim))
        flags |= displaced_flag;
    }
  }
  return flags;
}

std::span<const Flags> MoveScanner::scan_row(int row) {
  const int columns = model_.map().columns();
  const auto acts = [&](int column) { return model_.role(row * columns + column) == Role::acts; };
  const bool is_first = row == 0;
  const bool is_last = row == model_.map().rows() - 1;
  // The edge stops a straight move as a wall does, but a diagonal move slides along it.
  if (!by_pattern_ || (stencil_.diagonal && (is_first || is_last))) {
    for (int column = 0; column < columns; ++column) row_[column] = acts(column) ? scan({row, column}) : 0;
    return row_;
  }

  const std::uint8_t* patterns = patterns_.data();
  Flags* flags = row_.data();
  const KindId* kinds = &model_.map()[Cell{row, 0}];
  find_patterns(is_first ? beyond_.data() : kinds - columns, kinds, is_last ? beyond_.data() : kinds + columns, columns,
                stencil_.diagonal, patterns_.data());
  const int margin = stencil_.diagonal ? 1 : 0;
  Flags seen = 0;
  for (int column = margin; column < columns - margin; ++column) seen |= flags[column] = known_[patterns[column]];
  for (int column = margin; seen == unknown && column < columns - margin; ++column) {
    Flags& known = known_[patterns[column]];
    if (known == unknown && acts(column)) known = scan({row, column}) & ~displaced_flag;
    flags[column] = known;
  }
  if (stencil_.diagonal)
    for (const int column : {0, columns - 1}) flags[column] = acts(column) ? scan({row, column}) : 0;
  return row_;
}

}  // namespace gridsweep::fast
