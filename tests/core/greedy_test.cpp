// Arrows and chosen policies on large worlds with sparse rewards, against solvers that share no code with ours.
#include "core/solve/greedy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/analyze/breakpoints.hpp"
#include "core/exact/choose.hpp"
#include "core/model/backup.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

constexpr KindId hole = 3;
constexpr KindId goal = 4;

/// FrozenLake with a hole in one cell of twelve, away from the corners. A hole is worth `hole_reward`.
World lake(int side, double gamma, double slip, double step_reward = 0, double hole_reward = 0) {
  World world{.gamma = gamma, .moves = {.slip = slip}, .reward = {.on_leave = step_reward}};
  world.kinds.push_back({.symbol = "H", .terminal = true, .on_leave = hole_reward});
  world.kinds.push_back({.symbol = "G", .terminal = true, .on_leave = 1});
  std::mt19937 engine(side);
  std::vector<KindId> map(side * side);
  for (int index = 2 * side; index < (side - 2) * side; ++index) map[index] = engine() % 12 == 0 ? hole : floor_kind;
  map.back() = goal;
  world.map = {side, side, map};
  return world;
}

/// Value iteration on a lake, for V − step reward / (1 − γ), in place and from the goal outwards.
class LakeSolver {
 public:
  explicit LakeSolver(const World& world)
      : side_(world.map.rows()), gamma_(world.gamma), slip_(world.moves.slip), values_(world.map.size()) {
    std::vector<State> floors;
    for (State state = world.map.size() - 1; state >= 0; --state) {
      if (world.map[state] == floor_kind)
        floors.push_back(state);
      else
        values_[state] = world.on_leave(world.kind(state)) - world.reward.on_leave / (1 - gamma_);
    }
    for (bool moving = true; moving;) {
      moving = false;
      for (const State state : floors) {
        const double value = std::ranges::max(q(state));
        moving |= std::abs(value - values_[state]) > 1e-13 * std::abs(value);
        values_[state] = value;
      }
    }
  }

  /// Up, right, down and left.
  std::array<double, 4> q(State state) const {
    const double* here = values_.data() + state;
    const int row = state / side_;
    const int column = state % side_;
    const double up = row > 0 ? here[-side_] : *here;
    const double right = column < side_ - 1 ? here[1] : *here;
    const double down = row < side_ - 1 ? here[side_] : *here;
    const double left = column > 0 ? here[-1] : *here;
    const double ahead = gamma_ * (1 - slip_);
    const double aside = gamma_ * slip_ / 2;
    return {ahead * up + aside * (left + right), ahead * right + aside * (up + down),
            ahead * down + aside * (left + right), ahead * left + aside * (up + down)};
  }

  /// The actions within `share` of the best.
  ActionSet best(State state, double share) const {
    const std::array<double, 4> numbers = q(state);
    const double most = std::ranges::max(numbers);
    ActionSet actions;
    for (unsigned index = 0; index < 4; ++index)
      if (numbers[index] >= most - share * std::abs(most)) actions.insert(turned(Action::up, index));
    return actions;
  }

 private:
  int side_;
  double gamma_;
  double slip_;
  Values values_;
};

void expect_right_actions(const World& world) {
  SCOPED_TRACE(fmt::format("side {}, γ {}, slip {}, step reward {}", world.map.rows(), world.gamma, world.moves.slip,
                           world.reward.on_leave));
  const Model model(world);
  const LakeSolver truth(world);
  const Solution found = solve_with_greedy_actions(model, nullptr, 1e-6);
  const std::vector<Action> policy = choose_policy(model, found);
  EXPECT_EQ(found.undecided, 0);
  for (const State state : model.states()) {
    if (model.role(state) != Role::acts) continue;
    const ActionSet shown = found.greedy[state].certain();
    ASSERT_TRUE(truth.best(state, 1e-9).contains(shown)) << "a worse action in state " << state;
    ASSERT_TRUE(shown.contains(policy[state])) << "state " << state;
    // Without slip equal paths give equal bits, so the solver above finds the exact ties.
    if (world.moves.slip == 0) {
      ASSERT_EQ(shown, truth.best(state, 0)) << "state " << state;
    }
  }
}

double largest_loss(const Model& model) {
  const Solution found = solve_with_greedy_actions(model, nullptr, 1e-6);
  const Policy chosen = optimal_policy(model, found);
  return largest_distance(solve_exactly(model, &chosen).values, solve_exactly(model, nullptr).values);
}

TEST(Greedy, IsRightOnLakesOfEverySize) {
  for (const int side : {20, 32, 64}) {
    for (const double slip : {0.0, 0.2, 2.0 / 3}) {
      expect_right_actions(lake(side, 0.9, slip));
      expect_right_actions(lake(side, 0.3, slip));
    }
  }
  expect_right_actions(lake(40, 0.99, 2.0 / 3));
  expect_right_actions(lake(100, 0.9, 2.0 / 3));
  expect_right_actions(lake(300, 0.9, 0));
  expect_right_actions(lake(300, 0.6, 0.1));
}

TEST(Greedy, IsRightWhereValuesRoundToTheBaseline) {
  for (const int side : {20, 45, 120}) {
    for (const double slip : {0.0, 0.2}) {
      expect_right_actions(lake(side, 0.25, slip, -0.75, -1));
      expect_right_actions(lake(side, 0.5, slip, -0.04, -1));
      expect_right_actions(lake(side, 0.5, slip, 0.125, 0.25));
    }
  }
}

TEST(Greedy, APitThatIsWorthTheBaselineIsNoPrize) {
  // −0.1 / (1 − 0.9) is −1, but not in doubles. Without slip, any γ gives the same shortest paths.
  const Model model(lake(250, 0.9, 0, -0.1, -1));
  const Solution found = solve_with_greedy_actions(model, nullptr, 1e-6);
  const LakeSolver truth(lake(250, 0.875, 0, -0.125, -1));
  for (const State state : model.states()) {
    if (model.role(state) != Role::acts) continue;
    ASSERT_EQ(found.greedy[state].certain(), truth.best(state, 0)) << "state " << state;
  }
}

TEST(Greedy, WhatUnderflowsIsUndecidedAndThePolicyStillArrives) {
  for (const int side : {20, 90}) {
    const Model model(lake(side, side == 20 ? 1e-12 : 1e-3, 0));
    const Solution found = solve_with_greedy_actions(model, nullptr, 1e-6);
    const LakeSolver truth(lake(side, 0.9, 0));
    EXPECT_TRUE(found.greedy[0].undecided);
    EXPECT_LT(found.undecided, model.size() / 2);
    for (const State state : model.states()) {
      if (model.role(state) != Role::acts || found.greedy[state].undecided) continue;
      ASSERT_EQ(found.greedy[state].certain(), truth.best(state, 0)) << "state " << state;
    }
    const std::vector<Action> policy = choose_policy(model, found);
    State state = 0;
    for (int step = 0; step < model.size() && model.role(state) == Role::acts; ++step)
      state = model.land(model.map().cell(state), policy[state], 0).next;
    EXPECT_EQ(model.map()[state], goal);
  }
}

TEST(Greedy, CellsThatCanReachNoRewardTie) {
  const std::string room = std::string(30, '.') + "#" + std::string(30, '.');
  std::string rows;
  for (int row = 0; row < 20; ++row) rows += room + "/";
  const Model model(world_of(rows + room.substr(0, 60) + "G",
                             "[moves]\nslip = 0.2\n[reward]\non_leave = -0.04\n[cell.G]\nterminal = true"));
  const Solution found = solve_with_greedy_actions(model, nullptr, 1e-6);
  EXPECT_EQ(found.undecided, 0);
  EXPECT_EQ(found.greedy[0].certain(), model.actions());
}

TEST(Greedy, SweepsAndTheExactSolverAgreeOnRandomWorlds) {
  int compared = 0;
  for (unsigned seed = 0; compared < 80; ++seed) {
    const Model model(random_world(seed, 50));
    if (model.states().size() <= 420) continue;
    const Policy some_policy = random_policy(model, seed);
    const Policy* policy = ++compared % 4 == 0 ? &some_policy : nullptr;
    const Solution swept = solve_with_greedy_actions(model, policy, 1e-6);
    const Solution exact = with_greedy_actions(model, policy, solve_exactly(model, policy), 1e-6);
    EXPECT_EQ(swept.undecided, 0) << "seed " << seed;
    EXPECT_LE(largest_distance(swept.values, exact.values), swept.error_bound + exact.error_bound) << "seed " << seed;
    for (const State state : model.states()) {
      const ActionSet one = swept.greedy[state].possible;
      const ActionSet other = exact.greedy[state].possible;
      ASSERT_TRUE(one.contains(other) || other.contains(one)) << "seed " << seed << ", state " << state;
    }
  }
}

TEST(Greedy, TheChosenPolicyEarnsTheValuesNearGammaOne) {
  // In a long corridor, each step towards the pit costs less than the tolerance, and all of them together cost more.
  EXPECT_LT(largest_loss(Model(world_of("S.........a" + std::string(700, '.'), R"(
    gamma = 0.9999
    [moves]
    slip = 0.1
    slip_to = { left = 3, right = 2, back = 3, stay = 1 }
    diagonal = true
    [cell.a]
    terminal = true
    on_leave = -2)"))),
            1e-6);

  // Tiny rewards that differ from cell to cell make many loops nearly as good as the best.
  int checked = 0;
  for (unsigned seed = 100; checked < 24; ++seed) {
    World world = with_rewards_mapped(random_world(seed, 34), 1e-5, 0);
    if (Model(world).states().size() <= 420) continue;
    world.gamma = std::array{0.999, 0.9999, 0.999999}[checked++ % 3];
    EXPECT_LT(largest_loss(Model(world)), 1e-6) << "seed " << seed;
  }
  for (const double gamma : {0.9999, 1 - 1e-9, 1.0})
    for (const double slip : {0.0, 0.2, 2.0 / 3}) EXPECT_LT(largest_loss(Model(lake(32, gamma, slip))), 1e-6);
}

TEST(Greedy, TiesDoNotAddUpToALossInAnEpisodeThatHardlyEnds) {
  // At γ = 1 the safest way over a large lake takes billions of steps, and many risks are too slight to show in Q.
  EXPECT_LT(largest_loss(Model(lake(150, 1, 0.2))), 1e-6);
}

TEST(Greedy, PolicyIterationAndTheOptimalPolicyAgreeWithTheArrows) {
  const World world = lake(60, 0.5, 0.2, -0.04, -1);
  const LakeSolver truth(world);
  const Answer iterated = answer_converged(problem_of(world, {.method = MethodId::policy_iteration}), 1e-6);
  const auto evaluated = problem_of(world, evaluating({PolicyChoice::Source::optimal}));
  const Model& model = *evaluated->model;
  for (const State state : model.states()) {
    if (model.role(state) != Role::acts) continue;
    const ActionSet best = truth.best(state, 1e-9);
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a converged run has its solver
    ASSERT_TRUE(best.contains(iterated.solver->method().policy()->support(state, model.actions()))) << state;
    ASSERT_TRUE(best.contains(evaluated->policy->support(state, model.actions()))) << state;
  }
}

TEST(Greedy, BreakpointsAreFoundFarFromAnyReward) {
  // The first world is traced, and the second sampled.
  for (const World& world : {lake(24, 0.25, 0, -0.75, -1), lake(70, 0.7, 0)}) {
    const ParameterRange range{{Parameter::Field::slip}, 0.3, 0.8};
    const LakeSolver low(range.parameter.with(world, range.from));
    const LakeSolver high(range.parameter.with(world, range.to));
    int changing = 0;
    for (State state = 0; changing < 2; ++state) {
      ASSERT_LT(state, world.map.size() / 4);
      const ActionSet before = low.best(state, 1e-6);
      const ActionSet after = high.best(state, 1e-6);
      if (world.map[state] != floor_kind || before.size() + after.size() != 2 || before == after) continue;
      ++changing;
      const std::vector<Breakpoint> found = find_breakpoints(world, range, {state});
      ASSERT_FALSE(found.empty()) << "state " << state;
      EXPECT_EQ(found.front().cells.front().before, before);
      EXPECT_EQ(found.back().cells.front().after, after);
    }
  }
}

TEST(Greedy, PreviewsShowOnlyActionsThatStay) {
  const Model model(lake(150, 0.5, 0.2, -0.04, -1));
  const Solution truth = solve_with_greedy_actions(model, nullptr, 1e-6);
  std::vector<std::ptrdiff_t> undecided;
  int asked = 0;
  const Monitor monitor{.wants_preview = [&] { return ++asked % 16 == 0; },
                        .preview =
                            [&](const Solution& so_far) {
                              undecided.push_back(0);
                              for (const State state : model.states()) {
                                const Greedy greedy = greedy_of(model, so_far, state);
                                undecided.back() += greedy.undecided ? 1 : 0;
                                ASSERT_TRUE(greedy.possible.contains(truth.greedy[state].possible))
                                    << "state " << state;
                              }
                            }};
  solve_with_greedy_actions(model, nullptr, 1e-6, monitor);
  ASSERT_GT(undecided.size(), 2);
  EXPECT_LT(undecided.back(), undecided.front() / 2);
}

}  // namespace
}  // namespace gridsweep::testing
