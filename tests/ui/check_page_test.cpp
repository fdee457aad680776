// Check my numbers, through its page.
#include <gmock/gmock.h>

#include "tests/ui/desk.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

struct CheckPage : ::testing::Test {
  Desk desk;
  SimulatedUser user{"cs188-book", &desk};

  void paste(const std::string& table) {
    desk.copied = table;
    user.choose("Menu", "Check my numbers", "Check");
    user.press("Ctrl+V");
  }
};

TEST_F(CheckPage, ApplyingASweepGoesThere) {
  paste("0 0.52 0.78 1\n0 # 0.43 -1\n0 0 0 0");
  EXPECT_TRUE(user.shows("9 of 11 cells differ"));
  user.click("Apply 1");
  EXPECT_TRUE(user.shows("after 3 sweeps"));
  EXPECT_TRUE(user.shows("matches in all 11 cells"));
  user.press("Ctrl+Z");
  EXPECT_TRUE(user.shows("9 of 11 cells differ"));
}

TEST_F(CheckPage, ApplyingAParameterAndAFlipIsOneUndoAndNoUnsavedWork) {
  paste("0.59 0.66 0.73 0.66\n0.66 # 0.81 -1\n0.73 0.81 0.90 1");
  user.click("Apply 1");
  EXPECT_TRUE(user.shows("matches in all 11 cells"));
  EXPECT_TRUE(user.shows("flipped top to bottom"));
  EXPECT_EQ(user.workspace.document.study().world.moves.slip, 0);
  EXPECT_FALSE(user.workspace.document.now().is_unsaved());
  user.press("Ctrl+Z");
  EXPECT_FALSE(user.workspace.document.can_undo());
  EXPECT_TRUE(user.lacks("Allowed for"));
  user.press("Ctrl+Y");
  EXPECT_TRUE(user.shows("matches in all 11 cells"));
}

TEST_F(CheckPage, ApplyingAConventionChangesTheWorld) {
  paste("0.72 0.83 0.94 0\n0.63 # 0.64 0\n0.55 0.48 0.53 0.31");
  user.click("Apply 1");
  EXPECT_TRUE(user.shows("matches in all 11 cells"));
  EXPECT_EQ(convention_of(user.workspace.document.study().world), Convention::on_entering);
}

TEST_F(CheckPage, AMistakeOpensItsBackup) {
  user.window = {1600, 1400};
  desk.folder.write("mine.csv", "0.64,0.74,0.85,1\n0.57,,0.27,-1\n0.49,0.43,0.48,0.28\n");
  desk.system_answer = {desk.folder.path() / "mine.csv"};
  user.choose("Menu", "Open a table…", "Check");
  EXPECT_TRUE(user.shows("1 of 11 cells differs"));
  EXPECT_TRUE(user.shows("Wrong cell"));
  EXPECT_TRUE(user.shows("You have 0.27"));
}

TEST_F(CheckPage, AMistakeInASweepOpensItsBackupFromTheSweepBefore) {
  user.window = {1600, 1400};
  paste("0 0.52 0.87 1\n0 # 0.43 -1\n0 0 0 0");
  EXPECT_TRUE(user.shows("1 of 11 cells differs from V₃"));
  EXPECT_TRUE(user.shows("it should be 0.7848"));
  EXPECT_TRUE(user.shows("backup from V₂"));
}

TEST_F(CheckPage, EachTableOfALogCanBeChosen) {
  paste("0 0.52 0.78 1\n0 # 0.43 -1\n0 0 0 0\n\n0.64 0.74 0.85 1\n0.57 # 0.57 -1\n0.49 0.43 0.48 0.28");
  EXPECT_TRUE(user.shows("matches in all 11 cells"));
  user.choose("Table", "Table 1 of 2, line 1: explained");
  EXPECT_TRUE(user.shows("after sweep 3"));
}

TEST_F(CheckPage, ATableOfAnotherShapeSaysSoAndFollowsTheWorld) {
  paste("1 2\n3 4");
  EXPECT_TRUE(user.shows("Pasted text"));
  paste("0.64 0.74 0.85 1\n0.57 # 0.57 -1\n0.49 0.43 0.48 0.28");
  EXPECT_TRUE(user.shows("matches in all 11 cells"));
  user.choose("World", "Cliff walking", "Sutton & Barto");
  user.choose("Menu", "Check my numbers", "Check");
  EXPECT_TRUE(user.lacks("matches"));
}

}  // namespace
}  // namespace gridsweep::testing
