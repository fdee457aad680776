// Ticks, curves, the phase map, lanes, rollouts and learners, through the real panels.
#include <gtest/gtest.h>

#include "app/figure/grid/board.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

constexpr Cell four_by_three = {3, 4};

double step_reward(const SimulatedUser& user) {
  return user.workspace.document.study().world.reward.on_leave;
}

TEST(Ticks, AKeyVisitsEachIntervalAndSaysWhatChanged) {
  SimulatedUser user;
  const std::vector<double> breakpoints = {-0.044833, -0.084989, -0.452624, -0.731138, -1.564259, -1.649707, -2};
  for (std::size_t index = 0; index + 1 < breakpoints.size(); ++index) {
    user.press("[");
    EXPECT_LT(step_reward(user), breakpoints[index]);
    EXPECT_GT(step_reward(user), breakpoints[index + 1]);
    EXPECT_TRUE(user.shows(index == 1 ? "below −0.0849888 this cell turns" : "this cell turns"));
  }
  user.press("[");
  EXPECT_TRUE(user.shows("does not change below"));
}

TEST(Ticks, FindTheSlipAtWhichTheBridgeIsCrossed) {
  SimulatedUser user("cs188-bridge");
  user.click_cell({1, 1}, {3, 7});
  user.choose("Menu", "Ticks for one cell", "Explore");
  user.enter("Slip value", "0.1");
  user.settle();
  user.press("[");
  EXPECT_TRUE(user.shows("below 0.01695"));
}

TEST(Gallery, ListsEachIntervalAndAClickGoesThere) {
  SimulatedUser user;
  user.choose("Detail", "Gallery");
  EXPECT_TRUE(user.shows("−1.65 < r"));
  EXPECT_TRUE(user.shows("< −1.56"));
  user.click("Policy 2");
  EXPECT_GT(step_reward(user), -1.649707);
  EXPECT_LT(step_reward(user), -1.564259);
}

TEST(PhaseMap, LabelsTheFourRoutesAndADragMovesBothSliders) {
  SimulatedUser user("cs188-discount");
  user.choose("Detail", "Phase map");
  for (const char* route : {"near exit, by the cliff", "near exit, around the cliff", "far exit, by the cliff",
                            "far exit, around the cliff"})
    EXPECT_TRUE(user.shows(route)) << route;
  const Box map = user.control("Phases");
  user.drag(map.centre(), map.at(0.25, 1.2));
  EXPECT_TRUE(user.shows("γ = 0.45    slip 0 "));
  user.press("Ctrl+Z");
  EXPECT_TRUE(user.shows("γ = 0.9    slip 0.2"));
}

TEST(Rewards, AShiftChangesThePolicyOnlyWhereEpisodesEnd) {
  for (const auto& [preset, words] :
       {std::pair("sutton-barto-3.5", "policy has not"), {"cs188-book", "have changed in"}}) {
    SimulatedUser user(preset);
    user.press("S");
    user.enter("All rewards × value", "3");
    EXPECT_TRUE(user.shows("policy has not"));
    user.enter("All rewards + value", "-2");
    EXPECT_TRUE(user.shows(words)) << preset;
  }
}

TEST(Lanes, APinnedLaneKeepsItsParametersAndStepsAlong) {
  SimulatedUser user("cs188-book");
  user.click("Pin this");
  user.enter("Discount γ value", "0.5");
  user.press("Home");
  user.press("Right");
  user.press("Right");
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "0.72"));
  EXPECT_TRUE(user.shows("0.40"));
  user.press("D");
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "−0.32"));

  user.click("Lane A");
  user.enter("Slip value", "0");
  user.click("Remove the lane");
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "0.40"));
}

TEST(Rollouts, TheUserDrivesAndTheReturnAddsUp) {
  SimulatedUser user("cs188-book");
  user.enter("Slip value", "0");
  user.choose("Detail", "Rollouts");
  user.click("Drive it");
  for (const char* key : {"Up", "Up", "Right", "Right", "Right"}) user.press(key);
  EXPECT_TRUE(user.shows("G = 0.590 after 6 steps"));
  EXPECT_FALSE(user.workspace.viewpoint.position);
}

TEST(Rollouts, ManyCloseInOnTheExactValueAndEndlessOnesAreCutOff) {
  SimulatedUser user("sutton-barto-4.1");
  user.choose("Method", "Policy evaluation");
  user.click_cell({0, 3}, {4, 4});
  user.choose("Detail", "Rollouts");
  user.click("Returns");
  EXPECT_TRUE(user.shows("exact −22.000"));
  EXPECT_TRUE(user.lacks("cut off"));
  user.click("Gradient");
  EXPECT_TRUE(user.shows("advantage: "));
  user.click("Returns");
  user.enter("Rollout count value", "10");
  user.choose("Policy", "always up");
  EXPECT_TRUE(user.shows("10 of 10 were cut off"));
}

TEST(Learners, StepByMoveAndByEpisodeAndRewind) {
  SimulatedUser user("cliff");
  user.choose("Method", "Q-learning");
  user.click("Decay α");
  EXPECT_TRUE(user.shows_in({3, 0}, {4, 12}, "−13"));
  user.press("Home");
  user.press("Shift+Right");
  EXPECT_TRUE(user.shows("← 0.000 + 0.5 × (−"));
  user.press("Right");
  EXPECT_TRUE(user.shows("after 1 episode"));
  const Values after_one = user.workspace.moment()->values();
  user.press("Right");
  EXPECT_TRUE(user.shows("after 2 episodes"));
  user.press("Left");
  user.settle();
  EXPECT_EQ(user.workspace.moment()->values(), after_one);
}

TEST(Rollouts, AnEpisodeDoesNotOutliveItsMap) {
  SimulatedUser user("cliff");
  Workspace& workspace = user.workspace;
  user.choose("Detail", "Rollouts");
  user.settle();
  user.click("Drive it");
  user.press("Up");
  ASSERT_NE(workspace.walk.episode(), nullptr);

  workspace.document.edit(World{.map = {1, 2, std::vector<KindId>(2, floor_kind)}});
  // The picture of the new map can come before its rollouts.
  while (workspace.moment()->world().map.size() != 2) workspace.tick(workspace.now());
  EXPECT_EQ(workspace.walk.episode(), nullptr);
}

TEST(Lanes, OnlyTheActiveLaneShowsItsAgent) {
  SimulatedUser user("cliff");
  user.press("K");
  user.settle();
  const auto discs_by_lane = [&](const Marks& marks) {
    Figure figure(paper_theme, 1);
    const std::vector<GridFrame> frames =
        draw_boards(figure, user.workspace.shown()->panels, {0, 0, 1200, 900}, {}, marks);
    std::array<int, 2> counts{};
    for (const Shape2d& any : figure.shapes)
      if (const auto* disc = std::get_if<shape::Rectangle>(&any))
        for (std::size_t lane = 0; lane < 2; ++lane)
          counts[lane] += frames[lane].whole().contains(disc->box.centre()) ? 1 : 0;
    return counts;
  };
  const std::array without = discs_by_lane({});
  for (const std::size_t lane : {0, 1}) {
    const std::array with = discs_by_lane({.walker = Walker{{36, 24}}, .lane = lane});
    EXPECT_GT(with[lane], without[lane]);
    EXPECT_EQ(with[1 - lane], without[1 - lane]);
  }
}

TEST(MemoryBudget, PagesAndTicksSayWhyAWorldIsTooLarge) {
  SimulatedUser user;
  constexpr int side = 2100;
  user.workspace.open(
      World{.gamma = 0, .map = {side, side, std::vector<KindId>(std::size_t{side} * side, floor_kind)}});
  user.workspace.viewpoint.selected = Cell{0, 0};
  user.choose("Detail", "Phase map");
  EXPECT_TRUE(user.shows("A phase map would take about"));
  user.choose("Detail", "Curves");
  EXPECT_TRUE(user.shows("These curves would take about"));
  user.choose("Menu", "Find ticks", "Explore");
  EXPECT_TRUE(user.shows("Finding the ticks would take"));
}

}  // namespace
}  // namespace gridsweep::testing
