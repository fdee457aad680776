// The program's background work, with no panels.
#include "app/document/state/workspace.hpp"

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

// With a reward of 1 for every step, V_k falls short of V* by γᵏ / (1 − γ), which takes 230,000 sweeps to reach 10⁻⁶.
TEST_F(WorkspaceTest, ALongRunIsTracedOnlyAsFarAsTheUserSteps) {
  constexpr std::int64_t cells = 256 * 256;
  workspace.open({.gamma = 0.9999, .map = {256, 256, std::vector<KindId>(cells)}, .reward = {.on_leave = 1}});
  const auto traced_passes = [&] {
    settle();
    const Trace& trace = workspace.traces()->lanes.front();
    EXPECT_EQ(trace.ending, Ending::none);
    EXPECT_NEAR(trace.last_error, std::pow(0.9999, trace.last_pass) * 1e4, 1e-5);
    return trace.last_pass;
  };
  const std::int64_t first = traced_passes();
  EXPECT_LT(first, 20'000);
  workspace.step(-1, false);
  EXPECT_EQ(traced_passes(), first);
  workspace.step(1, false);
  EXPECT_GT(traced_passes(), first);
  EXPECT_EQ(workspace.viewpoint.position, (first + 1) * cells);
}

}  // namespace
}  // namespace gridsweep::testing
