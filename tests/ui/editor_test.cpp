// The editor, through its card and the grid.
#include "app/document/state/editor.hpp"

#include <random>

#include <gmock/gmock.h>

#include "core/io/world_file.hpp"
#include "core/model/validate.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::ElementsAre;

struct Author : SimulatedUser {
  explicit Author(const std::string& preset = "russell-norvig") : SimulatedUser(preset) { press("E"); }

  const World& world() const { return workspace.document.study().world; }
  Cell size() const { return {world().map.rows(), world().map.columns()}; }
  void paint(Cell cell) { click_cell(cell, size()); }
  void stroke(Cell from, Cell to) { drag(cell_box(from, size()).centre(), cell_box(to, size()).centre()); }

  void start_blank(int rows, int columns) {
    click("New…");
    enter("Height", std::to_string(rows));
    enter("Width", std::to_string(columns));
    click("Create");
    settle();
  }

  std::string map() const {
    std::string text;
    for (State state = 0; state < world().map.size(); ++state)
      text += (state > 0 && state % size().column == 0 ? "/" : "") + world().kind(state).symbol;
    return text;
  }
};

TEST(Editor, BuildsTheBooksWorldFromNothing) {
  Author user("zhao");
  user.start_blank(3, 4);
  user.paint({1, 1});
  for (const auto& [symbol, cell] : {std::pair{"+", Cell{0, 3}}, {"-", {1, 3}}, {"S", {2, 2}}, {"S", {2, 0}}}) {
    user.click(std::string("Paint: ") + symbol);
    user.paint(cell);
  }
  EXPECT_EQ(user.map(), "...+/.#.-/S...");
  user.click("Tab: Moves");
  user.enter("Slip value", "0.2");
  user.click("Tab: Rewards");
  user.enter("Discount γ value", "1");
  user.enter("On leaving value", "-0.04");
  EXPECT_TRUE(user.shows_in({2, 0}, user.size(), "0.71"));

  // The fourth edition's numbers are the third's, less the last step's cost.
  user.choose("Convention", "Sutton & Barto, Gymnasium");
  EXPECT_TRUE(user.shows_in({2, 0}, user.size(), "0.75"));
}

TEST(Editor, EachShapeIsOneUndo) {
  Author user;
  user.start_blank(4, 5);
  user.click("Line");
  user.stroke({0, 2}, {3, 2});
  EXPECT_EQ(user.map(), "..#../..#../..#../..#..");
  user.click("Fill");
  user.click("Paint: +");
  user.paint({1, 4});
  EXPECT_EQ(user.map(), "..#++/..#++/..#++/..#++");
  user.click("Rectangle");
  user.click("Paint: -");
  user.stroke({2, 3}, {1, 1});
  EXPECT_EQ(user.map(), "..#++/.---+/.---+/..#++");
  user.click("Brush");
  user.click("Paint: .");
  user.stroke({3, 0}, {3, 4});
  EXPECT_EQ(user.map(), "..#++/.---+/.---+/.....");

  for (int count = 0; count < 3; ++count) user.press("Ctrl+Z");
  EXPECT_EQ(user.map(), "..#../..#../..#../..#..");
  user.press("Ctrl+Y");
  EXPECT_EQ(user.map(), "..#++/..#++/..#++/..#++");
}

TEST(Editor, ValuesFollowAStrokeThatIsStillHeldAndUndoEndsIt) {
  Author user;
  user.move_to(user.cell_box({0, 1}, user.size()).centre());
  user.set_button(true);
  EXPECT_TRUE(user.lacks("0.705"));
  user.press("Ctrl+Z");
  user.move_to(user.cell_box({0, 0}, user.size()).centre());
  user.set_button(false);
  EXPECT_EQ(user.map(), "...+/.#.-/S...");
}

TEST(Editor, AJumpKeepsAnOpenTarget) {
  Author user;
  user.choose("Add", "Jump");
  user.paint({1, 1});
  EXPECT_TRUE(user.shows("It cannot lead there"));
  user.paint({2, 3});
  user.paint({0, 0});
  EXPECT_EQ(user.map(), "A..+/.#.-/S...");
  EXPECT_THAT(user.world().kinds.back().jump, ElementsAre(Cell{2, 3}));

  user.click("Paint: #");
  user.paint({2, 3});
  EXPECT_THAT(user.world().kinds.back().jump, ElementsAre(Cell{1, 3}));
  EXPECT_TRUE(user.shows("lost its target"));
  user.enter("Columns", "1");
  EXPECT_THAT(user.world().kinds.back().jump, ElementsAre(Cell{1, 0}));
}

TEST(Editor, RefusesWhatWouldNotBeAWorld) {
  Author user;
  const World before = user.world();
  user.click("Tab: Moves");
  user.choose("Slips to", "Nowhere");
  user.enter("Stay", "0");
  EXPECT_TRUE(user.shows("Not changed"));
  user.press("Ctrl+Z");
  user.click("Tab: Map");
  user.click("Paint: +");
  user.click("More settings");
  user.enter("Symbol", "-");
  user.enter("On leaving", "1e99");
  user.enter("Rows", "5000");
  EXPECT_EQ(user.world(), before);

  user.start_blank(1, 2);
  user.stroke({0, 0}, {0, 1});
  EXPECT_EQ(user.map(), "#.");
}

TEST(Editor, ReachesTheRestOfTheWorldFile) {
  Author user;
  user.start_blank(2, 3);
  user.click("Paint: wind");
  user.click("Strength +");
  user.paint({0, 1});
  user.click("Paint: extra");
  user.enter("Amount", "1/3");
  user.click("entering");
  user.paint({1, 2});
  user.choose("Add", "Redirect");
  user.paint({0, 0});
  user.paint({1, 1});
  user.enter("Name", "ditch ##1");
  user.enter("Reward", "-100");
  user.click("Paint: +");
  user.click("Remove");
  user.click("Tab: Moves");
  user.enter("Back", "2");
  for (const char* option : {"Diagonal moves", "Staying in place", "Gusts"}) user.click(option);
  user.click("Tab: Rewards");
  user.enter("On a bump", "-5");
  user.click("Tab: About");
  user.enter("Title", "Exam");
  user.click("Source");
  user.type("Me");
  user.click("Description");
  user.type("Two rows.");
  user.click("Done");

  EXPECT_EQ(format_world(user.world()), format_world(parse_world(R"(
title = "Exam"
source = "Me"
description = "Two rows."
map = '''
...
.A.
'''
[moves]
slip_to = { left = 1, right = 1, back = 2 }
diagonal = true
stay = true
gusts = true
wind = [0, 2, 0]
[reward]
on_bump = -5
extra_on_enter = '''
0 0 0
0 0 1/3
'''
[cell."-"]
name = "pit"
terminal = true
on_leave = -1
[cell.A]
name = "ditch ##1"
on_enter = -100
redirect = [0, 0]
)",
                                                                 "expected")));
}

TEST(Editor, AnyClicksLeaveAValidWorldThatUndoTakesBack) {
  Author user("sutton-barto-3.5");
  const World first = user.world();
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat
  const auto any_cell = [&] { return user.world().map.cell(static_cast<State>(random() % user.world().map.size())); };
  user.choose("Add", "Redirect");
  for (int step = 0; step < 150; ++step) {
    constexpr std::array controls = {"Brush",    "Line",      "Rectangle", "Fill",        "Paint: .",
                                     "Paint: #", "Paint: S",  "Paint: A",  "Paint: C",    "Rows +",
                                     "Rows −",   "Columns +", "Columns −", "Paint: wind", "Paint: extra"};
    user.click(controls[random() % controls.size()]);
    user.stroke(any_cell(), any_cell());
    ASSERT_FALSE(first_problem(user.world())) << format_world(user.world());
  }
  EXPECT_NE(user.world(), first);
  while (user.workspace.document.can_undo()) user.workspace.document.undo();
  EXPECT_EQ(user.world(), first);
  EXPECT_FALSE(user.workspace.document.now().is_unsaved());
}

TEST(Regions, ALineLeavesNoGapForADiagonalMove) {
  EXPECT_THAT(line_region({0, 0}, {2, 2}), ElementsAre(RowRun{0, 0, 0}, RowRun{1, 0, 1}, RowRun{2, 1, 2}));
  EXPECT_THAT(line_region({1, 3}, {1, 0}, 3), ElementsAre(RowRun{0, -1, 4}, RowRun{1, -1, 4}, RowRun{2, -1, 4}));
}

}  // namespace
}  // namespace gridsweep::testing
