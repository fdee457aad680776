#include "core/fast/routes.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/fast/stencil.hpp"

namespace gridsweep::fast {
namespace {

void check_now_and_then(const Monitor& monitor, std::size_t count) {
  if (count % 16384 == 0) monitor.check();
}

ActionSet those_of(ActionSet actions, ActionSet others, bool in_others) {
  ActionSet kept;
  for (const Action action : actions)
    if (others.contains(action) == in_others) kept.insert(action);
  return kept;
}

struct Move {
  State next;
  ActionSet actions;
};

/// The other states that may follow `state`, each with the choices that may lead there.
void find_moves(const Model& model, const Policy* policy, State state, std::vector<Move>& moves) {
  moves.clear();
  if (!model.is_state(state) || model.role(state) == Role::terminal) return;
  const Step step(model, state);
  const bool is_narrowed = policy && policy->epsilon == 0;
  for (const Action action : is_narrowed ? policy->support(state, model.actions()) : model.actions()) {
    step.for_each_outcome(action, [&](const Outcome& outcome) {
      if (outcome.next == state) return;
      auto move = std::ranges::find(moves, outcome.next, &Move::next);
      if (move == moves.end()) move = moves.insert(move, {outcome.next});
      move->actions.insert(policy ? Action::up : action);
    });
  }
}

/// The floor that no terminal is joined to. Diagonals add nothing, since they need an open way round the corner.
std::vector<State> pockets(const Model& model, const Monitor& monitor) {
  const int columns = model.map().columns();
  const State size = model.size();
  std::vector<std::uint8_t> unseen(size);
  std::vector<State> seeds;
  for (State state = 0; state < size; ++state) {
    check_now_and_then(monitor, state);
    unseen[state] = model.is_state(state);
    if (model.role(state) == Role::terminal) seeds.push_back(state);
  }
  // Fills a whole run of a row at a time.
  for (std::size_t count = 0; !seeds.empty(); ++count) {
    check_now_and_then(monitor, count);
    State at = seeds.back();
    seeds.pop_back();
    if (!unseen[at]) continue;
    const State row_start = at - at % columns;
    while (at > row_start && unseen[at - 1]) --at;
    for (const State first = at; at < row_start + columns && unseen[at]; ++at) {
      unseen[at] = 0;
      for (const State beside : {at - columns, at + columns})
        if (beside >= 0 && beside < size && unseen[beside] && (at == first || !unseen[beside - 1]))
          seeds.push_back(beside);
    }
  }
  std::vector<State> states;
  for (State state = 0; state < size; ++state)
    if (unseen[state]) states.push_back(state);
  return states;
}

}  // namespace

Routes::Routes(const Model& model, const Policy* policy, const Monitor& monitor)
    : model_(model),
      monitor_(monitor),
      choices_(policy ? ActionSet(Action::up) : model.actions()),
      first_(model.size() + 1) {
  std::vector<Move> moves;
  const auto for_each_move = [&](auto visit) {
    for (State state = 0; state < model.size(); ++state) {
      check_now_and_then(monitor, state);
      find_moves(model, policy, state, moves);
      for (const Move& move : moves) visit(state, move);
    }
  };
  // Finding the moves twice takes half the memory of sorting them.
  for_each_move([&](State, const Move& move) { ++first_[move.next]; });
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  sources_.resize(first_.back());
  actions_.resize(first_.back());
  for_each_move([&](State state, const Move& move) {
    const std::uint32_t slot = --first_[move.next];
    sources_[slot] = state;
    actions_[slot] = move.actions;
  });
}

Routes::ActionSets Routes::all_choices() const {
  ActionSets allowed(model_.size());
  for (State state = 0; state < model_.size(); ++state)
    if (model_.is_state(state)) allowed[state] = choices_;
  return allowed;
}

void Routes::give_up(std::vector<State> lost, ActionSets& allowed) const {
  for (const State state : lost) allowed[state] = {};
  for (std::size_t done = 0; done < lost.size(); ++done) {
    check_now_and_then(monitor_, done);
    const State state = lost[done];
    for (std::uint32_t move = first_[state]; move < first_[state + 1]; ++move) {
      ActionSet& left = allowed[sources_[move]];
      if (left.empty()) continue;
      left = those_of(left, actions_[move], false);
      if (left.empty()) lost.push_back(sources_[move]);
    }
  }
}

Routes::ActionSets Routes::toward(const std::vector<State>& targets, const ActionSets& allowed) const {
  ActionSets chosen(model_.size());
  std::vector<State> reached = targets;
  for (const State target : targets) chosen[target] = ActionSet(Action::up);
  for (std::size_t done = 0; done < reached.size(); ++done) {
    check_now_and_then(monitor_, done);
    const State state = reached[done];
    for (std::uint32_t move = first_[state]; move < first_[state + 1]; ++move) {
      const State source = sources_[move];
      if (!chosen[source].empty()) continue;
      chosen[source] = those_of(allowed[source], actions_[move], true);
      if (!chosen[source].empty()) reached.push_back(source);
    }
  }
  return chosen;
}

Routes::ActionSets Routes::surely_to(const std::vector<State>& targets) const {
  ActionSets allowed = all_choices();
  for (;;) {
    ActionSets chosen = toward(targets, allowed);
    std::vector<State> lost;
    for (State state = 0; state < model_.size(); ++state)
      if (chosen[state].empty() && !allowed[state].empty()) lost.push_back(state);
    if (lost.empty()) return chosen;
    give_up(std::move(lost), allowed);
  }
}

Routes::ActionSets Routes::endless() const {
  ActionSets allowed = all_choices();
  give_up(terminals_of(model_), allowed);
  return allowed;
}

std::vector<State> terminals_of(const Model& model) {
  std::vector<State> terminals;
  for (State state = 0; state < model.size(); ++state)
    if (model.role(state) == Role::terminal) terminals.push_back(state);
  return terminals;
}

bool is_reversible(const Model& model) {
  const auto is_linked = [](const CellKind& kind) { return kind.redirect || !kind.jump.empty(); };
  const Stencil stencil(model);
  const bool moves = std::ranges::any_of(model.drifts(Action::up, false),
                                         [](const Drift& drift) { return drift.direction != Action::stay; });
  return moves && !stencil.windy && std::ranges::none_of(model.world().kinds, is_linked);
}

bool is_labyrinth(const Model& model) {
  if (model.world().moves.diagonal) return false;
  const int columns = model.map().columns();
  std::int64_t states = 0;
  std::int64_t joins = 0;
  const auto count = [&](State state) { return static_cast<int>(model.is_state(state)); };
  for (State first = 0; first < model.size(); first += columns) {
    for (State state = first; state < first + columns; ++state) {
      states += count(state);
      joins += count(state) * ((state > first ? count(state - 1) : 0) + (first > 0 ? count(state - columns) : 0));
    }
  }
  return joins <= states + states / 100;
}

std::vector<State> trapped_states(const Model& model, const Policy* policy, const Monitor& monitor) {
  if (!policy && is_reversible(model)) return pockets(model, monitor);
  const Routes::ActionSets chosen = Routes(model, policy, monitor).surely_to(terminals_of(model));
  std::vector<State> states;
  for (State state = 0; state < model.size(); ++state)
    if (model.is_state(state) && chosen[state].empty()) states.push_back(state);
  return states;
}

}  // namespace gridsweep::fast
