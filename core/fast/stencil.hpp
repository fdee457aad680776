// A model's dynamics in the form that vector kernels need: the probabilities that all cells share, and a few flags per
// cell.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/model.hpp"

namespace gridsweep::fast {

/// Up to six bytes about one cell. Kernels keep each byte in a table of its own, called a plane.
using Flags = std::uint64_t;

/// In plane 0: some move ends neither where it aimed nor where it began, because of the edge or a redirect.
inline constexpr Flags displaced_flag = 1U << 5U;
/// In plane 0: the kernel leaves this cell alone.
inline constexpr Flags idle_flag = 1U << 7U;

/// The gusts in the order of their planes. A column without gusts has only the first.
inline constexpr std::array<int, 3> gusts = {0, -1, 1};

/// The probability of each `Slip`.
using SlipProbabilities = std::array<double, 5>;

struct Stencil {
  explicit Stencil(const Model& model);

  /// The plane that says whether a move is blocked, and its bit there.
  static constexpr int plane(bool diagonal, Action direction, int gust_index) {
    const bool slanted = direction >= Action::up_right && direction != Action::stay;
    return gust_index * (diagonal ? 2 : 1) + (slanted ? 1 : 0);
  }
  static constexpr Flags bit(Action direction) {
    return 1U << (direction == Action::stay ? 4U : static_cast<unsigned>(direction) & 3U);
  }
  int planes() const { return (gusty ? 3 : 1) * (diagonal ? 2 : 1); }
  double probability(Slip slip) const { return calm_probabilities[static_cast<std::size_t>(slip)]; }

  SlipProbabilities calm_probabilities{};
  /// For each of the three gusts.
  SlipProbabilities gusty_probabilities{};
  bool diagonal;
  bool stay;
  bool windy = false;
  bool gusty = false;
};

/// Asks the model which moves are blocked. Without wind the answer depends only on the walls around a cell, so the
/// model is asked once for each pattern of them.
class MoveScanner {
 public:
  /// `finds_redirects` is slower, and makes `displaced_flag` cover redirects as well as the edge.
  MoveScanner(const Model& model, const Stencil& stencil, bool finds_redirects);

  /// The flags of a cell, were its role `acts`.
  Flags scan(Cell cell) const;

  /// The flags of each cell in a row. They mean nothing where the role is not `acts`, and last until the next call.
  std::span<const Flags> scan_row(int row);

 private:
  const Model& model_;
  const Stencil& stencil_;
  bool by_pattern_;
  std::array<Flags, 256> known_;
  /// A row of walls, to stand above and below the map.
  std::vector<KindId> beyond_;
  std::vector<std::uint8_t> patterns_;
  std::vector<Flags> row_;
};

}  // namespace gridsweep::fast
