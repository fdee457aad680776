// A gridworld as its author describes it: the contents of a world file. `Model` says what the description means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/action.hpp"
#include "core/model/grid.hpp"

namespace gridsweep {

inline constexpr int max_side = 4096;
inline constexpr int max_kinds = 65535;
/// Small enough that no sum of rewards overflows a double.
inline constexpr double max_reward = 1e15;

/// An index into `World::kinds`, whose first three entries are always these.
using KindId = std::uint16_t;
inline constexpr KindId floor_kind = 0;
inline constexpr KindId wall_kind = 1;
inline constexpr KindId start_kind = 2;

/// What one character of the map stands for. A reward left unset is the world's.
struct CellKind {
  std::string symbol;
  std::string name;
  bool terminal = false;
  std::optional<double> on_leave;
  std::optional<double> on_enter;
  std::vector<Cell> jump;
  std::optional<Cell> redirect;

  friend bool operator==(const CellKind&, const CellKind&) = default;
};

/// Weights that share the slip.
struct SlipShape {
  double left = 1;
  double right = 1;
  double back = 0;
  double stay = 0;

  friend bool operator==(const SlipShape&, const SlipShape&) = default;
};

struct Moves {
  double slip = 0;
  SlipShape slip_to;
  bool diagonal = false;
  bool stay = false;
  /// Cells pushed up on leaving each column; negative pushes down. Empty means calm.
  std::vector<int> wind;
  bool gusts = false;

  friend bool operator==(const Moves&, const Moves&) = default;
};

struct Rewards {
  double on_leave = 0;
  double on_enter = 0;
  std::optional<double> on_bump;
  /// Empty, or an amount for every cell, added to what its kind pays.
  Grid<double> extra_on_leave;
  Grid<double> extra_on_enter;

  friend bool operator==(const Rewards&, const Rewards&) = default;
};

/// V^π and Q^π; v_π and q_π; or Russell and Norvig's U^π.
enum class Notation : std::uint8_t { upper, lower, utility };

/// [row, column]; (x, y) from the bottom left, from 0 or 1; or numbered row by row, from 0 or as s₁, s₂, …
enum class CellLabels : std::uint8_t { row_column, xy_from_0, xy_from_1, index_from_0, index_from_1 };

/// How the world's book prints it.
struct Display {
  int decimals = 2;
  Notation notation = Notation::upper;
  CellLabels labels = CellLabels::row_column;

  friend bool operator==(const Display&, const Display&) = default;
};

struct World {
  std::string title;
  std::string source;
  std::string description;
  double gamma = 0.9;
  Grid<KindId> map;
  std::vector<CellKind> kinds = {{.symbol = "."}, {.symbol = "#"}, {.symbol = "S"}};
  Moves moves;
  Rewards reward;
  Display display;

  const CellKind& kind(State state) const { return kinds[map[state]]; }
  double on_leave(const CellKind& kind) const { return kind.on_leave.value_or(kind.terminal ? 0 : reward.on_leave); }
  double on_enter(const CellKind& kind) const { return kind.on_enter.value_or(reward.on_enter); }

  friend bool operator==(const World&, const World&) = default;
};

/// The actions that the world offers.
ActionSet actions_of(const World& world);

/// For each kind, whether the map uses it.
std::vector<bool> kinds_in_use(const World& world);

/// The kind's name, or a description of it where it has none.
std::string name_of(const World& world, KindId kind);

}  // namespace gridsweep
