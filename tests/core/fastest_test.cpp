#include "core/fast/fastest.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>

#include "core/exact/choose.hpp"
#include "core/exact/exact.hpp"
#include "core/fast/gaining_steps.hpp"
#include "core/fast/sweep.hpp"
#include "core/fast/tree_elimination.hpp"
#include "core/generate/generate.hpp"
#include "core/io/input_error.hpp"
#include "core/model/backup.hpp"
#include "core/solve/greedy.hpp"
#include "tests/support/instruction_sets.hpp"
#include "tests/support/random_world.hpp"

namespace gridsweep::testing {
namespace {

/// Seeded worlds too large for the exact route.
std::vector<World> large_worlds(std::size_t count, int longest_side, unsigned first_seed = 0) {
  std::vector<World> worlds;
  for (unsigned seed = first_seed; worlds.size() < count; ++seed) {
    World world = random_world(seed, longest_side);
    world.title = "seed " + std::to_string(seed);
    if (Model(world).states().size() > 420) worlds.push_back(std::move(world));
  }
  return worlds;
}

/// Plain value iteration from 0. Its sweep is held to the scalar backup bit for bit elsewhere.
Solution by_value_iteration(const Model& model, const Policy* policy) {
  const SynchronousSweep sweep(std::make_shared<const Model>(model));
  Solution solution{.values = Values(model.size()), .error_bound = 1e-9};
  Values next(model.size());
  while (sweep(solution.values, next, policy) > 0.9e-9 * (1 - model.gamma())) solution.values.swap(next);
  return solution;
}

void expect_within_bounds(const Solution& found, const Solution& truth) {
  ASSERT_EQ(found.values.size(), truth.values.size());
  for (std::size_t state = 0; state < truth.values.size(); ++state) {
    if (std::isnan(truth.values[state]))
      ASSERT_TRUE(std::isnan(found.values[state])) << "state " << state;
    else if (std::isinf(truth.values[state]))
      ASSERT_EQ(found.values[state], truth.values[state]) << "state " << state;
    else
      ASSERT_NEAR(found.values[state], truth.values[state], found.error_bound + truth.error_bound) << "state " << state;
  }
}

TEST(Fastest, AgreesWithValueIterationOnEveryInstructionSet) {
  unsigned seed = 0;
  for (const World& world : large_worlds(150, 70)) {
    SCOPED_TRACE(world.title);
    const Model model(world);
    const Policy some_policy = random_policy(model, ++seed);
    const Policy* policy = seed % 3 == 0 ? &some_policy : nullptr;
    const double tolerance = seed % 2 == 0 ? 1e-6 : 1e-2;
    const Solution truth = by_value_iteration(model, policy);
    on_each_instruction_set([&] {
      const Solution found = solve_fastest(model, policy, tolerance);
      EXPECT_GT(found.sweeps, 0);
      EXPECT_LE(found.error_bound, tolerance);
      expect_within_bounds(found, truth);
    });
  }
}

TEST(Fastest, TakesWindOfAnyStrength) {
  for (World world : large_worlds(8, 90, 1000)) {
    SCOPED_TRACE(world.title);
    world.gamma = 0.9;
    world.moves.wind.clear();
    for (int column = 0; column < world.map.columns(); ++column)
      world.moves.wind.push_back(column * column % 7 * (column % 2 == 0 ? 17 : -6));
    const Model model(world);
    expect_within_bounds(solve_fastest(model, nullptr, 1e-6), by_value_iteration(model, nullptr));
  }
}

TEST(Fastest, AgreesWithTheExactSolverAsGammaNearsOne) {
  unsigned seed = 0;
  for (World world : large_worlds(40, 32, 2000)) {
    SCOPED_TRACE(world.title);
    world.gamma = std::array{0.999, 0.99999, 0.999999999}[++seed % 3];
    const Model model(world);
    const Policy some_policy = random_policy(model, seed);
    const Policy* policy = seed % 4 == 0 ? &some_policy : nullptr;
    const Solution found = solve_fastest(model, policy, 1e-6);
    EXPECT_LE(found.error_bound, world.gamma == 0.999 ? 1e-6 : 1e-12 / std::pow(1 - world.gamma, 2));
    expect_within_bounds(found, solve_exactly(model, policy));
  }
}

/// The same map and moves at γ = 1, with one reward for every step that does not end.
World undiscounted(World world, double step_reward) {
  world.gamma = 1;
  world.reward = {.on_leave = step_reward};
  for (CellKind& kind : world.kinds)
    if (!kind.terminal) kind.on_leave = kind.on_enter = std::nullopt;
  return world;
}

void expect_its_policy_earns_it(const Model& model, const Solution& solution) {
  Policy chosen = Policy::uniform(model, {});
  const std::vector<Action> actions = choose_policy(model, with_greedy_actions(model, nullptr, solution, 1e-6));
  for (const State state : model.states()) chosen.set(state, ActionSet(actions[state]));
  Solution earned = solve_exactly(model, &chosen);
  earned.error_bound += 1e-6;
  expect_within_bounds(solution, earned);
}

TEST(Fastest, SolvesUndiscountedCostsAndFindsTraps) {
  unsigned seed = 0;
  int trapped_worlds = 0;
  for (const World& world : large_worlds(60, 32, 3000)) {
    SCOPED_TRACE(world.title);
    const Model model(undiscounted(world, -0.5));
    const Policy some_policy = random_policy(model, ++seed);
    const Policy* policy = seed % 3 == 0 ? &some_policy : nullptr;
    const Solution found = solve_fastest(model, policy, 1e-6);
    const Solution truth = solve_exactly(model, policy);
    expect_within_bounds(found, truth);
    EXPECT_EQ(found.loops.size(), truth.loops.size());
    if (policy) continue;
    EXPECT_LE(found.error_bound, 1e-6);
    expect_its_policy_earns_it(model, found);
    trapped_worlds += found.sweeps > 0 && !found.loops.empty() ? 1 : 0;
  }
  EXPECT_GT(trapped_worlds, 3);
}

TEST(Fastest, SolvesUndiscountedWorldsWhoseStepsAreFree) {
  unsigned seed = 0;
  for (World world : large_worlds(40, 32, 4000)) {
    SCOPED_TRACE(world.title);
    if (++seed % 3 == 0) world.kinds[start_kind + 1].on_leave = -1;
    const Model model(undiscounted(world, 0));
    const Solution found = solve_fastest(model, nullptr, 1e-6);
    EXPECT_LE(found.error_bound, 1e-6);
    expect_within_bounds(found, solve_exactly(model, nullptr));
    expect_its_policy_earns_it(model, found);
  }
}

TEST(Fastest, SolvesUndiscountedWorldsWhoseStepsGain) {
  int mixed_worlds = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const Model model(undiscounted(random_world(seed, 7), 0.5));
    const std::optional<Solution> found = fast::solve_gaining_steps(model, {});
    if (!found) FAIL();
    expect_within_bounds(*found, solve_exactly(model, nullptr));
    expect_its_policy_earns_it(model, *found);
    const auto is_bound_to_end = [&](State state) {
      return model.role(state) == Role::acts && std::isfinite(found->values[state]);
    };
    mixed_worlds += std::ranges::any_of(model.states(), is_bound_to_end) &&
                            std::ranges::any_of(found->values, [](double value) { return std::isinf(value); })
                        ? 1
                        : 0;
  }
  EXPECT_GT(mixed_worlds, 3);

  World world = undiscounted(generate_world(Layout::rooms, 9, 9, 1), 0.5);
  world.reward.on_bump = -1;
  EXPECT_FALSE(fast::solve_gaining_steps(Model(world), {}));
}

TEST(Fastest, ShowsLoopsThatEarnItsInfiniteValues) {
  int gaining_worlds = 0;
  for (World world : large_worlds(40, 32, 4500)) {
    SCOPED_TRACE(world.title);
    world.gamma = 1;
    const Model model(world);
    const Solution found = solve_fastest(model, nullptr, 1e-6);
    expect_its_policy_earns_it(model, found);
    const bool gains = std::ranges::any_of(found.loops, [](const Loop& loop) { return loop.gain > 0; });
    EXPECT_EQ(gains, std::ranges::count(found.values, std::numeric_limits<double>::infinity()) > 0);
    gaining_worlds += gains ? 1 : 0;
  }
  EXPECT_GT(gaining_worlds, 5);
}

TEST(Fastest, RefusesAnExactSolveThatWouldFillTheMemory) {
  const Model model(undiscounted(generate_world(Layout::rooms, 1400, 1400, 1), 0));
  const Policy random = Policy::uniform(model, model.actions());
  EXPECT_THROW(solve_fastest(model, &random, 1e-6), InputError);
}

TEST(Fastest, EndsWhereDoublesCannotMeetTheTolerance) {
  for (World world : large_worlds(12, 32, 5000)) {
    SCOPED_TRACE(world.title);
    for (const double prize : {1.0, 1e12}) {
      world.kinds[start_kind + 1].on_leave = prize;
      const Model model(world);
      const Solution truth = solve_exactly(model, nullptr);
      for (const double tolerance : {1e-15, 0.0}) {
        const Solution found = solve_fastest(model, nullptr, tolerance);
        EXPECT_LE(found.error_bound, 1e-9 * prize);
        expect_within_bounds(found, truth);
      }
    }
  }
}

TEST(Fastest, EndsThereTooOnWorldsTooLargeToSolveExactly) {
  for (World world : large_worlds(12, 160, 5500)) {
    SCOPED_TRACE(world.title);
    world.gamma = std::min(world.gamma, 0.95);
    const Model model(world);
    const Solution found = solve_fastest(model, nullptr, 0);
    EXPECT_LE(found.error_bound, 1e-10);
    expect_within_bounds(found, by_value_iteration(model, nullptr));
  }
}

/// One passage that winds over the whole map, with the goal at its end.
World serpentine(int side) {
  World world = undiscounted(generate_world(Layout::maze, 1, 1, 0), -0.01);
  const KindId goal = world.map[0];
  std::vector<KindId> map(static_cast<std::size_t>(side) * side, floor_kind);
  for (int row = 1; row < side; row += 2)
    for (int column = 1; column < side; ++column) map[row * side + column - row / 2 % 2] = wall_kind;
  map.front() = goal;
  world.map = {side, side, map};
  return world;
}

TEST(Fastest, CrossesALongPassageInFarFewerSweepsThanItHasSteps) {
  const Model model(serpentine(201));
  const Solution found = solve_fastest(model, nullptr, 1e-6);
  EXPECT_GT(found.sweeps, 0);
  EXPECT_LT(found.sweeps, 2000);
  EXPECT_LE(found.error_bound, 1e-6);
  expect_within_bounds(found, solve_exactly(model, nullptr));
}

/// Teeth along a spine: many dead ends, and no loop. The goal and a pit are at the ends of two teeth.
World comb(int side) {
  World world = undiscounted(generate_world(Layout::rooms, 1, 1, 0), -0.04);
  const KindId goal = world.map[0];
  std::vector<KindId> map(static_cast<std::size_t>(side) * side, floor_kind);
  for (int row = 1; row < side; ++row)
    for (int column = 1; column < side; column += 2) map[row * side + column] = wall_kind;
  map.back() = goal;
  map[map.size() - side] = goal + 1;
  world.map = {side, side, map};
  return world;
}

TEST(Fastest, SolvesMazesWithoutLoopsInFewSweepsAtAnySlip) {
  for (World world : {serpentine(61), comb(61)}) {
    for (const double gamma : {0.999, 1.0}) {
      for (const double slip : {0.3, 0.9, 1.0}) {
        SCOPED_TRACE(fmt::format("{} cells, γ {}, slip {}", Model(world).states().size(), gamma, slip));
        world.gamma = gamma;
        world.moves.slip = slip;
        const Model model(world);
        const Policy random = Policy::uniform(model, model.actions());
        for (const Policy* policy : {static_cast<const Policy*>(nullptr), gamma < 1 ? &random : nullptr}) {
          const Solution found = solve_fastest(model, policy, 1e-6);
          EXPECT_GT(found.sweeps, 0);
          EXPECT_LT(found.sweeps, 300);
          EXPECT_LE(found.error_bound, 1e-6);
          expect_within_bounds(found, solve_exactly(model, policy));
        }
      }
    }
  }
}

TEST(Fastest, IsNotMisledByAFewLoopsInAMaze) {
  World world = serpentine(61);
  std::vector<KindId> map = world.map.entries();
  for (const Cell gap : {Cell{3, 20}, Cell{21, 30}, Cell{45, 11}}) map[world.map.state(gap)] = floor_kind;
  world.map = {61, 61, map};
  world.gamma = 0.999;
  int finished_marches = 0;
  for (const double slip : {0.2, 0.9}) {
    world.moves.slip = slip;
    const Model model(world);
    const Solution truth = solve_exactly(model, nullptr);
    expect_within_bounds(solve_fastest(model, nullptr, 1e-6), truth);
    // An elimination may give up, but must not hand the sweeps a start that is far off.
    const std::optional<Values> start = fast::eliminate_along_tree(model, nullptr, 1e-6, {});
    if (!start) continue;
    ++finished_marches;
    for (const State state : model.states()) ASSERT_NEAR((*start)[state], truth.values[state], 1e-3) << slip;
  }
  EXPECT_GT(finished_marches, 0);
}

TEST(Fastest, CertifiesValuesFarLargerThanTheirSteps) {
  // Each move gets one cell nearer or stays put, so a cell is worth step × distance / (1 − slip).
  constexpr int side = 301;
  World world = serpentine(side);
  world.reward.on_leave = -0.1;
  world.moves = {.slip = 0.5, .slip_to = {0, 0, 0, 1}};
  const Model model(world);
  const Solution found = solve_fastest(model, nullptr, 1e-6);
  EXPECT_GT(found.sweeps, 0);
  EXPECT_LE(found.error_bound, 1e-6);
  // The top row is a dead end beside the goal.
  const auto farthest = static_cast<double>(model.states().size() - side);
  EXPECT_NEAR(std::ranges::min(found.values), 1 - 0.2 * farthest, found.error_bound);
}

TEST(Fastest, GivesClassroomWorldsExactTies) {
  const Model model(generate_world(Layout::rooms, 15, 15, 1));
  const Solution found = solve_fastest(model, nullptr, 1e-2);
  EXPECT_FALSE(found.margin);
  EXPECT_LT(found.error_bound, 1e-12);
}

TEST(Fastest, GivesTheSameBitsOnAnyNumberOfThreads) {
  std::vector<World> worlds = large_worlds(4, 400, 6000);
  worlds.push_back(generate_world(Layout::maze, 300, 300, 1));
  for (const World& world : worlds) {
    const Model model(world);
    const auto solve_on = [&](std::size_t threads) {
      const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
      return solve_fastest(model, nullptr, 1e-6);
    };
    const Solution alone = solve_on(1);
    const Solution shared = solve_on(2);
    EXPECT_TRUE(alone.values == shared.values) << world.title;
    EXPECT_EQ(alone.error_bound, shared.error_bound);
  }
}

TEST(Fastest, PreviewsAreWithinTheirBoundsAndChangeNothing) {
  std::vector<World> worlds = large_worlds(20, 50, 7000);
  worlds.push_back(undiscounted(generate_world(Layout::maze, 60, 60, 1), -1));
  int previews = 0;
  for (const World& world : worlds) {
    SCOPED_TRACE(world.title);
    const Model model(world);
    const Solution truth = solve_fastest(model, nullptr, 1e-6);
    const Monitor monitor{.wants_preview = [] { return true; },
                          .preview =
                              [&](const Solution& so_far) {
                                if (++previews % 8 == 0) expect_within_bounds(so_far, truth);
                              }};
    EXPECT_TRUE(solve_fastest(model, nullptr, 1e-6, monitor).values == truth.values);
  }
  EXPECT_GT(previews, 100);
}

TEST(Fastest, CanBeCancelled) {
  const Model model(generate_world(Layout::maze, 200, 200, 1));
  int asked = 0;
  EXPECT_THROW(solve_fastest(model, nullptr, 1e-6, {.cancelled = [&] { return ++asked == 30; }}), Cancelled);
  EXPECT_EQ(asked, 30);
}

}  // namespace
}  // namespace gridsweep::testing
