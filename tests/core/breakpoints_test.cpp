// Breakpoints against the published ones, closed forms, and dense scans with the exact solver.
#include "core/analyze/breakpoints.hpp"

#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "core/analyze/response.hpp"
#include "core/analyze/sentence.hpp"
#include "core/exact/choose.hpp"
#include "core/exact/exact.hpp"
#include "tests/core/even_samples.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pointwise;
using Field = Parameter::Field;

Values places(const World& world, const ParameterRange& range, std::optional<State> cell = {}) {
  Values at;
  for (const Breakpoint& breakpoint : find_breakpoints(world, range, {cell})) at.push_back(breakpoint.at);
  return at;
}

/// Two steps from a prize of 1, and three from one of `far`.
World two_exits(const std::string& far, const std::string& rest = "") {
  return world_of("a.S..b", rest +
                                "\n[cell.a]\nname = 'near exit'\nterminal = true\non_leave = 1\n"
                                "[cell.b]\nname = 'far exit'\nterminal = true\non_leave = " +
                                far);
}

TEST(Breakpoints, RussellNorvigHasItsEightStepRewards) {
  EXPECT_THAT(places(preset("russell-norvig"), {{Field::on_leave}, -2, -0.001}),
              Pointwise(DoubleNear(1e-6),
                        {-1.649707, -1.564259, -0.731138, -0.452624, -0.084989, -0.044833, -0.027357, -0.022145}));
}

TEST(Breakpoints, TheBridgeIsCrossedOnlyForRareSlips) {
  const World world = preset("cs188-bridge");
  const auto found = find_breakpoints(world, {{Field::slip}, 0, 0.5}, {world.map.state({1, 1})});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_NEAR(found[0].at, 0.016955, 1e-6);
  EXPECT_EQ(found[0].cells[0].before, ActionSet(Action::right));
  EXPECT_EQ(found[0].cells[0].after, ActionSet(Action::left));
}

TEST(Breakpoints, GammaChoosesBetweenTwoExits) {
  // From column c the exits are worth γ^c and 8 γ^(5 − c).
  EXPECT_THAT(places(two_exits("8"), {{Field::gamma}}), Pointwise(DoubleNear(1e-9), {0.125, 0.5}));
}

TEST(Breakpoints, FindsAPolicyThatLeavesAndReturnsAtOnce) {
  // Right beats left by −γ (γ − 0.6) (γ − 0.60001).
  const World world =
      world_of("tSabc",
               "[reward]\non_bump = -9\n[cell.t]\nterminal = true\n"
               "[cell.a]\non_leave = -0.360006\njump = [[0, 3]]\n"
               "[cell.b]\non_leave = 1.20001\njump = [[0, 4]]\n[cell.c]\nterminal = true\non_leave = -1");
  EXPECT_THAT(places(world, {{Field::gamma}}), Pointwise(DoubleNear(1e-8), {0.6, 0.60001}));
}

TEST(Breakpoints, TiesAreNotChanges) {
  for (const char* name : {"sutton-barto-4.1", "shortest-path", "dyna-maze", "windy"})
    EXPECT_THAT(places(preset(name), {{Field::gamma}}), ElementsAre()) << name;
}

TEST(Breakpoints, MarksWhereValuesDiverge) {
  const World world = preset("russell-norvig");
  const auto found = find_breakpoints(world, {{Field::on_leave}, -0.02, 2});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].at, 0);
  EXPECT_TRUE(found[0].diverges);
  EXPECT_THAT(describe_breakpoint(world, {Field::on_leave}, found[0], 0, Side::above), HasSubstr("+∞"));
}

TEST(Breakpoints, ALargeWorldIsSampledForOneCell) {
  const World world = world_of("a.S..b" + std::string(400, '#'),
                               "[cell.a]\nterminal = true\non_leave = 1\n[cell.b]\nterminal = true\non_leave = 8");
  ASSERT_FALSE(finds_every_breakpoint(world));
  EXPECT_THAT(places(world, {{Field::gamma}, 0.1, 0.9}, 1), ElementsAre(DoubleNear(0.5, 1e-6)));
}

TEST(Breakpoints, ReportsProgressAndCanBeCancelled) {
  std::size_t seen = 0;
  const BreakpointOptions options{.progress = [&](std::span<const Breakpoint> found, double) { seen = found.size(); }};
  EXPECT_THROW(find_breakpoints(preset("russell-norvig"), {{Field::on_leave}, -2, 0}, options,
                                {.cancelled = [&] { return seen >= 3; }}),
               Cancelled);
  EXPECT_EQ(seen, 3U);
}

/// Whether one of `actions` is among the best in a finite cell, give or take `slack`.
bool holds_a_best(const Model& model, const Solution& solution, State state, ActionSet actions, double slack) {
  const ActionValues q = q_values(model, state, solution.values);
  const double value = solution.values[state];
  return !actions.empty() && q[best_actions(actions, q).first()] >= value - slack * (1 + std::abs(value));
}

/// How much a scan compared, since it has to leave out what is not finite.
struct Compared {
  int cells = 0;
  int changes = 0;
};

void expect_a_scan_agrees(const World& world, const ParameterRange& range, Compared& compared) {
  const std::vector<Breakpoint> found = find_breakpoints(world, range);
  ASSERT_TRUE(std::ranges::is_sorted(found, {}, &Breakpoint::at));
  // None missing: a cell's best actions stay the best until its next listed change.
  std::vector<ActionSet> kept(world.map.size());
  auto next = found.begin();
  for (const double share : even_samples(0.0031, 0.9973, 40)) {
    const double x = std::lerp(range.from, range.to, share);
    for (; next != found.end() && next->at < x; ++next)
      for (const CellChange& change : next->cells) kept[change.state] = next->diverges ? ActionSet() : change.after;
    const Model model(range.parameter.with(world, x));
    const Solution solution = solve_exactly(model, nullptr);
    for (const State state : model.states()) {
      if (model.role(state) != Role::acts || !std::isfinite(solution.values[state])) continue;
      ++compared.cells;
      if (kept[state].empty()) kept[state] = greedy_of(model, solution, state).possible;
      ASSERT_TRUE(holds_a_best(model, solution, state, kept[state], 1e-9)) << "cell " << state << " at " << x;
    }
  }
  // None extra: at a breakpoint the old and the new actions tie.
  for (const Breakpoint& breakpoint : found) {
    if (breakpoint.diverges) continue;
    const Model model(range.parameter.with(world, breakpoint.at));
    const Solution solution = solve_exactly(model, nullptr);
    for (const CellChange& change : breakpoint.cells) {
      ++compared.changes;
      EXPECT_NE(change.before, change.after);
      for (const ActionSet actions : {change.before, change.after})
        ASSERT_TRUE(holds_a_best(model, solution, change.state, actions, 1e-9))
            << change.state << " at " << breakpoint.at;
    }
  }
}

TEST(Breakpoints, ADenseScanOfRandomWorldsFindsNoOtherChange) {
  Compared compared;
  for (unsigned seed = 0; seed < 60; ++seed) {
    World world = random_world(seed, 5);
    if (seed % 3 == 0) world.gamma = 1;
    for (const NamedParameter& named : parameters_of(world)) {
      SCOPED_TRACE(named.name + " of world " + std::to_string(seed));
      expect_a_scan_agrees(world, usual_range(world, named.parameter), compared);
    }
  }
  EXPECT_GT(compared.cells, 30'000);
  EXPECT_GT(compared.changes, 300);
}

TEST(Breakpoints, WaitingForARareSlipIsFollowedFromTheStart) {
  Compared compared;
  expect_a_scan_agrees(world_of("+...S+/#....#/...#../.##.../..+###",
                                "gamma = 1\n[reward]\non_bump = -2\n[cell.'+']\nterminal = true\non_leave = 5"),
                       {{Field::slip}}, compared);
  EXPECT_GT(compared.cells, 0);
  EXPECT_GT(compared.changes, 0);
}

TEST(Breakpoints, TheSentenceTellsWhereAndHowLong) {
  const World world = two_exits("8");
  const Breakpoint breakpoint = find_breakpoints(world, {{Field::gamma}}).at(0);
  EXPECT_EQ(describe_breakpoint(world, {Field::gamma}, breakpoint, 2),
            "below 0.125 this cell turns left, on a shorter way (2 steps, not 3) that ends at the near exit instead of "
            "at the far exit");
}

TEST(Response, CurvesCrossAtTheBreakpoints) {
  const World world = two_exits("8");
  const auto points = response_curves(world, {Field::gamma}, 2, even_samples(0, 0.4, 5), find_breakpoints(world, {}));
  ASSERT_EQ(points.size(), 6U);
  for (const ResponsePoint& point : points)
    EXPECT_NEAR(point.value, std::max(std::pow(point.at, 2), 8 * std::pow(point.at, 3)), 1e-12);
  EXPECT_NEAR(points[2].q[Action::left], points[2].q[Action::right], 1e-12);
}

TEST(Response, TheGalleryShowsEachPolicyOfRussellNorvig) {
  const World world = preset("russell-norvig");
  const ParameterRange range{{Field::on_leave}, -2, -0.001};
  const std::vector<Breakpoint> found = find_breakpoints(world, range);
  const std::vector<PolicyInterval> gallery = policy_gallery(world, range, found);
  ASSERT_EQ(gallery.size(), 9U);
  for (std::size_t index = 0; index < found.size(); ++index) {
    std::vector<ActionSet> expected = gallery[index].best;
    for (const CellChange& change : found[index].cells) expected[change.state] = change.after;
    EXPECT_TRUE(gallery[index + 1].best == expected);
  }
}

TEST(MappedRewards, EveryStepPaysTheMappedReward) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Model model(seed == 0 ? preset("cliff") : seed == 1 ? preset("zhao") : random_world(seed));
    const Model mapped(with_rewards_mapped(model.world(), 2, 0.25));
    for (const State state : model.states()) {
      // The cliff's goal pays nothing on leaving, so that is no step.
      const double shift = seed == 0 && model.role(state) == Role::terminal ? 0 : 0.25;
      const Values zeros(model.size());
      for (const Action action : model.actions())
        ASSERT_NEAR(q_values(mapped, state, zeros)[action], 2 * q_values(model, state, zeros)[action] + shift, 1e-12);
    }
  }
}

}  // namespace
}  // namespace gridsweep::testing
