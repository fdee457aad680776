// One run at one point in time: all that a picture of it needs. It never changes, so threads share it.
#pragma once

#include <memory>
#include <string>

#include "core/learn/learner.hpp"
#include "core/solve/solver.hpp"

namespace gridsweep {

/// `policy` shows what the method acts on: its policy, or its table of Q. Without either, both show the greedy actions.
enum class ArrowMode : std::uint8_t { policy, greedy, none };
inline constexpr std::array<std::string_view, 3> arrow_mode_names = {"policy", "greedy", "none"};

struct Arrows {
  ActionSet actions;
  /// Each action's probability, as a share of the largest.
  PerAction<double> strength;
  /// The values are not exact enough to tell which action is the best.
  bool undecided = false;
};

struct Moment {
  std::shared_ptr<const Problem> problem;
  /// At most one of these two. With neither, the moment is the limit and shows `truth`.
  std::shared_ptr<const Solver> solver;
  std::shared_ptr<const Learner> learner;
  /// The learner's values.
  std::shared_ptr<const Values> learned;
  /// V* or V^π. Null while it is still being found, but never at the limit.
  std::shared_ptr<const Solution> truth;
  /// `truth` is a first picture: its values or its arrows are not all certain yet.
  bool refining = false;
  /// The largest distance from a finite true value.
  double error = 0;

  // Only the views that need these have them.
  /// V* − V^π, for the policy that the arrows show.
  std::shared_ptr<const Values> regret;
  /// The lane that this one is compared with.
  std::shared_ptr<const Moment> other;

  const Model& model() const { return *problem->model; }
  const World& world() const { return model().world(); }
  bool is_limit() const { return !solver && !learner; }
  const Values& values() const { return solver ? solver->values() : learner ? *learned : truth->values; }
  /// The values before the latest pass.
  const Values& before() const { return solver ? solver->before() : values(); }
  /// The policy being evaluated or improved, if any.
  const Policy* policy() const { return solver ? solver->method().policy() : problem->evaluated_policy(); }
  const Round* round() const { return solver ? solver->method().round() : nullptr; }

  ActionValues q(State state) const;
  Greedy greedy(State state) const;
  Arrows arrows(State state, ArrowMode mode) const;
  /// The policy that the arrows show. Ties share evenly, except at V*, where it takes one that arrives.
  Policy shown_policy(ArrowMode mode, const Monitor& monitor = {}) const;

  /// What the arrows stand for, such as "the policy".
  std::string arrow_words(ArrowMode mode) const;

  /// What follows the V: "*", "π", "old π" just after an improvement, or the sweep.
  std::string v_tag() const;
  /// The same for Q, which is a sweep ahead of V unless the method keeps its own table.
  std::string q_tag() const;
  /// Such as "after 6 sweeps".
  std::string when() const;
  /// What the audience must know to read the picture rightly. Mostly empty.
  std::string warning() const;
};

}  // namespace gridsweep
