#include <gtest/gtest.h>

#include "core/model/backup.hpp"
#include "core/model/parameter.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

TEST(Model, OutcomesAreADistributionOverStates) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Model model(random_world(seed));
    for (const State state : model.states()) {
      for (const Action action : model.actions()) {
        double total = 0;
        Step(model, state).for_each_outcome(action, [&](const Outcome& outcome) {
          total += outcome.probability;
          EXPECT_GT(outcome.probability, 0);
          EXPECT_TRUE(outcome.next == episode_end || model.is_state(outcome.next));
        });
        EXPECT_NEAR(total, 1, 1e-14) << "seed " << seed;
      }
    }
  }
}

/// The one outcome of an action that cannot slip.
Outcome only_outcome(const World& world, Cell from, Action action) {
  const Model model(world);
  std::vector<Outcome> outcomes;
  Step(model, model.map().state(from)).for_each_outcome(action, [&](const Outcome& outcome) {
    outcomes.push_back(outcome);
  });
  EXPECT_EQ(outcomes.size(), 1);
  return outcomes.at(0);
}

Cell destination(const World& world, Cell from, Action action) {
  return world.map.cell(only_outcome(world, from, action).next);
}

TEST(Model, ABumpReplacesTheRewardForEntering) {
  World world = world_of("..#", "[reward]\non_leave = 1\non_enter = 10");
  EXPECT_EQ(only_outcome(world, {0, 1}, Action::right).reward, 11);
  world.reward.on_bump = 100;
  EXPECT_EQ(only_outcome(world, {0, 1}, Action::right).reward, 101);
  EXPECT_EQ(only_outcome(world, {0, 1}, Action::up).reward, 101);
  EXPECT_EQ(only_outcome(world, {0, 1}, Action::left).reward, 11);
}

TEST(Model, StayingNeverSlipsAndEntersAgain) {
  const World world = world_of("..", "[moves]\nstay = true\nslip = 0.5\n[reward]\non_enter = 3\non_bump = -1");
  EXPECT_EQ(only_outcome(world, {0, 0}, Action::stay).reward, 3);
}

TEST(Model, AJumpPaysOnlyForLeaving) {
  const World world = world_of("J..", "[reward]\non_enter = 5\n[cell.J]\non_leave = 2\njump = [[0, 2]]");
  EXPECT_EQ(only_outcome(world, {0, 0}, Action::left).reward, 2);
  EXPECT_EQ(destination(world, {0, 0}, Action::left), (Cell{0, 2}));
}

TEST(Model, ARedirectPaysForTheCellThatWasEntered) {
  const Outcome fall = only_outcome(preset("cliff"), {2, 5}, Action::down);
  EXPECT_EQ(fall.reward, -100);
  EXPECT_EQ(fall.next, 36);
}

TEST(Model, WindIsAddedBeforeTheOneClamp) {
  const World world = world_of("../../..", "[moves]\nwind = [1, -2]");
  EXPECT_EQ(destination(world, {2, 0}, Action::down), (Cell{2, 0}));
  EXPECT_EQ(destination(world, {0, 0}, Action::right), (Cell{0, 1}));
  EXPECT_EQ(destination(world, {0, 1}, Action::left), (Cell{2, 0}));
}

TEST(Model, NothingPassesThroughAWall) {
  EXPECT_EQ(destination(world_of("../##/..", "[moves]\nwind = [2, 0]"), {2, 0}, Action::right), (Cell{2, 0}));
  EXPECT_EQ(destination(world_of("../#./..", "[moves]\nwind = [2, 0]"), {2, 0}, Action::right), (Cell{0, 1}));
  EXPECT_EQ(destination(world_of("../.#/..", "[moves]\nwind = [2, 0]"), {2, 0}, Action::right), (Cell{0, 1}));
  EXPECT_EQ(destination(world_of("#./.#", "[moves]\ndiagonal = true"), {1, 0}, Action::up_right), (Cell{1, 0}));
  EXPECT_EQ(destination(world_of("../.#", "[moves]\ndiagonal = true"), {1, 0}, Action::up_right), (Cell{0, 1}));
}

TEST(Model, SlipsAreQuarterTurnsSharedByWeight) {
  const Model model(world_of(
      ".../.../...", "[moves]\ndiagonal = true\nslip = 0.5\nslip_to = {left = 1, right = 2, back = 3, stay = 4}"));
  Values probabilities(9);
  Step(model, 4).for_each_outcome(Action::up_right,
                                  [&](const Outcome& outcome) { probabilities[outcome.next] += outcome.probability; });
  const Values expected = {0.05, 0, 0.5, 0, 0.2, 0, 0.15, 0, 0.1};
  for (State state = 0; state < 9; ++state) EXPECT_NEAR(probabilities[state], expected[state], 1e-15) << state;
}

TEST(Parameters, AreNamedAfterTheCellKinds) {
  std::vector<std::string> names;
  for (const NamedParameter& entry : parameters_of(preset("zhao"))) names.push_back(entry.name);
  EXPECT_EQ(names, (std::vector<std::string>{"Discount γ", "Slip", "Step reward", "Bump", "Forbidden", "Target"}));
}

}  // namespace
}  // namespace gridsweep::testing
