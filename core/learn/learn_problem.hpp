// A world and the way to learn it. It never changes, so threads and learners share it.
#pragma once

#include <memory>

#include "core/learn/environment.hpp"
#include "core/learn/methods.hpp"
#include "core/solve/problem.hpp"

namespace gridsweep {

struct LearnProblem {
  LearnProblem(World world, LearnSettings chosen, const Monitor& monitor = {});

  const Model& model() const { return *planning.model; }

  LearnSettings settings;
  /// The same question put to a planner. Its `true_values` are V^π or V*, and its `policy` is the one to evaluate.
  Problem planning;
  std::shared_ptr<const Environment> environment;
  std::int64_t max_steps;
};

}  // namespace gridsweep
