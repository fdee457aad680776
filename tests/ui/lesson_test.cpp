// Lessons: their files, going through them, and making one.
#include <gmock/gmock.h>

#include "tests/support/files.hpp"
#include "tests/support/worlds.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

TEST(LessonFile, ShippedLessonsRoundTripAndFillEveryNumber) {
  for (const ShippedLesson& shipped : shipped_lessons()) {
    const Lesson lesson = shipped.lesson();
    EXPECT_EQ(lesson.title, shipped.title);
    const std::string text = format_lesson(lesson);
    EXPECT_EQ(format_lesson(parse_lesson(text, "again")), text);
    for (const Scene& scene : lesson.scenes) {
      const Snapshot snapshot = SnapshotMaker().make(request_for(scene.study, scene.viewpoint));
      EXPECT_EQ(fill_caption(scene.caption, snapshot.moments.front()).find('{'), std::string::npos) << scene.caption;
      // A figure that is typed into a caption could go stale.
      std::string words = scene.caption;
      for (std::size_t open = words.find('{'); open != std::string::npos; open = words.find('{'))
        words.erase(open, words.find('}', open) - open + 1);
      EXPECT_EQ(words.find_first_of("0123456789"), std::string::npos) << scene.caption;
    }
  }
}

TEST(LessonFile, MistakesAreNamedWithTheirPlace) {
  const auto error_in = [](const std::string& scene) {
    return input_error_of([&] { parse_lesson("[[scene]]\n" + scene, "mine"); });
  };
  EXPECT_THAT(error_in("preset = 'zhao'\ncaptoin = 'x'"),
              ::testing::AllOf(HasSubstr("mine, line 3"), HasSubstr("did you mean caption")));
  EXPECT_THAT(error_in("preset = 'zhao'\ngamma = 1.5"), HasSubstr("gamma must be a number from 0 to 1"));
  EXPECT_THAT(error_in("preset = 'zhao'\nselect = [9, 0]"), HasSubstr("outside the map"));
  EXPECT_THAT(error_in("preset = 'cliff'\npolicy = 'always'\nalways = 'stay'"), HasSubstr("not an action"));
  EXPECT_THAT(error_in("caption = 'x'"), HasSubstr("preset or world"));
  EXPECT_THAT(input_error_of([] { parse_lesson("format = 2", "mine"); }), HasSubstr("newer Gridsweep"));
}

TEST(Lessons, ACapturedSceneComesBackWholeFromItsFile) {
  const ScratchFolder folder;
  SimulatedUser user("cs188-discount");
  Workspace& workspace = user.workspace;
  user.enter("Far exit value", "7");
  user.choose("Method", "Policy evaluation");
  user.settle();
  user.click("Draw the policy");
  user.click_at(user.cell_box({0, 0}, {5, 5}).at(0.9, 0.5));
  user.press("Escape");
  user.click("Pin this");
  user.enter("Slip value", "1/3");
  user.choose("Method", "SARSA");
  user.press("Home");
  user.press("Shift+Right");
  user.press("2");
  user.press("Ctrl+K");
  user.enter("Lesson title", R"(A "title" <&> %s \ ##)");
  workspace.lecture.edit([](Lesson&, Scene& scene) { scene.caption = "Two\nlines '''"; });
  user.click("Done");
  user.press("M");
  user.press("Ctrl+K");
  user.click("Earlier");

  const Lesson made = workspace.lecture.lesson();
  ASSERT_EQ(made.scenes.size(), 2);
  const Lesson read = parse_lesson(format_lesson(made), "mine");
  EXPECT_EQ(read.title, made.title);
  for (std::size_t index = 0; index < 2; ++index) {
    const Scene& scene = read.scenes[index];
    EXPECT_EQ(scene.caption, made.scenes[index].caption);
    EXPECT_EQ(scene.viewpoint, made.scenes[index].viewpoint);
    const auto values_of = [](const Scene& any, std::size_t lane) {
      return SnapshotMaker().make({any.study}).moments[lane].values();
    };
    for (std::size_t lane = 0; lane < 2; ++lane) {
      EXPECT_EQ(scene.study.world_of(lane), made.scenes[index].study.world_of(lane));
      EXPECT_EQ(values_of(scene, lane), values_of(made.scenes[index], lane));
    }
  }

  user.click("Done");
  user.choose("Lessons", "1  Returns and value functions");
  EXPECT_TRUE(user.shows("not saved"));
  user.click("Cancel");
  EXPECT_EQ(workspace.lecture.lesson(), made);
}

TEST(Lessons, AnEditedPresetIsCapturedWhole) {
  SimulatedUser user;
  const World edited = world_of("S.", "title = 'Mine'");
  user.workspace.document.edit(edited);
  user.press("Ctrl+K");
  EXPECT_EQ(parse_lesson(format_lesson(user.workspace.lecture.lesson()), "mine").scenes.at(0).study.world, edited);
}

TEST(Lessons, SlidersStayLiveAndOneKeyReturnsToTheScene) {
  SimulatedUser user;
  user.choose("Lessons", "2  The Bellman expectation equation");
  user.press("Down");
  user.press("Down");
  EXPECT_TRUE(user.shows("gives 1.82."));
  user.enter("Slip value", "0");
  EXPECT_TRUE(user.shows("gives 2.00."));
  user.press("Backspace");
  EXPECT_TRUE(user.shows("gives 1.82."));
}

TEST(Presenting, HidesRevealsAndBlanks) {
  SimulatedUser user;
  user.press("F5");
  EXPECT_TRUE(user.lacks("Lessons"));
  user.press("H");
  EXPECT_TRUE(user.lacks("0.705"));
  user.click_cell({2, 0}, {3, 4});
  EXPECT_TRUE(user.shows("0.705"));
  EXPECT_TRUE(user.lacks("0.812"));
  user.press("Enter");
  EXPECT_TRUE(user.shows("0.812"));
  user.press(".");
  EXPECT_TRUE(user.lacks("Slip"));
  user.press("PageDown");
  EXPECT_TRUE(user.shows("V*  optimal"));
}

}  // namespace
}  // namespace gridsweep::testing
