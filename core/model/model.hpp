// The dynamics p(s′, r | s, a) of a world. Every planner, kernel and picture takes them from here.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/world.hpp"

namespace gridsweep {

/// Where a terminal cell leads. Its value is 0.
inline constexpr State episode_end = -1;

/// What a cell does with the agent. Only `acts` gives the action a say; the last two are never occupied.
enum class Role : std::uint8_t { acts, terminal, jump, redirect, wall };

enum class Obstacle : std::uint8_t { none, edge, wall };

/// Where one move ends, and all that the step pays.
struct Landing {
  State next;
  /// The cell that the move reached. It differs from `next` where that cell redirects.
  State entered;
  double reward;
  Obstacle stopped_by;
};

enum class Slip : std::uint8_t { none, left, right, back, stay };

/// One way in which an action can turn out, before the map has its say.
struct Drift {
  double probability = 1;
  Action direction = Action::stay;
  Slip slip = Slip::none;
  /// −1, 0 or 1, added to the wind's strength.
  std::int8_t gust = 0;
};

struct Outcome : Drift, Landing {};  // NOLINT(misc-multiple-inheritance): two plain records

/// A valid world, ready to be asked. Building one does not depend on the size of the map.
class Model {
 public:
  explicit Model(World world);

  const World& world() const { return world_; }
  const Grid<KindId>& map() const { return world_.map; }
  double gamma() const { return world_.gamma; }
  State size() const { return world_.map.size(); }
  ActionSet actions() const { return actions_; }

  Role role_of_kind(KindId kind) const { return kinds_[kind].role; }
  Role role(State state) const { return role_of_kind(world_.map[state]); }
  bool is_state(State state) const { return role(state) < Role::redirect; }
  /// Every cell that the agent can occupy, row by row.
  std::vector<State> states() const;

  double on_leave(State state) const {
    return kinds_[map()[state]].on_leave + extra(world_.reward.extra_on_leave, state);
  }
  double on_enter(State state) const {
    return kinds_[map()[state]].on_enter + extra(world_.reward.extra_on_enter, state);
  }
  int wind(int column) const { return world_.moves.wind.empty() ? 0 : world_.moves.wind[column]; }
  bool is_gusty(int column) const { return world_.moves.gusts && wind(column) != 0; }

  /// The ways in which an action can turn out, each with a probability above 0, in the order that backups add them.
  std::span<const Drift> drifts(Action action, bool gusty) const { return drifts_[gusty ? 1 : 0][action]; }

  /// How far a move from this column would go on an open, endless map.
  Cell stride(int column, Action direction, int gust) const {
    const int push = wind(column);
    return action_offsets[direction] + Cell{-(push + (push < 0 ? -gust : gust)), 0};
  }

  /// The end of a move from a cell whose role is `acts`.
  Landing land(Cell from, Action direction, int gust) const;

  /// Where the agent is after reaching a cell.
  State after_redirect(State state) const {
    return role(state) == Role::redirect ? kinds_[map()[state]].redirect : state;
  }

 private:
  friend class Step;

  struct Kind {
    double on_leave;
    double on_enter;
    State redirect;
    Role role;
  };

  static double extra(const Grid<double>& table, State state) { return table.empty() ? 0 : table[state]; }
  bool is_open_between(Cell from, Cell to) const;

  World world_;
  ActionSet actions_;
  /// Every direction that an action or a slip can take.
  ActionSet directions_;
  std::vector<Kind> kinds_;
  std::array<PerAction<std::vector<Drift>>, 2> drifts_;
};

/// Everything that can happen in one step from one state. Actions share their landings, which are worked out once.
class Step {
 public:
  Step(const Model& model, State state);

  const Model& model() const { return model_; }
  State state() const { return state_; }

  /// Calls `visit(const Outcome&)` for each outcome. Two outcomes may lead to the same state.
  template <class Visit>
  void for_each_outcome(Action action, Visit&& visit) const {
    if (role_ == Role::acts) {
      for (const Drift& drift : model_.drifts(action, gusty_))
        visit(Outcome{drift, landings_[slot(drift.direction, drift.gust)]});
    } else if (role_ == Role::terminal) {
      visit(Outcome{{}, {episode_end, episode_end, model_.on_leave(state_), Obstacle::none}});
    } else {
      const std::vector<Cell>& targets = model_.world().kind(state_).jump;
      for (const Cell target : targets) {
        const State entered = model_.map().state(target);
        visit(Outcome{{.probability = 1.0 / static_cast<double>(targets.size())},
                      {model_.after_redirect(entered), entered, model_.on_leave(state_), Obstacle::none}});
      }
    }
  }

 private:
  static std::size_t slot(Action direction, int gust) { return static_cast<std::size_t>(direction) * 3 + (gust + 1); }

  const Model& model_;
  State state_;
  Role role_;
  bool gusty_ = false;
  // Left uninitialised: a sweep makes one Step per cell and reads only the slots that it filled.
  std::array<Landing, action_count * 3> landings_;
};

}  // namespace gridsweep
