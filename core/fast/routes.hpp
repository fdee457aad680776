// Where the agent can surely get to, and where it can stay for ever, in a few bytes per cell.
#pragma once

#include <cstdint>
#include <vector>

#include "core/model/policy.hpp"
#include "core/model/solution.hpp"

namespace gridsweep::fast {

/// The moves of a world, kept backwards. Under a policy each state has one choice, which goes by the name `up`.
class Routes {
 public:
  /// For each State, an action that serves the purpose, or none.
  using ActionSets = std::vector<ActionSet>;

  Routes(const Model& model, const Policy* policy, const Monitor& monitor);

  /// Reaches one of `targets` with probability 1. The targets themselves get `up`.
  ActionSets surely_to(const std::vector<State>& targets) const;

  /// The same, with any probability above 0.
  ActionSets possibly_to(const std::vector<State>& targets) const { return toward(targets, all_choices()); }

  /// Never reaches a terminal. It holds every action that keeps it so.
  ActionSets endless() const;

 private:
  /// Forbids every action that may lead to a lost state, and goes on with the states that this leaves with none.
  void give_up(std::vector<State> lost, ActionSets& allowed) const;
  ActionSets all_choices() const;
  ActionSets toward(const std::vector<State>& targets, const ActionSets& allowed) const;

  const Model& model_;
  const Monitor& monitor_;
  ActionSet choices_;
  /// The moves into state s are those from `first_[s]` to `first_[s + 1]`.
  std::vector<std::uint32_t> first_;
  std::vector<State> sources_;
  std::vector<ActionSet> actions_;
};

std::vector<State> terminals_of(const Model& model);

/// Whether each move can be undone, so that the cells which can reach each other are just those joined by floor.
bool is_reversible(const Model& model);

/// Whether moves make hardly any loops, as in a perfect maze.
bool is_labyrinth(const Model& model);

/// The states from which `policy`, or else every policy, has a positive probability of never ending. In rising order.
std::vector<State> trapped_states(const Model& model, const Policy* policy, const Monitor& monitor);

}  // namespace gridsweep::fast
