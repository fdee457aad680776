// The first minutes of a lecture, in the real window.
#include <thread>

#include <gmock/gmock.h>

#include "tests/window/real_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

constexpr Cell four_by_three = {3, 4};

TEST(Window, OpensOnTheBooksValuesAndPaintsThem) {
  const Desktop desktop;
  RealUser user(desktop);
  EXPECT_TRUE(user.shows_in({2, 0}, four_by_three, "0.705"));
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "0.918"));
  const auto colour_of = [&](Cell cell) { return desktop.colour_at(user.cell_box(cell, four_by_three).at(0.2, 0.25)); };
  EXPECT_TRUE(user.sees([&] { return colour_of({0, 3}) == rgb(0x2166ac); }));
  EXPECT_EQ(colour_of({1, 3}), rgb(0xb2182b));
  EXPECT_EQ(colour_of({1, 1}), rgb(0x394150));
}

TEST(Window, StepsWithTheKeysOfARemote) {
  const Desktop desktop;
  RealUser user(desktop, {"cs188-book"});
  user.press("PageDown");
  EXPECT_TRUE(user.shows("V0  at the start"));
  for (int sweep = 0; sweep < 3; ++sweep) user.press("PageDown");
  EXPECT_TRUE(user.shows("after 3 sweeps"));
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "0.78"));
  user.press("PageUp");
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "0.72"));
  user.press("End");
  EXPECT_TRUE(user.shows_in({0, 2}, four_by_three, "0.85"));
}

TEST(Window, ShowsNewValuesWhileASliderIsStillHeld) {
  const Desktop desktop;
  RealUser user(desktop);
  const Box slip = user.control("Slip");
  user.move_to(slip.at(0.8, 0.5));
  user.set_button(true);
  EXPECT_TRUE(user.lacks("0.705"));
  user.move_to(slip.at(-0.1, 0.5));
  // Without slip the start is five steps from the goal.
  EXPECT_TRUE(user.shows_in({2, 0}, four_by_three, "0.800"));
  user.set_button(false);
  user.press("Right");
  EXPECT_TRUE(user.shows("at the start"));
  user.enter("Step reward value", "-1/2");
  EXPECT_TRUE(user.shows("step −0.5"));
  user.press("Right");
  EXPECT_TRUE(user.shows_in({2, 0}, four_by_three, "−0.500"));
}

TEST(Window, SwitchesWorldAndNotation) {
  const Desktop desktop;
  RealUser user(desktop);
  user.choose("World", "Sutton & Barto 5×5", "Sutton & Barto");
  EXPECT_TRUE(user.shows_in({0, 1}, {5, 5}, "24.4"));
  EXPECT_TRUE(user.shows("v∗  optimal"));
}

TEST(Window, TwoStatesShowsItsOneEquation) {
  const Desktop desktop;
  RealUser user(desktop, {"two-states"});
  EXPECT_TRUE(user.shows("v = 1 + 0.45 v"));
  EXPECT_TRUE(user.shows_in({0, 0}, {1, 2}, "1.82"));
}

TEST(Window, GoesFullScreenAndEscapeComesBackButNeverQuits) {
  const Desktop desktop;
  RealUser user(desktop);
  user.press("F5");
  EXPECT_TRUE(user.sees([&] { return user.window == Point{1920, 1080}; }));
  user.press("Escape");
  EXPECT_TRUE(user.sees([&] { return user.window == Point{1280, 800}; }));
  user.press("Escape");
  user.press("Home");
  EXPECT_TRUE(user.shows("at the start"));
  user.press("Ctrl+Q");
  EXPECT_EQ(user.program.wait(), 0);
}

TEST(Window, SavesAPictureWithOneKey) {
  const Desktop desktop;
  RealUser user(desktop);
  user.press("P");
  ASSERT_TRUE(user.shows("Saved "));
  EXPECT_EQ(desktop.folder.read("gridsweep-1.png").substr(1, 3), "PNG");
}

TEST(Window, UsesNoProcessorWhenIdle) {
  const Desktop desktop;
  RealUser user(desktop);
  EXPECT_TRUE(user.sees([&] {
    const long before = user.program.ticks();
    std::this_thread::sleep_for(std::chrono::seconds(1));
    return user.program.ticks() == before;
  }));
}

TEST(Window, TakesAScreenshotOfTheGivenSize) {
  const Desktop desktop;
  const std::string file = desktop.folder.name_of("shot.png");
  Process program({GRIDSWEEP_PROGRAM, "cliff", "--size", "1024x768", "--screenshot", file}, desktop.settings(),
                  desktop.folder.name_of("log"));
  ASSERT_EQ(program.wait(), 0);
  EXPECT_EQ(desktop.folder.read("shot.png").substr(16, 8), std::string("\0\0\4\0\0\0\3\0", 8));
}

TEST(Window, SaysWhatToDoWithoutADisplayOrOpenGL) {
  const Desktop desktop;
  const auto complaint = [&](const std::string& setting) {
    std::vector<std::string> settings = desktop.settings();
    settings.push_back(setting);
    EXPECT_EQ(Process({GRIDSWEEP_PROGRAM}, settings, desktop.folder.name_of("log")).wait(), 1);
    return desktop.folder.read("log");
  };
  EXPECT_THAT(complaint("DISPLAY="), HasSubstr("no display"));
  EXPECT_THAT(complaint("MESA_GL_VERSION_OVERRIDE=2.1"), HasSubstr("Update the graphics driver"));
}

}  // namespace
}  // namespace gridsweep::testing
