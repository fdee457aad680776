// What each screen must be like at any size: nothing overlaps or is cut short, and every control explains itself.
#include <gtest/gtest.h>

#include "app/document/commands/commands.hpp"
#include "app/document/state/presets.hpp"
#include "app/figure/charts/phase_figure.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

class Screens : public ::testing::TestWithParam<Point> {
 protected:
  Screens() { user.window = GetParam(); }

  void expect_tidy(const std::string& screen) {
    SCOPED_TRACE(screen);
    user.move_to({1, 1});
    user.settle();
    // A line's box is higher than its letters.
    const auto ink = [](const Box& box) { return box.inset(1, 0.25 * box.height); };
    const std::vector<Transcript::Text>& texts = user.screen().texts;
    for (std::size_t index = 0; index < texts.size(); ++index) {
      const auto& [text, box] = texts[index];
      EXPECT_FALSE(text.ends_with("…") && text != "Open…" && text != " + …") << text;
      EXPECT_GE(box.height, user.window.y / 140) << text;
      for (const Transcript::Text& other : std::span(texts).first(index)) {
        const Box shared = ink(box).within(ink(other.box));
        EXPECT_FALSE(shared.width > 0 && shared.height > 0) << text << " overlaps " << other.text;
      }
    }
  }

  SimulatedUser user;
};

TEST_P(Screens, OfEveryViewAndPage) {
  expect_tidy("the first screen");
  user.click_cell({1, 2}, {3, 4});
  for (const View& view : views()) {
    perform(command_named(view.title), user.workspace);
    expect_tidy(std::string(view.title));
  }
  user.press("1");
  for (const char* page : {"Curves", "Gallery", "Phase map", "Rollouts", "Check"}) {
    user.choose("Detail", page);
    expect_tidy(page);
  }
  user.press("E");
  for (const char* tab : {"Tab: Moves", "Tab: Rewards", "Tab: About", "Tab: Map"}) {
    user.click(tab);
    expect_tidy(tab);
  }
}

TEST_P(Screens, OfALearnersUpdate) {
  user.workspace.open(*find_preset("cliff"));
  user.choose("Method", "SARSA");
  for (const char* key : {"Home", "Right", "Right", "Shift+Right"}) {
    user.settle();
    user.press(key);
  }
  // A bump has the longest description.
  for (int step = 0; step < 50 && !user.shows("bumps into the edge"); ++step) {
    user.settle();
    user.press("Shift+Right");
  }
  EXPECT_TRUE(user.shows("bumps into the edge"));
  expect_tidy("SARSA");
}

TEST_P(Screens, OfEveryPresetsBackup) {
  for (const Preset& preset : presets()) {
    user.workspace.open(preset);
    const Model model(user.workspace.document.study().world);
    user.workspace.viewpoint.selected = model.map().cell(model.states()[model.states().size() / 2]);
    expect_tidy(std::string(preset.name));
  }
}

TEST_P(Screens, OfEverySceneInFullScreen) {
  user.press("F5");
  Lecture& lecture = user.workspace.lecture;
  for (const ShippedLesson& shipped : shipped_lessons()) {
    lecture.open(shipped.lesson());
    for (std::size_t index = 0; index < lecture.lesson().scenes.size(); ++index) {
      lecture.show(index);
      expect_tidy(std::string(shipped.name) + " " + std::to_string(index + 1));
    }
  }
}

TEST_P(Screens, OfFourLanes) {
  user.workspace.open(*find_preset("sutton-barto-3.5"));
  for (const char* key : {"K", "K", "K"}) user.press(key);
  user.frame(10);
  EXPECT_DOUBLE_EQ(user.control("Grid 3").y, user.control("Grid 4").y);
  user.press("D");
  expect_tidy("the differences");
}

INSTANTIATE_TEST_SUITE_P(Sizes, Screens, ::testing::Values(Point{1024, 768}, Point{1920, 1080}, Point{3840, 2160}),
                         [](const auto& size) { return std::to_string(std::lround(size.param.x)); });

TEST(Badges, KeepAboveTheArrowsOfSmallCells) {
  SimulatedUser user("poole-mackworth");
  user.click_cell({3, 8}, {10, 10});
  const Box below = user.cell_box({4, 8}, {10, 10});
  const Box grid = user.control("Grid 1");
  const auto badge = std::ranges::find_if(user.screen().texts, [&](const Transcript::Text& text) {
    return text.text == "0.7" && grid.contains(text.box.centre());
  });
  ASSERT_NE(badge, user.screen().texts.end());
  EXPECT_LT(badge->box.bottom(), below.at(0, 0.2).y);
}

TEST(Inspector, PutsNoBracketsAroundAZero) {
  SimulatedUser user("dyna-maze");
  user.choose("Method", "TD(0)");
  // This run ends on a TD error just below zero.
  user.workspace.adjust_lane([](Lane& lane) { lane.learning = {.method = LearnMethod::td, .is_adaptive = false}; });
  EXPECT_TRUE(user.shows("× 0.000 = 0.001"));
}

TEST(Gallery, ReachesTheBottomOfAnUprightMonitor) {
  SimulatedUser user("poole-mackworth");
  user.window = {1080, 1920};
  user.choose("Detail", "Gallery");
  user.settle();
  EXPECT_TRUE(std::ranges::any_of(user.screen().texts, [](const Transcript::Text& text) {
    return text.box.y > 1500 && text.text.find(" < ") != std::string::npos;
  }));
}

TEST(Menus, EscapeClosesOneAndNotTheDialogAroundIt) {
  SimulatedUser user;
  user.press("Ctrl+K");
  user.click("Scene sliders");
  user.press("Escape");
  EXPECT_TRUE(user.lacks("All rewards"));
  EXPECT_TRUE(user.workspace.lecture.shows_editor);
}

// The simulated user throws at any control without a tooltip, so showing one is enough.
TEST(Tooltips, AreOnEveryItemOfEveryMenu) {
  SimulatedUser user;
  const auto look_into = [&](std::initializer_list<const char*> menus) {
    for (const char* menu : menus) {
      user.click(menu);
      user.settle();
      const Transcript opened = user.screen();
      for (const auto& [name, box] : opened.controls)
        if (name.starts_with("Heading: ")) user.click(name);
      user.press("Escape");
    }
  };
  user.choose("Method", "Policy iteration");
  user.choose("Detail", "Phase map");
  look_into({"Menu", "World", "Method", "Views", "Lessons", "Speed", "Order", "Policy", "Detail", "Vary", "Colour"});
  user.press("Ctrl+E");
  user.click("Export: Filmstrip");
  look_into({"Filmstrip arrows"});
  user.click("Export: Lesson handout");
  look_into({"Lesson to export"});
  user.press("Escape");
  user.press("Ctrl+K");
  look_into({"Scene sliders"});
}

TEST(NewWorld, AGeneratedOneOpensAtAUsefulSizeWithoutTheEditor) {
  SimulatedUser user;
  user.choose("World", "New…", "Your own");
  user.click("Maze");
  user.click("Create");
  EXPECT_TRUE(user.shows("Maze 31×31"));
  EXPECT_EQ(user.workspace.tool, Tool::select);
}

TEST(PhaseMap, OnPaperHatchesWhatIsBelowZero) {
  PhaseMap map;
  map.width = 2;
  map.height = 1;
  map.routes = {"any"};
  map.pixels.resize(2);
  map.pixels[0].value = -1;
  map.pixels[1].value = 1;
  Figure figure(paper_theme, 1);
  const Box plot = draw_phase_map(figure, PhasePicture(map, {}, {}, PhaseColouring::value), {0, 0, 600, 400});
  int count = 0;
  for (const Shape2d& shape : figure.shapes) {
    const auto* line = std::get_if<shape::Line>(&shape);
    if (!line || line->points.front().y == line->points.back().y) continue;
    ++count;
    EXPECT_LT(line->points.back().x, plot.centre().x + 3);
  }
  EXPECT_GT(count, 20);
}

}  // namespace
}  // namespace gridsweep::testing
