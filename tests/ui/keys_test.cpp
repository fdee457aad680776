// Remotes, held keys, and Tab.
#include <gmock/gmock.h>
#include <imgui.h>

#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::ElementsAre;

TEST(Remote, ArrowsGoThroughEveryLessonAndBackAsThePageKeysDo) {
  SimulatedUser user;
  Lecture& lecture = user.workspace.lecture;
  const auto state = [&] { return std::pair(lecture.index(), user.workspace.viewpoint); };
  const auto states_on = [&](const std::string& key) {
    std::vector<decltype(state())> states;
    while (states.size() < 300 && (states.empty() || states.back() != state())) {
      states.push_back(state());
      user.press(key);
      if (lecture.scene()->viewpoint.position) user.settle();
    }
    return states;
  };
  for (const ShippedLesson& shipped : shipped_lessons()) {
    SCOPED_TRACE(shipped.name);
    lecture.open(shipped.lesson());
    user.settle();
    const auto forwards = states_on("PageDown");
    const auto backwards = states_on("PageUp");
    EXPECT_EQ(forwards.back().first + 1, lecture.lesson().scenes.size());
    EXPECT_EQ(backwards.back(), forwards.front());
    EXPECT_TRUE(states_on("Right") == forwards);
    EXPECT_TRUE(states_on("Left") == backwards);
  }
}

TEST(Remote, AnArrowEndsABlankScreenWithoutStepping) {
  SimulatedUser user;
  user.press("B");
  user.press("Right");
  EXPECT_TRUE(user.shows("0.705"));
}

TEST(Remote, ArrowsOnlyStepWhileTheNextSceneIsBeingSetUp) {
  SimulatedUser user;
  user.press("Ctrl+K");
  user.press("Escape");
  user.press("Right");
  user.press("Right");
  EXPECT_TRUE(user.shows("after 1 sweep"));
  user.press("Ctrl+K");
  user.press("Escape");
  user.press("F5");
  user.press("Left");
  EXPECT_EQ(user.workspace.lecture.index(), 0);
  user.press("Ctrl+Right");
  EXPECT_EQ(user.workspace.lecture.index(), 0);
  EXPECT_EQ(user.workspace.viewpoint.position, 0);
}

TEST(Keys, AHeldCharacterRepeatsOnlyCommandsThatRepeat) {
  SimulatedUser user;
  const auto hold = [&](const char* characters) {
    ImGui::GetIO().AddKeyEvent(ImGuiKey_Period, true);
    user.type(characters);
    ImGui::GetIO().AddKeyEvent(ImGuiKey_Period, false);
    user.frame();
  };
  hold("++");
  EXPECT_EQ(user.workspace.viewpoint.camera.zoom, 2);
  hold("..");
  EXPECT_TRUE(user.workspace.is_blank);
}

TEST(Keys, TheKeypadSteersWithoutChoosingAView) {
  SimulatedUser user;
  user.choose("Menu", "Drive it", "Explore");
  ImGui::GetIO().AddKeyEvent(ImGuiKey_Keypad8, true);
  user.frame();
  user.type("8");
  EXPECT_EQ(user.workspace.viewpoint.view, ViewId::value);
}

struct TabTest : ::testing::Test {
  SimulatedUser user;

  const World& world() const { return user.workspace.document.study().world; }

  /// The fields that have the keyboard after each press.
  std::vector<std::string> visits(const std::string& key, int count) {
    std::vector<std::string> names;
    while (std::ssize(names) < count) {
      user.press(key);
      const Point typing = user.control("Typing").centre();
      names.emplace_back();
      for (const auto& [name, box] : user.screen().controls)
        if (name != "Typing" && box.centre() == typing) names.back() = name;
    }
    return names;
  }
};

TEST_F(TabTest, GoesRoundEachPageOfTheEditorBothWays) {
  user.press("E");
  user.click("Paint: +");
  EXPECT_THAT(visits("Tab", 5), ElementsAre("Name", "Reward", "Rows", "Columns", "Name"));
  user.click("Tab: Moves");
  EXPECT_THAT(visits("Tab", 3), ElementsAre("Slip value", "Left", "Right"));
  user.click("Tab: Rewards");
  EXPECT_THAT(visits("Shift+Tab", 2), ElementsAre("On a bump", "On entering value"));
  user.click("Tab: About");
  EXPECT_THAT(visits("Tab", 4), ElementsAre("Title", "Source", "Description", "Title"));
  EXPECT_THAT(visits("Shift+Tab", 2), ElementsAre("Description", "Source"));
  EXPECT_FALSE(user.workspace.document.now().is_unsaved());
}

TEST_F(TabTest, ScrollsToAFieldThatIsOutOfSight) {
  user.window = {1060, 500};
  user.press("E");
  user.click("Paint: +");
  user.click("More settings");
  user.settle();
  ASSERT_FALSE(user.screen().controls.contains("Symbol"));
  EXPECT_EQ(visits("Tab", 4).back(), "Symbol");
  EXPECT_LT(user.control("Symbol").bottom(), user.control("Rows").y);
  user.type("G");
  user.press("Tab");
  EXPECT_EQ(world().kind(3).symbol, "G");
}

TEST_F(TabTest, StaysInsideADialog) {
  user.press("Ctrl+K");
  EXPECT_THAT(visits("Tab", 3), ElementsAre("Equations", "Lesson title", "Caption"));
  user.click("Done");
  user.press("Ctrl+N");
  EXPECT_THAT(visits("Tab", 3), ElementsAre("Height", "Width", "Height"));
}

TEST_F(TabTest, LosesNothingThatIsTypedAtOnce) {
  user.press("Ctrl+N");
  ImGuiIO& io = ImGui::GetIO();
  for (const char* number : {"12", "7"}) {
    io.AddKeyEvent(ImGuiKey_Tab, true);
    io.AddKeyEvent(ImGuiKey_Tab, false);
    user.type(number);
  }
  user.click("Create");
  user.settle();
  EXPECT_EQ(world().map.rows(), 12);
  EXPECT_EQ(world().map.columns(), 7);
}

TEST_F(TabTest, TakesNoKeysAwayOutsideAForm) {
  user.press("Tab");
  user.press("Home");
  EXPECT_TRUE(user.shows("at the start"));
}

}  // namespace
}  // namespace gridsweep::testing
