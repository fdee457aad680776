// Editing, saving and recovering in the real window.
#include <cstdlib>

#include <gmock/gmock.h>

#include "core/io/text_file.hpp"
#include "tests/window/real_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

constexpr Cell four_by_three = {3, 4};

/// Leaves the mouse button down.
void begin_a_wall(RealUser& user, Cell cell) {
  user.press("E");
  user.control("Paint: #");
  user.move_to(user.cell_box(cell, four_by_three).centre());
  user.set_button(true);
  EXPECT_TRUE(user.shows("unsaved"));
}

/// Stands in for the program that SDL shows file dialogs with, for the windows that start while it lives.
class Zenity {
 public:
  explicit Zenity(const std::string& script) : old_path_(std::getenv("PATH")) {
    std::filesystem::permissions(folder_.write("zenity", "#!/bin/sh\n" + script + "\n"),
                                 std::filesystem::perms::owner_all);
    setenv("PATH", (folder_.path().string() + ":" + old_path_).c_str(), 1);
    setenv("SDL_FILE_DIALOG_DRIVER", "zenity", 1);
  }
  Zenity(const Zenity&) = delete;
  ~Zenity() {
    setenv("PATH", old_path_.c_str(), 1);
    unsetenv("SDL_FILE_DIALOG_DRIVER");
  }

 private:
  ScratchFolder folder_;
  std::string old_path_;
};

TEST(Window, GivesBackTheWorkOfAKillInMidStroke) {
  const Desktop desktop;
  {
    RealUser user(desktop);
    begin_a_wall(user, {0, 1});
    user.program.kill();
    user.set_button(false);
  }
  Process screenshot({GRIDSWEEP_PROGRAM, "--dark", "--screenshot", desktop.folder.name_of("shot.png"), "--transcript",
                      desktop.folder.name_of("shot.json")},
                     desktop.settings(), desktop.folder.name_of("shot.log"));
  EXPECT_EQ(screenshot.wait(), 0);
  EXPECT_THAT(desktop.folder.read("shot.json"), ::testing::Not(HasSubstr("Restore")));
  EXPECT_THAT(desktop.folder.read("gridsweep/settings.json"), HasSubstr("\"dark\": false"));

  const Zenity zenity(R"(echo "$HOME/exam.toml")");
  RealUser user(desktop, {"cliff"});
  user.click("Restore");
  EXPECT_TRUE(user.shows("Russell"));
  user.press("Ctrl+Q");
  user.click("Save");
  EXPECT_EQ(user.program.wait(), 0);
  EXPECT_THAT(desktop.folder.read("exam.toml"), HasSubstr(".#.+\n.#.-\nS..."));
  EXPECT_TRUE(std::filesystem::is_empty(desktop.folder.path() / "gridsweep" / "recovery"));
}

TEST(Window, WakesToTakeInATitleThatIsStillBeingTyped) {
  const Desktop desktop;
  RealUser user(desktop);
  user.press("E");
  user.click("Tab: About");
  user.click("Title");
  user.type("Exam");
  EXPECT_TRUE(user.shows("unsaved"));
  EXPECT_TRUE(user.shows("Exam"));
}

TEST(Window, GivesBackACaptionAfterWhichNothingWasTouched) {
  const Desktop desktop;
  {
    RealUser user(desktop);
    user.press("Ctrl+K");
    user.type("Half a thought");
    EXPECT_TRUE(user.sees([&] {
      std::error_code no_folder;
      return std::ranges::any_of(
          std::filesystem::directory_iterator(desktop.folder.path() / "gridsweep/recovery", no_folder),
          [](const auto& file) {
            return file.path().extension() == ".json" &&
                   read_text_file(file).find("Half a thought") != std::string::npos;
          });
    }));
    user.program.kill();
  }
  RealUser user(desktop);
  user.click("Restore");
  EXPECT_TRUE(user.shows("Half a thought"));
}

TEST(Window, TakesTypingThatRunsOnThroughTabs) {
  const Desktop desktop;
  RealUser user(desktop);
  user.press("Ctrl+K");
  user.type("First words\tx = y\tWeek three\t, and more");
  user.click("Done");
  EXPECT_TRUE(user.shows("First words, and more"));
  EXPECT_TRUE(user.shows("Week three"));
}

TEST(Window, WakesForADeletedFileAndOpensItsDrawnPolicy) {
  const Desktop desktop;
  const std::string text = "map = '.G'\npolicy = '< .'\ncell.G = { terminal = true, on_leave = 1 }";
  RealUser user(desktop, {desktop.folder.write("mine.toml", text)});
  EXPECT_TRUE(user.shows_in({0, 0}, {1, 2}, "0.00"));
  std::filesystem::remove(desktop.folder.path() / "mine.toml");
  EXPECT_TRUE(user.shows("has the last copy"));
  user.press("Ctrl+Q");
  user.click("Save");
  EXPECT_EQ(user.program.wait(), 0);
  EXPECT_THAT(desktop.folder.read("mine.toml"), HasSubstr("< ."));
}

TEST(Window, WakesForAChangedFileAndSparesAnImportedOne) {
  const Desktop desktop;
  const Zenity broken("exit 127");
  RealUser user(desktop, {desktop.folder.write("lake.txt", "SFF\nFHG\n")});
  desktop.folder.write("lake.txt", "SFFF\nFHFH\nFFFG\n");
  EXPECT_TRUE(user.shows("Reloaded lake.txt"));
  begin_a_wall(user, {0, 3});
  user.set_button(false);
  user.press("Ctrl+S");
  user.type("lake.txt");
  user.press("Enter");
  EXPECT_TRUE(user.shows("the original of an imported world"));
  EXPECT_EQ(desktop.folder.read("lake.txt"), "SFFF\nFHFH\nFFFG\n");
}

}  // namespace
}  // namespace gridsweep::testing
