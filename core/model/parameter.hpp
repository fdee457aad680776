// The numbers of a world that a slider or a flag can change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/world.hpp"

namespace gridsweep {

struct Parameter {
  enum class Field : std::uint8_t { gamma, slip, on_leave, on_enter, on_bump };

  Field field = Field::gamma;
  /// The kind of cell whose reward this is, or none for the world's own.
  std::optional<KindId> kind;

  bool is_reward() const { return field != Field::gamma && field != Field::slip; }
  double lowest() const { return is_reward() ? -max_reward : 0; }
  double highest() const { return is_reward() ? max_reward : 1; }

  double get(const World& world) const;
  void set(World& world, double value) const;
  /// The world after `set`.
  World with(World world, double value) const;

  friend bool operator==(const Parameter&, const Parameter&) = default;
};

struct NamedParameter {
  Parameter parameter;
  std::string name;
};

/// γ, slip, the step reward, and the rewards of the kinds of cell on the map.
std::vector<NamedParameter> parameters_of(const World& world);

/// No step pays or costs more than this.
double largest_reward(const World& world);

/// When a world pays its rewards.
enum class Convention : std::uint8_t { on_leaving, on_entering, both };

Convention convention_of(const World& world);

/// Every step's reward r becomes scale × r + shift. Leaving a terminal cell counts as a step only in a world where
/// some terminal sets `on_leave`; elsewhere the episode is over on arrival.
World with_rewards_mapped(World world, double scale, double shift);

}  // namespace gridsweep
