// Text that is still being typed is work too.
#include <gmock/gmock.h>

#include "app/document/commands/commands.hpp"
#include "tests/ui/desk.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

struct TypingTest : ::testing::Test {
  Desk desk;
  SimulatedUser user{"russell-norvig", &desk};

  const World& world() const { return user.workspace.document.study().world; }

  void begin_a_title(const std::string& text) {
    user.press("E");
    user.click("Tab: About");
    user.click("Title");
    user.type(text);
  }
};

TEST_F(TypingTest, CtrlSSavesItAndTheTypingGoesOn) {
  desk.system_answer = {.path = desk.folder.path() / "exam.toml"};
  user.press("Ctrl+S");
  user.settle();
  begin_a_title("Exam");
  user.press("Ctrl+S");
  user.settle();
  EXPECT_THAT(desk.folder.read("exam.toml"), HasSubstr(R"("Exam")"));
  user.type(" two");
  user.press("Enter");
  EXPECT_EQ(world().title, "Exam two");
}

TEST_F(TypingTest, CtrlSSavesANumberButAPauseDoesNotUseHalfOfOne) {
  desk.system_answer = {.path = desk.folder.path() / "exam.toml"};
  user.click("Discount γ value");
  user.type("0.");
  user.frame(5);
  EXPECT_EQ(world().gamma, 1);
  user.type("75");
  user.press("Ctrl+S");
  user.settle();
  EXPECT_THAT(desk.folder.read("exam.toml"), HasSubstr("gamma = 0.75"));
}

TEST_F(TypingTest, APauseMakesItUnsavedWorkThatEscapeKeepsAndOneUndoTakesBack) {
  const std::string before = world().title;
  begin_a_title("Exam");
  user.frame(1);
  EXPECT_EQ(world().title, "Exam");
  EXPECT_TRUE(user.workspace.document.now().is_unsaved());
  user.type(" two");
  user.press("Escape");
  EXPECT_EQ(world().title, "Exam two");
  user.press("Ctrl+Z");
  EXPECT_EQ(world().title, before);
}

TEST_F(TypingTest, ACaptionTypedWithoutAPauseIsTakenInOnTheWayAndUndoneAsOne) {
  Lecture& lecture = user.workspace.lecture;
  user.press("Ctrl+K");
  for (int count = 0; count < 10; ++count) {
    user.type("a");
    user.frame(0.3);
  }
  EXPECT_THAT(lecture.scene()->caption, HasSubstr("aaaaa"));
  user.click("Undo in the lesson");
  EXPECT_EQ(lecture.scene()->caption, "");
}

TEST_F(TypingTest, QuittingFromACaptionAsksAboutIt) {
  user.press("Ctrl+K");
  user.type("Half a thought");
  user.press("Ctrl+Q");
  EXPECT_TRUE(user.shows("before closing?"));
  EXPECT_EQ(user.workspace.lecture.scene()->caption, "Half a thought");
}

TEST_F(TypingTest, AParagraphGoesOnFromItsEndAndEscapeGivesTheKeysBack) {
  const std::string before = world().description;
  user.press("E");
  user.click("Tab: About");
  user.click("Description");
  user.type(" More.");
  user.press("Escape");
  EXPECT_EQ(world().description, before + " More.");
  user.press("E");
  EXPECT_EQ(user.workspace.tool, Tool::select);
}

TEST_F(TypingTest, QuittingAsksAboutIt) {
  begin_a_title("Exam");
  user.press("Ctrl+Q");
  EXPECT_TRUE(user.shows("before closing?"));
  EXPECT_FALSE(desk.has_quit);
}

TEST_F(TypingTest, ClosingTheWindowAsksAboutIt) {
  begin_a_title("Exam");
  user.interface().after_typing([&] { perform(command_named("Quit"), user.workspace); });
  EXPECT_TRUE(user.shows("before closing?"));
  EXPECT_EQ(world().title, "Exam");
}

TEST_F(TypingTest, CtrlSInTheSceneEditorSavesTheLesson) {
  desk.system_answer = {.path = desk.folder.path() / "my.lesson.toml"};
  user.press("Ctrl+K");
  user.click("Caption");
  user.type("Half a thought");
  user.press("Ctrl+S");
  user.settle();
  EXPECT_THAT(desk.folder.read("my.lesson.toml"), HasSubstr("Half a thought"));
}

}  // namespace
}  // namespace gridsweep::testing
