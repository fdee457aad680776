// A world and the way to solve it, with the policy worked out. It never changes, so threads and solvers share it.
#pragma once

#include <memory>

#include "core/model/solution.hpp"
#include "core/solve/settings.hpp"

namespace gridsweep {

inline constexpr double default_tolerance = 1e-6;

struct Problem {
  /// Throws InputError if the method cannot take a world of this size.
  Problem(World world, Settings chosen, const Monitor& monitor = {});

  /// The policy whose values the method finds, or null where it finds V*.
  const Policy* evaluated_policy() const;

  Values start_values() const;

  /// What the method heads for: V^π or V*.
  Solution true_values(double tolerance, const Monitor& monitor = {}) const;

  std::shared_ptr<const Model> model;
  Settings settings;
  /// Null where the method takes no policy.
  std::shared_ptr<const Policy> policy;
};

/// A deterministic policy that earns V*. `optimal` has its greedy actions.
Policy optimal_policy(const Model& model, const Solution& optimal, const Monitor& monitor = {});

}  // namespace gridsweep
