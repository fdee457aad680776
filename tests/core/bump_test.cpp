// Which moves are bumps, as the manual of the world file states it.
#include <gtest/gtest.h>

#include "core/model/backup.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

/// What an action pays in the bottom cell of one column, where only a bump pays anything.
double reward_of(Action action, const std::string& column, const std::string& moves) {
  const Model model(world_of(column, "[reward]\non_bump = -1\n[moves]\nstay = true\n" + moves));
  return q_values(model, model.size() - 1, Values(model.size()))[action];
}

TEST(Bumps, StayingBumpsOnlyWhereTheWindBlowsItAgainstTheEdgeOrAWall) {
  EXPECT_EQ(reward_of(Action::stay, ".", ""), 0);
  EXPECT_EQ(reward_of(Action::stay, "./.", "wind = [1]"), 0);
  EXPECT_EQ(reward_of(Action::stay, ".", "wind = [1]"), -1);
  EXPECT_EQ(reward_of(Action::stay, "#/.", "wind = [1]"), -1);
}

TEST(Bumps, ASlipThatStaysIsTheSameAndACancelledMoveIsNone) {
  const std::string slips = "slip = 1\nslip_to = {stay = 1}\n";
  EXPECT_EQ(reward_of(Action::left, ".", slips), 0);
  EXPECT_EQ(reward_of(Action::down, ".", slips + "wind = [1]"), -1);
  EXPECT_EQ(reward_of(Action::down, ".", "wind = [1]"), 0);
}

}  // namespace
}  // namespace gridsweep::testing
