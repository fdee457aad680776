// The undo history, and what counts as unsaved work.
#include "app/document/state/document.hpp"

#include <gmock/gmock.h>

#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

void set_gamma(Document& document, double gamma) {
  document.adjust([&](Study& study) { study.world.gamma = gamma; });
}

int undo_all(Document& document) {
  int steps = 0;
  for (; document.can_undo(); ++steps) document.undo();
  return steps;
}

/// Its map takes a million bytes.
World large_world(State wall) {
  std::vector<KindId> map(500'000, floor_kind);
  map[wall] = wall_kind;
  return {.map = {500, 1000, std::move(map)}};
}

// Were each change to walk the history, these would take far longer than a test may.
TEST(Undo, TakesBackAHundredThousandChanges) {
  const Study first = {preset("russell-norvig")};
  Document document(first, {});
  for (int step = 0; step < 100'000; ++step) set_gamma(document, step / 1e5);
  EXPECT_EQ(undo_all(document), 100'000);
  EXPECT_TRUE(document.study() == first);
}

TEST(Undo, DropsTheOldestMapsThatDoNotFit) {
  Document document({large_world(0)}, {}, 4'500'000);
  for (int round = 0; round < 2; ++round) {
    for (State wall = 1; wall <= 20; ++wall) document.edit(large_world(wall));
    // Four maps fit, and the last step can always be undone.
    EXPECT_EQ(undo_all(document), 5);
    EXPECT_TRUE(document.study().world == large_world(15));
    while (document.can_redo()) document.redo();
    EXPECT_EQ(undo_all(document), 5);
  }
}

TEST(Undo, CountsASharedMapOnceAndSmallStepsToo) {
  Document document({large_world(0)}, {}, 500'000);
  for (int step = 0; step < 10'000; ++step) set_gamma(document, step / 1e4);
  const int kept = undo_all(document);
  EXPECT_GT(kept, 100);
  EXPECT_LE(kept, 500'000 / sizeof(World));
}

TEST(UnsavedWork, SlidersCountOnlyWhereSavingWouldChangeTheUsersFile) {
  const auto counts = [](const Origin& origin) {
    Document document({preset("russell-norvig")}, origin);
    document.adjust([](Study& study) { study.lanes.front().choose(MethodId::policy_iteration); });
    EXPECT_FALSE(document.now().is_unsaved());
    set_gamma(document, 0.5);
    const bool is_unsaved = document.now().is_unsaved();
    set_gamma(document, 1);
    EXPECT_FALSE(document.now().is_unsaved());
    return is_unsaved;
  };
  EXPECT_TRUE(counts({.file = "mine.toml"}));
  EXPECT_FALSE(counts({.preset = "russell-norvig"}));
  EXPECT_FALSE(counts({.file = "mine.csv", .is_imported = true}));
  EXPECT_FALSE(counts({}));
}

}  // namespace
}  // namespace gridsweep::testing
