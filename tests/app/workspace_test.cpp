// The program's background work, with no panels.
#include "app/document/workspace.hpp"

#include <future>

#include <gmock/gmock.h>

#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

struct WorkspaceTest : ::testing::Test {
  void tick_until(const std::function<bool()>& is_done) {
    for (workspace.tick(0); !is_done(); workspace.tick(0)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  void settle() {
    tick_until([&] { return workspace.is_settled(); });
  }
  const World& world() const { return workspace.document.study().world; }

  Host host;
  Workspace workspace{host, {preset("two-states")}, {}};
};

TEST_F(WorkspaceTest, ASlowGeneratorNeitherHoldsUpNorReplacesALaterOne) {
  std::promise<void> go_on;
  workspace.files.open_generated([allowed = go_on.get_future().share()] {
    allowed.wait();
    return preset("cliff");
  });
  workspace.files.open_generated([] { return world_of("....."); });
  tick_until([&] { return world().map.columns() == 5; });
  go_on.set_value();
  settle();
  EXPECT_EQ(world().map.columns(), 5);
}

}  // namespace
}  // namespace gridsweep::testing
