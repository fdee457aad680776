// Random input and extreme worlds. Set GRIDSWEEP_MONKEY_EVENTS for a longer run, and GRIDSWEEP_MONKEY_SEED for another.
#include <cstdlib>
#include <fstream>

#include <gtest/gtest.h>

#include "app/document/commands/commands.hpp"
#include "core/model/rng.hpp"
#include "core/solve/methods.hpp"
#include "tests/support/files.hpp"
#include "tests/support/worlds.hpp"
#include "tests/ui/simulated_user.hpp"

namespace gridsweep::testing {
namespace {

int setting(const char* name, int usual) {
  const char* text = std::getenv(name);
  return text ? std::stoi(text) : usual;
}

/// Whatever the monkey saves lands in a scratch folder.
class Sandbox : public Host {
 public:
  Sandbox() { std::filesystem::current_path(folder_.path()); }
  ~Sandbox() override {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
  }

  std::filesystem::path settings_folder() const override { return folder_.path(); }
  std::filesystem::path pictures_folder() const override { return folder_.path(); }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  ScratchFolder folder_;
};

class Monkey {
 public:
  Monkey(SimulatedUser& user, int seed) : user_(user), rng_(seed) {
    for (const MenuCommand& command : menu_commands())
      keys_.insert(keys_.end(), command.keys.begin(), command.keys.end());
    keys_.insert(keys_.end(), 12, "Escape");
  }

  void act() {
    static const std::vector<std::string> texts = {
        "0", "1", "0.999", "-3", "2/3", "7", "1e-9", "nan", "", "%s%n##{v 0,0}\\_{", "γ😀", "1e12x"};
    const int roll = rng_.below(100);
    if (roll < 50)
      user_.click_at(target());
    else if (roll < 62)
      drag();
    else if (roll < 68)
      user_.move_to(target());
    else if (roll < 94)
      user_.press(pick(keys_));
    else if (roll < 99)
      user_.type(pick(texts));
    else
      user_.window = {480 + 3360 * rng_.uniform(), 320 + 1840 * rng_.uniform()};
  }

 private:
  const std::string& pick(const std::vector<std::string>& choices) {
    return choices[rng_.below(static_cast<int>(choices.size()))];
  }

  Point inside(const Box& box) { return box.at(rng_.uniform(), rng_.uniform()); }

  /// Mostly a control, and in an open menu mostly one of its items.
  Point target() {
    std::vector<std::string> names;
    std::vector<std::string> items;
    for (const auto& [name, box] : user_.screen().controls) {
      names.push_back(name);
      if (name.starts_with("Menu: ") || name.starts_with("Heading: ")) items.push_back(name);
    }
    if (names.empty() || rng_.below(5) == 0) return inside({0, 0, user_.window.x, user_.window.y});
    return inside(user_.screen().controls.at(pick(items.empty() ? names : items)));
  }

  void drag() {
    const Point from = target();
    user_.drag(from, from + Point{rng_.uniform() - 0.5, rng_.uniform() - 0.5} * 500);
  }

  SimulatedUser& user_;
  Rng rng_;
  std::vector<std::string> keys_;
};

TEST(Monkey, BreaksNothingAndUndoRestoresTheWorld) {
  Sandbox sandbox;
  SimulatedUser user("russell-norvig", &sandbox);
  Document& document = user.workspace.document;
  const Study first = document.study();
  Monkey monkey(user, setting("GRIDSWEEP_MONKEY_SEED", 1));
  for (int left = setting("GRIDSWEEP_MONKEY_EVENTS", 2000); left > 0; --left) {
    monkey.act();
    if (document.study().world.map.size() > 100 * 100) document.undo();
  }
  EXPECT_TRUE(document.can_undo());
  while (document.can_undo()) document.undo();
  EXPECT_EQ(document.study(), first);
}

TEST(Extremes, EveryMethodAndPageTakesThem) {
  World walls;
  walls.map = {2, 2, std::vector<KindId>(4, wall_kind)};
  const std::string huge = "[reward]\non_leave = -1e12\n[cell.G]\nterminal = true\non_leave = 1e12";
  const std::vector<World> worlds = {world_of("."), world_of("G", "gamma = 1\n[cell.G]\nterminal = true"), walls,
                                     world_of("S.G", "gamma = 0\n" + huge),
                                     world_of("S.G/##./.#.", "gamma = 1\n[moves]\nslip = 1\n" + huge)};
  SimulatedUser user;
  Workspace& workspace = user.workspace;
  const auto visit_pages = [&] {
    for (std::size_t page = 0; page < detail_names.size(); ++page) {
      workspace.viewpoint.detail = static_cast<Detail>(page);
      workspace.viewpoint.view = views()[page].id;
      workspace.viewpoint.rollout_tab = RolloutTab::returns;
      workspace.viewpoint.rollout_count = 5;
      workspace.go_to(page % 2 == 0 ? Position(3) : Position());
      user.settle();
      ASSERT_TRUE(workspace.is_current()) << workspace.failure();
      ASSERT_EQ(user.screen_text().find("nan"), std::string::npos) << user.screen_text();
    }
  };
  for (const World& world : worlds) {
    workspace.open(world);
    workspace.viewpoint.selected = Cell{0, 0};
    workspace.adjust_lane([](Lane& lane) { lane.episodes = 3; });
    for (const MethodInfo& method : methods) {
      workspace.choose_method(method.id);
      visit_pages();
    }
    for (const LearnMethodInfo& method : learn_methods) {
      workspace.choose_method(method.id);
      visit_pages();
    }
  }
}

#ifdef __linux__
TEST(Playback, AnHourLeavesMemoryFlat) {
  const auto resident_pages = [] {
    long size = 0;
    long resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident;
  };
  SimulatedUser user("sutton-barto-3.5");
  user.enter("Discount γ value", "0.999");
  user.click_cell({2, 2}, {5, 5});
  user.press("Space");
  const auto play = [&](int minutes) {
    for (int step = 0; step < 120 * minutes; ++step) {
      for (user.frame(0.5); !user.workspace.is_current(); user.frame(1e-6)) std::this_thread::yield();
    }
  };
  play(5);
  const long early = resident_pages();
  play(55);
  EXPECT_GT(user.workspace.moment()->solver->sweeps(), 7000);
  EXPECT_LT(resident_pages() - early, 1000);
}
#endif

}  // namespace
}  // namespace gridsweep::testing
