// The Export dialog.
#include <gmock/gmock.h>

#include "app/document/export/exporter.hpp"
#include "tests/support/files.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

/// Its file dialog always answers "chosen", in a folder of its own.
struct SavingHost : Host {
  void ask_path(const PathRequest& request, const std::function<void(PathAnswer)>& answer) override {
    suggested.push_back(request.suggested_name);
    answer({folder.path() / "chosen"});
  }
  std::filesystem::path pictures_folder() const override { return folder.path(); }

  ScratchFolder folder;
  std::vector<std::string> suggested;
};

TEST(ExportDialog, PreviewsAndSavesAFilmstrip) {
  SavingHost host;
  SimulatedUser user("russell-norvig", &host);
  user.press("Ctrl+E");
  user.click("Export: Filmstrip");
  user.enter("Sweeps to export", "2, 7");
  user.enter("Export caption", "a < b");
  EXPECT_TRUE(user.shows("after 7 sweeps"));
  user.click("SVG");
  user.click("Save the export");
  ASSERT_TRUE(user.shows("Saved "));
  EXPECT_THAT(host.folder.read("chosen.svg"), ::testing::AllOf(HasSubstr("after 7 sweeps"), HasSubstr("a &lt; b")));
  EXPECT_FALSE(user.workspace.exporter->is_open());
}

TEST(ExportDialog, SuggestsANameForEachMethod) {
  SavingHost host;
  SimulatedUser user("two-states", &host);
  user.workspace.exporter->save();
  user.workspace.choose_method(MethodId::policy_iteration);
  user.workspace.exporter->save();
  user.workspace.choose_method(LearnMethod::sarsa);
  user.workspace.exporter->save();
  EXPECT_THAT(host.suggested,
              ::testing::ElementsAre("two-states-value-iteration-grid.png", "two-states-policy-iteration-grid.png",
                                     "two-states-sarsa-grid.png"));
}

TEST(ExportDialog, HasAPreviewOrAReasonForEveryExport) {
  SimulatedUser user("two-states");
  user.window = {1024, 768};
  user.click_cell({0, 0}, {1, 2});
  user.click("Export");
  for (const Export& entry : exports()) {
    user.click("Export: " + std::string(entry.title));
    if (entry.name == "learning")
      EXPECT_TRUE(user.shows("Choose a method that learns"));
    else
      EXPECT_TRUE(user.sees([&] { return user.screen().controls.contains("Preview"); })) << entry.name;
  }
  user.press("Escape");
  EXPECT_TRUE(user.lacks("Filmstrip"));
  EXPECT_TRUE(user.workspace.viewpoint.selected);
}

TEST(ExportDialog, TheOneKeyPictureNeverReplacesAFile) {
  SavingHost host;
  host.folder.write("gridsweep-1.png", "mine");
  SimulatedUser user("russell-norvig", &host);
  user.press("P");
  user.press("P");
  user.settle();
  EXPECT_EQ(host.folder.read("gridsweep-1.png"), "mine");
  EXPECT_THAT(host.folder.read("gridsweep-2.png"), HasSubstr("PNG"));
  EXPECT_THAT(host.folder.read("gridsweep-3.png"), HasSubstr("PNG"));
}

}  // namespace
}  // namespace gridsweep::testing
