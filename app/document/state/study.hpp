// What is being solved: a world, and one to four lanes that each solve it their own way.
#pragma once

#include <vector>

#include "core/io/policy_file.hpp"
#include "core/learn/methods.hpp"
#include "core/model/parameter.hpp"
#include "core/solve/settings.hpp"

namespace gridsweep {

inline constexpr std::size_t most_lanes = 4;
inline constexpr std::int64_t most_episodes = 20000;

struct Lane {
  /// Where the lane departs from the world. The first lane never does.
  std::vector<std::pair<Parameter, double>> changes;
  Settings settings;
  /// Where the lane learns from samples. Its policy and its seed are those of `settings`.
  std::optional<LearnSettings> learning;
  /// The length of a learner's run.
  std::int64_t episodes = 500;
  /// Every reward r is taken as scale × r + shift.
  double reward_scale = 1;
  double reward_shift = 0;

  void choose(MethodId method);
  void choose(LearnMethod method);
  std::string_view method_name() const;
  std::string_view method_title() const;
  LearnSettings learn_settings() const;
  bool maps_rewards() const { return reward_scale != 1 || reward_shift != 0; }

  friend bool operator==(const Lane&, const Lane&) = default;
};

struct Study {
  World world;
  std::vector<Lane> lanes = {{}};

  /// The world as the lane's sliders show it, before its rewards are scaled and shifted.
  World sliders_of(std::size_t lane) const;
  /// The world that the lane solves.
  World world_of(std::size_t lane) const;

  /// Changes a parameter in one lane alone.
  void set(std::size_t lane, const Parameter& parameter, double value);
  /// Adds a copy of a lane.
  void pin(std::size_t lane);
  void remove(std::size_t lane);

  /// Puts in an edited world, and drops what no longer fits it from the lanes.
  void replace_world(World edited);

  /// The different policies that have been drawn in the lanes.
  Policies drawn_policies() const;
  /// Puts these in their place, and has a lane follow each.
  void set_drawn_policies(const Policies& policies);

  /// What sets the lane apart from the others.
  std::string name_of(std::size_t lane) const;

  friend bool operator==(const Study&, const Study&) = default;
};

/// Such as "always up" or "ε-greedy, ε = 0.1".
std::string policy_words(const PolicyChoice& choice);

}  // namespace gridsweep
