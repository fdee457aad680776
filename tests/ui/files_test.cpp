// Opening, importing, saving, closing and recovering, through the dialogs.
#include <set>
#include <utility>

#include <gmock/gmock.h>
#include <imgui.h>

#include "app/document/files/autosaver.hpp"
#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"
#include "tests/ui/desk.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
namespace fs = std::filesystem;

constexpr Cell four_by_three = {3, 4};

struct Lecturer : SimulatedUser {
  explicit Lecturer(Desk& desk) : SimulatedUser("russell-norvig", &desk) {
    workspace.files.autosaver->start_recovery(desk.settings.path() / "recovery");
    settle();
  }

  const World& world() const { return workspace.document.study().world; }
  bool is_unsaved() const { return workspace.document.now().is_unsaved(); }

  void build_wall(Cell cell = {0, 0}) {
    press("E");
    click_cell(cell, {world().map.rows(), world().map.columns()});
    press("E");
    settle();
  }

  /// Makes the start of the 4×3 world go down, into the edge.
  void draw_an_arrow() {
    choose("Method", "Policy evaluation");
    settle();
    click("Draw the policy");
    click_at(cell_box({2, 0}, four_by_three).at(0.5, 0.9));
    press("Escape");
    settle();
  }

  std::string drawn_arrows() const {
    const PolicyChoice& policy = workspace.lane().settings.policy;
    return policy.source == PolicyChoice::Source::table ? format_policy(*policy.table, Model(world())) : "";
  }

  void give_path(const std::string& path) {
    settle();
    type(path);
    press("Enter");
    settle();
  }

  void open(const std::string& path) {
    press("Ctrl+O");
    give_path(path);
  }

  /// For what happens with no input at all.
  bool comes_to_show(const std::string& text) {
    for (int tries = 0; tries < 3000 && !shows(text); ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return shows(text);
  }
};

struct FilesTest : ::testing::Test {
  Desk desk;
  std::unique_ptr<Lecturer> user = std::make_unique<Lecturer>(desk);

  /// The window goes without closing, as in a crash.
  void restart() {
    user.reset();
    user = std::make_unique<Lecturer>(desk);
  }
};

TEST_F(FilesTest, SavesAndOpensAgainFromTheRecentFiles) {
  user->build_wall();
  const World edited = user->world();
  user->press("Ctrl+S");
  user->give_path("exam");
  EXPECT_EQ(parse_world(desk.folder.read("exam.toml"), ""), edited);
  EXPECT_FALSE(user->is_unsaved());

  restart();
  user->press("Ctrl+Shift+O");
  user->click("Recent 1");
  user->settle();
  EXPECT_EQ(user->world(), edited);
}

TEST_F(FilesTest, CommentsOutliveACrashAndEverySave) {
  desk.folder.write("w.toml", "gamma = 0.5 # half\nmap = '...'");
  user->open("w.toml");
  user->build_wall();
  restart();
  user->click("Restore");
  user->press("Ctrl+S");
  user->settle();
  user->press("Ctrl+Shift+S");
  user->give_path("copy");
  for (const char* name : {"w.toml", "copy.toml"})
    EXPECT_THAT(desk.folder.read(name), HasSubstr("gamma = 0.5  # half\nmap = '''\n#.."));
}

TEST_F(FilesTest, AsksBeforeReplacingUnlessTheSystemsDialogHas) {
  desk.folder.write("old.toml", "precious");
  user->press("Ctrl+S");
  user->give_path("old.toml");
  user->click("Keep it");
  user->settle();
  user->press("Escape");
  EXPECT_TRUE(user->lacks("Save the world"));
  EXPECT_EQ(desk.folder.read("old.toml"), "precious");

  // The system's dialog asked about "old", if about anything.
  desk.system_answer = {desk.folder.path() / "old"};
  user->press("Ctrl+S");
  EXPECT_TRUE(user->shows("Replace old.toml?"));
  user->click("Replace");
  EXPECT_TRUE(user->shows("Saved"));

  desk.system_answer = {desk.folder.path() / "old.toml"};
  user->build_wall();
  user->press("Ctrl+Shift+S");
  user->settle();
  EXPECT_EQ(desk.folder.read("old.toml"), format_world(user->world()));
}

TEST_F(FilesTest, AFailedOpenOrSaveChangesNothing) {
  desk.folder.write("bad.toml", "gama = 1\nmap = '.'");
  user->open("bad.toml");
  EXPECT_TRUE(user->shows("Cannot open: bad.toml"));
  user->press("Escape");
  EXPECT_FALSE(user->workspace.document.can_undo());

  desk.folder.write("locked.toml", "map = '...'");
  fs::permissions(desk.folder.path() / "locked.toml", fs::perms::owner_read);
  user->open("locked.toml");
  user->build_wall();
  user->press("Ctrl+Q");
  user->click("Save");
  EXPECT_TRUE(user->shows("cannot be"));
  EXPECT_FALSE(desk.has_quit);
  EXPECT_TRUE(user->is_unsaved());
  EXPECT_EQ(desk.folder.read("locked.toml"), "map = '...'");
}

TEST_F(FilesTest, AnImportAsksItsQuestionAndItsOriginalIsNeverWritten) {
  desk.folder.write("sheet.csv", "0,0,1\n0,0,-1\n");
  user->open("sheet.csv");
  user->enter("Answer", "9,9");
  EXPECT_TRUE(user->shows("Answer again"));
  user->click("Answer: uncommon");
  EXPECT_TRUE(user->shows("2 rows of 3 cells"));
  EXPECT_EQ(user->world().map.rows(), 3);
  user->click("Import");
  EXPECT_TRUE(user->world().kind(2).terminal);

  user->build_wall();
  user->press("Ctrl+S");
  user->give_path("sheet.csv");
  EXPECT_TRUE(user->shows("the original of an imported world"));
  user->give_path("sheet");
  EXPECT_EQ(desk.folder.read("sheet.csv"), "0,0,1\n0,0,-1\n");
  EXPECT_EQ(desk.folder.read("sheet.toml"), format_world(user->world()));
}

TEST_F(FilesTest, OneClickSaysWhatASymbolMeans) {
  desk.copied = "1 1 1\n2 0 3";
  user->press("Ctrl+V");
  for (const char* answer : {"0: Floor", "1: Wall", "2: Start", "3: Exit"}) user->click(answer);
  user->enter("3: reward", "10");
  user->click("Import");
  EXPECT_EQ(user->world().map[0], wall_kind);
  EXPECT_EQ(user->world().map[3], start_kind);
  EXPECT_EQ(user->world().kind(5).on_leave, 10);
}

TEST_F(FilesTest, PastedNumbersInTheShapeOfTheWorldCanBeChecked) {
  desk.copied = "0.812 0.868 0.918 1\n0.762 0.660 -1\n0.705 0.655 0.611 0.388";
  user->press("Ctrl+V");
  user->click("Check the pasted numbers");
  EXPECT_TRUE(user->shows("matches in all 11 cells"));
}

TEST_F(FilesTest, CopiesAndPastesText) {
  const World first = user->world();
  user->press("Ctrl+C");
  user->settle();
  const std::string copied = std::exchange(desk.copied, "SFFF\nFHFH\nFFFH\nHFFG");
  user->press("Ctrl+V");
  EXPECT_TRUE(user->shows("FrozenLake map"));
  user->press("Enter");
  EXPECT_EQ(user->world().map.rows(), 4);
  desk.copied = copied;
  user->press("Ctrl+V");
  user->click("Import");
  EXPECT_EQ(user->world(), first);
}

TEST_F(FilesTest, ADroppedFileIsAWorldOrElseTheTableThatIsWaitedFor) {
  const fs::path table = path_from_utf8(desk.folder.write("mine.csv", ",,,1\n,,,-1\n0.705,,,\n"));
  user->workspace.files.worlds->drop(table);
  user->click("Cancel");
  user->choose("Menu", "Check my numbers", "Check");
  user->workspace.files.worlds->drop(table);
  EXPECT_TRUE(user->shows("matches in all 3 cells"));
}

TEST_F(FilesTest, SavesWhenCtrlIsLetGoWithinTheSameFrame) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, true);
  user->frame();
  io.AddKeyEvent(ImGuiKey_S, true);
  io.AddKeyEvent(ImGuiMod_Ctrl, false);
  EXPECT_TRUE(user->shows("Save the world"));
}

TEST_F(FilesTest, ExportsTheModel) {
  user->choose("Menu", "Export P and R…", "File");
  user->give_path("model");
  EXPECT_THAT(desk.folder.read("model.npz"), StartsWith("PK"));
}

TEST_F(FilesTest, ReloadsButNeverOverUnsavedEdits) {
  desk.folder.write("w.toml", "title = 'First'\nmap = '...'");
  user->open("w.toml");
  desk.folder.write("w.toml", "title = 'Second'\nmap = '...'");
  EXPECT_TRUE(user->comes_to_show("Second"));

  user->build_wall();
  desk.folder.write("w.toml", "title = 'The third'\nmap = '...'");
  EXPECT_TRUE(user->comes_to_show("has changed on disk"));
  EXPECT_EQ(user->world().title, "Second");
  user->press("Ctrl+S");
  user->click("Cancel");
  EXPECT_THAT(desk.folder.read("w.toml"), HasSubstr("The third"));
  user->choose("Menu", "Reload", "File");
  EXPECT_TRUE(user->shows("The third"));
  user->press("Ctrl+Z");
  EXPECT_EQ(user->world().map[0], wall_kind);
}

TEST_F(FilesTest, SlidersInOnesOwnFileAreRecoveredAndAskedAbout) {
  desk.folder.write("w.toml", "map = '...'");
  user->open("w.toml");
  user->enter("Slip value", "0.5");
  user->settle();
  restart();
  user->click("Restore");
  user->press("Ctrl+S");
  user->settle();
  EXPECT_THAT(desk.folder.read("w.toml"), HasSubstr("slip = 0.5"));
  EXPECT_FALSE(user->is_unsaved());

  user->enter("Slip value", "0.25");
  user->press("Ctrl+Q");
  user->click("Save");
  user->settle();
  EXPECT_TRUE(desk.has_quit);
  EXPECT_THAT(desk.folder.read("w.toml"), HasSubstr("slip = 0.25"));
}

TEST_F(FilesTest, ResettingTheSlidersLeavesNothingToSave) {
  desk.folder.write("w.toml", "map = '.M.'\nreward.on_leave = -1\ncell.M.name = 'mud'");
  user->open("w.toml");
  user->press("R");
  EXPECT_FALSE(user->is_unsaved());
  user->enter("Mud value", "-5");
  EXPECT_TRUE(user->is_unsaved());
  user->press("R");
  EXPECT_FALSE(user->is_unsaved());
}

TEST_F(FilesTest, SlidersOnAPresetAreNotUnsavedWork) {
  user->enter("Slip value", "0.5");
  user->press("Ctrl+Q");
  user->settle();
  EXPECT_TRUE(desk.has_quit);
}

TEST_F(FilesTest, EditsOutliveAnotherWorldAndClosingAsksAboutThem) {
  user->build_wall();
  const World edited = user->world();
  user->choose("World", "Cliff walking", "Sutton & Barto");
  user->press("Ctrl+Shift+O");
  user->click("Recent 1");
  EXPECT_EQ(user->world(), edited);

  user->choose("World", "Cliff walking", "Sutton & Barto");
  user->press("Ctrl+Q");
  user->click("Cancel");
  user->press("Ctrl+Q");
  user->click("Save");
  user->click("Cancel");
  user->settle();
  EXPECT_FALSE(desk.has_quit);
  user->press("Ctrl+Q");
  user->click("Save");
  user->give_path("kept");
  EXPECT_TRUE(desk.has_quit);
  EXPECT_EQ(desk.folder.read("kept.toml"), format_world(edited));
  EXPECT_TRUE(fs::is_empty(desk.settings.path() / "recovery"));
}

TEST_F(FilesTest, WorkIsOfferedBackUntilItIsSavedOrDiscarded) {
  user->build_wall();
  const World edited = user->world();
  restart();
  user->click("Later");
  for (int crashes = 0; crashes < 2; ++crashes) {
    restart();
    user->click("Restore");
    user->settle();
    EXPECT_EQ(user->world(), edited);
    EXPECT_TRUE(user->workspace.document.set_aside().empty());
  }
  user->press("Ctrl+Q");
  user->click("Discard");
  user->settle();
  EXPECT_TRUE(desk.has_quit);
  restart();
  EXPECT_TRUE(user->shows_in({2, 0}, four_by_three, "0.705"));
  EXPECT_TRUE(user->lacks("Restore"));
}

TEST_F(FilesTest, ALivingWindowsWorkIsLeftAloneAndADamagedFileIsKept) {
  user->build_wall();
  EXPECT_TRUE(RecoveryFile::claim_abandoned(desk.settings.path() / "recovery").empty());
  desk.settings.write("recovery/torn.json", "[{\"kind\"");
  restart();
  EXPECT_TRUE(user->shows("Restore your unsaved work?"));
  EXPECT_EQ(desk.settings.read("recovery/torn.unreadable"), "[{\"kind\"");
}

TEST_F(FilesTest, AnotherDocumentIsRecoveredAndAskedAbout) {
  std::string notes = "Step one";
  const OtherDocument other = {"notebook", [&] { return !notes.empty(); }, [&] { return notes; },
                               [&](const std::string& text, const Origin&) { notes = text; }, [&] { notes.clear(); }};
  user->workspace.files.others.push_back(other);
  user->settle();
  notes.clear();
  restart();
  user->workspace.files.others.push_back(other);
  user->click("Restore");
  EXPECT_EQ(notes, "Step one");
  user->press("Ctrl+Q");
  EXPECT_TRUE(user->shows("the notebook"));
  user->click("Save");
  user->settle();
  EXPECT_TRUE(desk.has_quit);
}

TEST_F(FilesTest, SavingALessonAsksBeforeReplacingAnotherProgramsChanges) {
  const std::string scene = "[[scene]]\npreset = 'cliff'\n";
  desk.folder.write("a.lesson.toml", scene);
  user->open("a.lesson.toml");
  desk.folder.write("a.lesson.toml", scene + "caption = 'Typed meanwhile'");
  user->choose("Menu", "Save the lesson", "Lesson");
  user->click("Cancel");
  EXPECT_THAT(desk.folder.read("a.lesson.toml"), HasSubstr("Typed meanwhile"));
  user->choose("Menu", "Save the lesson", "Lesson");
  user->click("Replace");
  EXPECT_THAT(desk.folder.read("a.lesson.toml"), ::testing::Not(HasSubstr("Typed meanwhile")));
  user->choose("Menu", "Save the lesson", "Lesson");
  EXPECT_TRUE(user->lacks("has changed on disk"));
}

TEST_F(FilesTest, ADrawnPolicyOutlivesACrashAnotherWorldAndClosing) {
  user->draw_an_arrow();
  const std::string arrows = user->drawn_arrows();
  ASSERT_THAT(arrows, HasSubstr("\nv "));
  restart();
  user->click("Restore");
  EXPECT_EQ(user->drawn_arrows(), arrows);

  user->choose("World", "Cliff walking", "Sutton & Barto");
  user->press("Ctrl+Q");
  user->click("Save");
  user->give_path("mine");
  EXPECT_TRUE(desk.has_quit);
  restart();
  user->open("mine.toml");
  EXPECT_EQ(user->drawn_arrows(), arrows);
  EXPECT_TRUE(user->shows("Policy evaluation"));
  EXPECT_FALSE(user->is_unsaved());
}

TEST_F(FilesTest, EachLanesPolicyIsSavedAndOutlivesAResize) {
  user->draw_an_arrow();
  user->press("K");
  user->settle();
  user->workspace.document.draw(1, Policy::uniform(Model(user->world()), ActionSet(Action::left)));
  user->press("E");
  user->click("Columns +");
  user->press("Ctrl+S");
  user->give_path("two");
  restart();
  user->open("two.toml");
  EXPECT_THAT(user->drawn_arrows(), HasSubstr("\nv "));
  user->press("L");
  EXPECT_THAT(user->drawn_arrows(), StartsWith("< < < . ^>v<\n"));
}

TEST_F(FilesTest, ADrawnPolicyStaysUntilItIsErased) {
  user->draw_an_arrow();
  const std::string arrows = user->drawn_arrows();
  user->press("Ctrl+S");
  user->give_path("mine");
  user->choose("Policy", "optimal");
  user->click("Draw the policy");
  EXPECT_EQ(user->drawn_arrows(), arrows);
  EXPECT_FALSE(user->is_unsaved());
  user->choose("Policy", "Erase the drawn policy");
  user->press("Ctrl+Q");
  user->click("Save");
  user->settle();
  EXPECT_TRUE(parse_world_file(desk.folder.read("mine.toml"), "").policies.empty());
}

TEST_F(FilesTest, APolicyInAWorldFileKeepsItsCommentsOrNamesItsMistake) {
  const WorldFile file = parse_world_file("map = '.#.'\npolicy = '<<> # v' # mine\nmoves.slip = 0.5 # icy", "w");
  EXPECT_THAT(format_world(file.world, file.comments, file.policies),
              HasSubstr("policy = '''\n><< # v\n'''  # mine\n\n[moves]\nslip = 0.5  # icy"));
  EXPECT_THAT(input_error_of([] { parse_world_file("map = '..'\npolicy = '< < <'", "w"); }),
              ::testing::AllOf(HasSubstr("the policy in w"), HasSubstr("this row has 3 cells")));
}

TEST_F(FilesTest, ADrawnPolicyStaysWithItsWorld) {
  user->draw_an_arrow();
  user->choose("Method", "Value iteration");
  desk.folder.write("w.toml", "map = '''\n....\n....\n....'''");
  user->open("w.toml");
  EXPECT_TRUE(user->workspace.document.study().drawn_policies().empty());
}

TEST_F(FilesTest, TheLastCopyOfADeletedEmptiedOrSpoiltFileIsUnsavedWork) {
  for (const std::string name : {"w.toml", "a.lesson.toml"}) {
    const std::string text =
        name == "w.toml" ? "title = 'Precious'\nmap = '.'" : "[[scene]]\npreset = 'zhao'\ncaption = 'Precious'";
    for (const std::string absorption : {"deleted", "", "= spoilt"}) {
      SCOPED_TRACE(name);
      SCOPED_TRACE(absorption);
      desk.folder.write(name, text);
      user->open(name);
      desk.folder.write(name, absorption);
      if (absorption == "deleted") fs::remove(desk.folder.path() / name);
      EXPECT_TRUE(user->comes_to_show(absorption == "= spoilt" ? name + ", line 1" : "has the last copy"));
      restart();
      user->click("Restore");
      user->press("Ctrl+Q");
      user->click("Save");
      if (absorption == "= spoilt") user->click("Replace");
      user->settle();
      EXPECT_TRUE(std::exchange(desk.has_quit, false));
      EXPECT_THAT(desk.folder.read(name), HasSubstr("Precious"));
      restart();
    }
  }
}

TEST_F(FilesTest, ClosingRightAfterADeletionAsks) {
  desk.folder.write("w.toml", "map = '.'");
  user->open("w.toml");
  fs::remove(desk.folder.path() / "w.toml");
  user->press("Ctrl+Q");
  EXPECT_TRUE(user->shows("before closing?"));
}

TEST_F(FilesTest, AFileThatComesBackLeavesNothingToSave) {
  const fs::path file = path_from_utf8(desk.folder.write("w.toml", "map = '.'"));
  user->open("w.toml");
  fs::remove(file);
  EXPECT_TRUE(user->comes_to_show("has the last copy"));
  desk.folder.write("w.toml", "map = '..'");
  EXPECT_TRUE(user->comes_to_show("Reloaded w.toml"));
  user->press("Ctrl+Q");
  user->settle();
  EXPECT_TRUE(desk.has_quit);
}

TEST_F(FilesTest, ALessonReloadsButNeverOverUnsavedScenes) {
  const std::string scene = "[[scene]]\npreset = 'zhao'\n";
  desk.folder.write("a.lesson.toml", scene + scene);
  user->open("a.lesson.toml");
  user->press("Down");
  desk.folder.write("a.lesson.toml", scene + scene + "caption = 'Typed meanwhile'");
  EXPECT_TRUE(user->comes_to_show("Typed meanwhile"));
  user->workspace.lecture.capture();
  desk.folder.write("a.lesson.toml", scene);
  EXPECT_TRUE(user->comes_to_show("has changed on disk"));
  EXPECT_EQ(user->workspace.lecture.lesson().scenes.size(), 3);
}

TEST_F(FilesTest, ASecondRecoveredLessonWaitsForTheNextStart) {
  for (const char* caption : {"One", "Two"}) {
    if (user->shows("Restore")) user->click("Later");
    user->press("Ctrl+K");
    user->type(caption);
    user->click("Done");
    user->settle();
    restart();
  }
  std::set<std::string> restored;
  for (int starts = 0; starts < 2; ++starts) {
    user->click("Restore");
    restored.insert(user->workspace.lecture.scene()->caption);
    user->press("Ctrl+Q");
    user->click("Discard");
    user->settle();
    restart();
  }
  EXPECT_THAT(restored, ::testing::ElementsAre("One", "Two"));
  EXPECT_TRUE(user->lacks("Restore"));
}

TEST_F(FilesTest, AWorldWithoutATitleGoesByItsFile) {
  user->press("Ctrl+N");
  user->click("Create");
  EXPECT_TRUE(user->shows("Untitled world"));
  user->press("Ctrl+S");
  user->give_path("week3");
  restart();
  user->open("week3.toml");
  EXPECT_TRUE(user->shows("week3"));
  EXPECT_TRUE(user->lacks("Untitled"));
}

TEST_F(FilesTest, ANameGetsOneEnding) {
  for (const char* name : {"week3", "week3.", "week3.toml", "week3.TOML", "week3.lesson", "week3.png"})
    EXPECT_EQ(with_ending(name, lesson_ending), "week3.lesson.toml") << name;
  EXPECT_EQ(with_ending("gamma-0.9", ".toml"), "gamma-0.9.toml");

  user->press("Ctrl+K");
  user->press("Ctrl+S");
  user->give_path("week3.toml");
  EXPECT_THAT(desk.folder.read("week3.lesson.toml"), HasSubstr("[[scene]]"));
  user->click("Done");
  for (const char* name : {"typed.pdf", "other.csv"}) {
    user->press("Ctrl+E");
    user->click("Save the export");
    user->give_path(name);
  }
  EXPECT_THAT(desk.folder.read("typed.pdf"), StartsWith("%PDF"));
  EXPECT_THAT(desk.folder.read("other.png"), HasSubstr("PNG"));
}

TEST_F(FilesTest, ALessonGoesToItsOwner) {
  fs::path opened;
  user->workspace.files.open_lesson = [&](const fs::path& path) { opened = path; };
  desk.folder.write("week 1.lesson.toml", "");
  user->open("week 1.lesson.toml");
  EXPECT_EQ(opened.filename(), "week 1.lesson.toml");
}

}  // namespace
}  // namespace gridsweep::testing
