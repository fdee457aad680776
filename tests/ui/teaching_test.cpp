// Methods, views and the inspector, through the real panels.
#include <gtest/gtest.h>

#include "app/document/commands/commands.hpp"
#include "app/document/state/presets.hpp"
#include "core/solve/methods.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

constexpr Cell four_by_three = {3, 4};
constexpr Cell four_by_four = {4, 4};

void go_to_step(User& user, int steps) {
  user.press("Home");
  for (int step = 0; step < steps; ++step) user.press("Right");
}

TEST(Inspector, ShowsHowTheNumberWasMadeAndWhatComesNext) {
  SimulatedUser user("cs188-book");
  go_to_step(user, 3);
  user.click_cell({0, 2}, four_by_three);
  EXPECT_TRUE(user.shows("Q3(s, →)"));
  EXPECT_TRUE(user.shows("0.1 × (0 + 0.9 × 0.720)"));
  EXPECT_TRUE(user.shows("slips into the edge"));
  EXPECT_TRUE(user.shows("= 0.785"));
  user.click("Next backup");
  EXPECT_TRUE(user.shows("Q4(s, →)"));
  EXPECT_TRUE(user.shows("0.1 × (0 + 0.9 × 0.785)"));
  user.click("Action down");
  EXPECT_TRUE(user.shows("Q4(s, ↓)"));
}

TEST(Inspector, NeverRoundsAParameter) {
  SimulatedUser user("frozen-lake");
  user.click_cell({3, 2}, four_by_four);
  EXPECT_TRUE(user.shows("1/3 × (1 + 0.99 × "));
  user.enter("Discount γ value", "0.9999999");
  EXPECT_TRUE(user.shows("+ 0.9999999 × "));
}

TEST(Inspector, ShowsAPolicysValueAsAMeanOfQ) {
  SimulatedUser user("sutton-barto-4.1");
  user.choose("Method", "Policy evaluation");
  user.click_cell({0, 1}, four_by_four);
  EXPECT_TRUE(user.shows("0.25 × (−15.000)"));
  EXPECT_TRUE(user.shows("= −14.000"));
}

TEST(Stepping, ByCellInPlaceGivesTheBooksRow) {
  SimulatedUser user("sutton-barto-4.1");
  user.choose("Method", "Policy evaluation");
  user.choose("Order", "row-major");
  user.press("M");
  user.click("cell");
  go_to_step(user, 3);
  EXPECT_TRUE(user.shows("backup 3 of 16"));
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_four, "−1.25"));
  EXPECT_TRUE(user.shows_in({0, 3}, four_by_four, "0.00"));
}

TEST(Stepping, PlaysToTheLimitAndScrubs) {
  SimulatedUser user("shortest-path");
  user.press("Space");
  EXPECT_TRUE(user.workspace.is_playing());
  EXPECT_TRUE(user.shows("v∗  optimal"));
  user.click_at(user.control("Timeline").at(0.48, 0.9));
  EXPECT_TRUE(user.shows("after 3 sweeps"));
  user.enter("Step reward value", "-2");
  EXPECT_TRUE(user.shows_in({3, 3}, four_by_four, "−6"));
}

TEST(Sliders, ADragUndoesAsOneAndBadTypingChangesNothing) {
  SimulatedUser user;
  const Box slip = user.control("Slip");
  user.drag(slip.at(0.6, 0.5), slip.at(0.9, 0.5));
  EXPECT_TRUE(user.lacks("slip 0.2 "));
  user.press("Ctrl+Z");
  EXPECT_TRUE(user.shows("slip 0.2 "));
  user.enter("Discount γ value", "1.5");
  EXPECT_TRUE(user.shows("is not a number from 0 to 1"));
  EXPECT_FALSE(user.workspace.document.can_undo());
  user.enter("Pit value", "−0,5");
  EXPECT_TRUE(user.shows_in({1, 3}, four_by_three, "−0.500"));
  user.click("Pit reset");
  EXPECT_TRUE(user.shows_in({1, 3}, four_by_three, "−1.000"));
}

TEST(Policies, ADrawnPolicyIsEvaluated) {
  SimulatedUser user("two-states");
  user.choose("Method", "Policy evaluation");
  user.settle();
  user.click("Draw the policy");
  user.click_at(user.cell_box({0, 0}, {1, 2}).at(0.9, 0.5));
  EXPECT_TRUE(user.shows_in({0, 0}, {1, 2}, "1.82"));
  user.click_at(user.cell_box({0, 0}, {1, 2}).at(0.1, 0.5));
  EXPECT_TRUE(user.shows_in({0, 0}, {1, 2}, "0.00"));
}

TEST(Policies, TheLinearSystemOfTwoStates) {
  SimulatedUser user("two-states");
  user.choose("Method", "Linear solve");
  user.choose("Policy", "always right");
  EXPECT_TRUE(user.shows("v = 1 + 0.45 v"));
  EXPECT_TRUE(user.shows("0.55"));
  // The error after k sweeps is 0.45ᵏ / 0.55.
  EXPECT_TRUE(user.shows("Iteration takes 19 sweeps"));
}

TEST(Policies, ALoopThatNeverEndsIsNamed) {
  SimulatedUser user("sutton-barto-4.1");
  user.choose("Method", "Policy evaluation");
  user.choose("Policy", "always up");
  EXPECT_TRUE(user.shows_in({2, 2}, four_by_four, "−∞"));
  EXPECT_TRUE(user.shows_in({3, 0}, four_by_four, "−3.0"));
  EXPECT_TRUE(user.shows("pays −1 a step"));
  user.press("7");
  EXPECT_TRUE(user.shows_in({2, 2}, four_by_four, "+∞"));
  EXPECT_TRUE(user.shows_in({3, 0}, four_by_four, "0.0"));
}

TEST(PolicyIteration, EvaluatesAndImprovesInTurn) {
  SimulatedUser user("sutton-barto-4.1");
  user.choose("Method", "Policy iteration");
  go_to_step(user, 1);
  EXPECT_TRUE(user.shows_in({0, 3}, four_by_four, "−22.0"));
  user.press("Right");
  EXPECT_TRUE(user.shows("round 1: 14 cells improved"));
  user.press("Right");
  EXPECT_TRUE(user.shows_in({0, 3}, four_by_four, "−3.0"));
  user.enter("Evaluation value", "1");
  EXPECT_TRUE(user.shows("round 2: evaluation sweep 1 of 1"));
}

TEST(Commands, EachKeyIsKnownAndHasOneMeaning) {
  SimulatedUser user;
  std::set<std::string> keys;
  for (const MenuCommand& command : menu_commands()) {
    EXPECT_FALSE(command.help.empty()) << command.label;
    EXPECT_NE(std::ranges::find(menus, command.menu, &Menu::name), menus.end()) << command.label;
    EXPECT_EQ(&command_named(command.label), &command);
    for (const std::string& key : command.keys) EXPECT_TRUE(keys.insert(key).second) << key;
  }
  user.press("F1");
  for (const MenuCommand& command : menu_commands())
    EXPECT_TRUE(command.keys.empty() || user.shows(command.label)) << command.label;
}

TEST(Commands, TheMenuReachesThePagesAndTheTools) {
  SimulatedUser user;
  EXPECT_FALSE(command_named("Rounds page").can_run(user.workspace));
  EXPECT_FALSE(command_named("Draw the policy").can_run(user.workspace));
  user.workspace.choose_method(MethodId::policy_evaluation);
  user.settle();
  user.choose("Menu", "Linear system page", "Card");
  EXPECT_TRUE(user.shows("The policy's equations"));
  user.choose("Menu", "Draw the policy", "Explore");
  EXPECT_EQ(user.workspace.tool, Tool::draw_policy);
  user.choose("Menu", "Drive it", "Explore");
  user.settle();
  EXPECT_EQ(user.workspace.tool, Tool::drive);
  EXPECT_NE(user.workspace.walk.episode(), nullptr);
}

TEST(Divergence, IsSaidOnAMapTooLargeToMarkItsLoops) {
  SimulatedUser user;
  World world{.gamma = 1, .map = {230, 230, std::vector<KindId>(std::size_t{230} * 230, floor_kind)}};
  for (const double step : {1, -1}) {
    world.reward.on_leave = step;
    user.workspace.open(world);
    user.settle();
    EXPECT_TRUE(user.shows(step > 0 ? "worth +∞" : "worth −∞"));
  }
}

TEST(Everything, EveryPresetMethodAndViewDraws) {
  SimulatedUser user;
  Workspace& workspace = user.workspace;
  for (const Preset& preset : presets()) {
    workspace.open(preset);
    workspace.viewpoint.selected = Cell{0, 0};
    for (const MethodInfo& method : methods) {
      workspace.choose_method(method.id);
      for (const View& view : views()) {
        workspace.viewpoint.view = view.id;
        workspace.go_to(static_cast<int>(view.id) % 2 == static_cast<int>(method.id) % 2
                            ? Position()
                            : 2 * workspace.pass_length() + 1);
        user.settle();
        ASSERT_TRUE(workspace.is_current())
            << preset.name << " " << method.name << " " << view.name << workspace.failure();
        ASSERT_EQ(user.screen_text().find("nan"), std::string::npos)
            << preset.name << " " << method.name << " " << view.name;
      }
    }
  }
}

TEST(Inspector, NamesTheSweepOfTheSelectedCellInTheMiddleOfASweep) {
  SimulatedUser user("cs188-book");
  user.click_cell({2, 0}, four_by_three);
  for (const char* key : {"Home", "Right", "Right", "C", "Right", "Right"}) user.press(key);
  EXPECT_TRUE(user.shows("sweep 3, backup 2 of 11"));
  EXPECT_TRUE(user.shows("How V2 was made"));
  EXPECT_TRUE(user.shows("Q2(s, "));
  user.click("Next backup");
  EXPECT_TRUE(user.shows("Qnew(s, "));
  EXPECT_TRUE(user.lacks("Q4"));
  user.click("Last backup");
  user.click_cell({0, 0}, four_by_three);
  EXPECT_TRUE(user.shows("How V3 was made"));
}

TEST(PolicyIteration, SaysWhoseValuesTheyAreAndStopsBesideALongerRun) {
  SimulatedUser user("cs188-book");
  user.press("K");
  user.choose("Method", "Policy iteration");
  user.click_cell({2, 0}, four_by_three);
  user.click("Lane B");
  user.choose("Detail", "Backup");
  go_to_step(user, 2);
  EXPECT_TRUE(user.shows("old π"));
  EXPECT_TRUE(user.shows("not evaluated yet"));
  EXPECT_TRUE(user.shows("How the arrow was chosen"));
  for (const int sweeps : {15, 16}) {
    user.workspace.go_to(sweeps * user.workspace.pass_length());
    EXPECT_TRUE(user.shows("after " + std::to_string(sweeps) + " sweeps"));
    EXPECT_TRUE(user.shows("no arrow improves"));
    EXPECT_TRUE(user.lacks("old π"));
  }
}

}  // namespace
}  // namespace gridsweep::testing
