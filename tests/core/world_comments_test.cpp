#include <gmock/gmock.h>

#include "core/io/world_file.hpp"

namespace gridsweep::testing {
namespace {

/// Also sees that saving again changes nothing.
std::string saved(const std::string& text, const std::function<void(World&)>& edit = [](World&) {}) {
  WorldFile file = parse_world_file(text, "w.toml");
  edit(file.world);
  std::string first = format_world(file.world, file.comments);
  const WorldFile again = parse_world_file(first, "w.toml");
  EXPECT_TRUE(again.world == file.world);
  EXPECT_EQ(format_world(again.world, again.comments), first);
  return first;
}

TEST(WorldComments, StayWhereTheyStood) {
  const std::string text = R"(# Exam, question 3
# Do not hand out

format = 1
title = "Room # 4"  # it's the "small" one
# as in the lecture
gamma = 0.5
# north is up
map = '''
#.+
#S#
'''  # two rows

# no wind this year
[moves]  # the dynamics
slip = 0  # try 0.2
# diagonal = true

stay = true

[cell."+"]
terminal = true
# on_leave = 2

# The end
)";
  EXPECT_EQ(saved(text), text);
}

TEST(WorldComments, FollowTheirKeysIntoTheUsualLayout) {
  EXPECT_EQ(saved("reward.on_leave = -1 # a step\r\n"
                  "cell.G = { terminal = true } # the goal\r\n"
                  "map = 'G.' # one row\r\n"
                  "[moves.slip_to]\r\n"
                  "back = 1 # ice\r\n"
                  "[moves] # stormy\r\n"
                  "wind = [ # by column\r\n"
                  "  0, # calm\r\n"
                  "  1] # up"),
            R"(format = 1
gamma = 0.9
map = '''
G.
'''  # one row

[moves]  # stormy
# ice
slip_to = { back = 1 }
# by column
# calm
wind = [0, 1]  # up

[reward]
on_leave = -1  # a step

[cell.G]  # the goal
terminal = true
)");
}

TEST(WorldComments, OutliveTheirKeys) {
  const auto edit = [](World& world) {
    world.gamma = 1;
    world.kinds.pop_back();
    world.reward.on_bump.reset();
  };
  EXPECT_EQ(saved("gamma = 0.5 # half\nmap = '.'\n[reward]\non_bump = -1 # ouch\n[cell.X] # spare\nname = 'x' # unused",
                  edit),
            "format = 1\ngamma = 1  # half\nmap = '''\n.\n'''\n\n# ouch\n[reward]\n\n# spare\n# unused\n");
}

}  // namespace
}  // namespace gridsweep::testing
