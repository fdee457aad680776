#include "core/io/world_file.hpp"

#include <gmock/gmock.h>

#include "core/model/validate.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

World parsed(const std::string& text) {
  return parse_world(text, "w.toml");
}

std::string error_in(const std::string& text) {
  return input_error_of([&] { parsed(text); });
}

void expect_round_trip(const World& world) {
  EXPECT_TRUE(parsed(format_world(world)) == world) << format_world(world);
}

TEST(WorldFile, OnlyTheMapIsRequired) {
  EXPECT_TRUE(parsed("map = 'S.#'") == (World{.map = {1, 3, {start_kind, floor_kind, wall_kind}}}));
}

TEST(WorldFile, ReadsEveryKey) {
  const World world = parsed(R"(format = 1
title = "T"
source = "S"
description = "D"
gamma = "9/10"
map = '''
zé
S.
'''
[moves]
slip = "2/3"
slip_to = { back = 2, stay = 1 }
diagonal = true
stay = true
wind = [1, -2]
gusts = true
[reward]
on_leave = -1
on_enter = 2
on_bump = "−0,5"
extra_on_enter = '''
1 1/2
. -3
'''
[cell.z]
name = "portal"
jump = [[0, 1], [1, 1]]
[cell."é"]
redirect = [1, 0]
[cell.a]
terminal = true
[cell.S]
on_leave = 4
[display]
decimals = 0
notation = "U"
labels = "xy-from-1"
)");
  const World expected{.title = "T",
                       .source = "S",
                       .description = "D",
                       .gamma = 0.9,
                       .map = {2, 2, {3, 4, start_kind, floor_kind}},
                       .kinds = {{"."},
                                 {"#"},
                                 {.symbol = "S", .on_leave = 4},
                                 {.symbol = "z", .name = "portal", .jump = {{0, 1}, {1, 1}}},
                                 {.symbol = "é", .redirect = Cell{1, 0}},
                                 {.symbol = "a", .terminal = true}},
                       .moves = {2.0 / 3, {0, 0, 2, 1}, true, true, {1, -2}, true},
                       .reward = {-1, 2, -0.5, {}, {2, 2, {1, 0.5, 0, -3}}},
                       .display = {0, Notation::utility, CellLabels::xy_from_1}};
  EXPECT_TRUE(world == expected) << format_world(world);
  expect_round_trip(world);
}

TEST(WorldFile, RandomWorldsRoundTrip) {
  for (unsigned seed = 0; seed < 500; ++seed) expect_round_trip(random_world(seed));
}

TEST(WorldFile, HostileTextRoundTrips) {
  using namespace std::string_literals;
  for (const char* symbol : {"'", "\"", "\\", "[", "=", "0", "é", "🔥"}) {
    World world{.title = "a\"b\\n'''\"\"\"\n[cell.X]\r\t\0\x7F # map = '''"s,
                .source = " “x” ",
                .map = {2, 5, std::vector<KindId>(10, 3)}};
    world.kinds.push_back({.symbol = symbol, .name = world.title});
    expect_round_trip(world);
  }
}

TEST(WorldFile, EveryCellKeepsItsOwnRewardToTheLastBit) {
  std::vector<double> rewards = {5e-324, -1e15, 1e-7, 0.1 + 0.2, 1.0 / 3, 123456789.125};
  while (rewards.size() < 2500) rewards.push_back(1 / (0.3 - static_cast<double>(rewards.size())));
  World world{.map = {50, 50, std::vector<KindId>(2500)}};
  world.reward.extra_on_leave = {50, 50, rewards};
  for (std::size_t i = 0; i < 8; ++i) {
    world.reward.on_leave = rewards[i];
    expect_round_trip(world);
  }
}

TEST(WorldFile, OrdinaryVariationsGiveTheSameWorld) {
  const World plain = parsed("map = '''\nS.\n.#\n'''");
  for (const char* text :
       {"\uFEFFmap = '''\r\nS.\r\n.#\r\n'''\r\n", "map = '''\rS.\r.#\r'''", "  map='''\n\n  S.  \n\n\t.#\n  '''",
        "map = \"\"\"\nS.\n.#\"\"\" # it's small", R"(map = "S.\n.#")", "map\u00A0= '''\nS .\n. #\n'''",
        "```toml\n'map' = '''\nS.\n.#\n'''\n```\n"})
    EXPECT_TRUE(parsed(text) == plain) << text;
}

TEST(WorldFile, ErrorsNameThePlaceAndTheCure) {
  const std::string map = "map = '''\nS.A\n.#.\n'''\n";
  const std::string head = map + "[cell.A]\n";
  const std::vector<std::array<std::string, 3>> cases = {
      {"gama = 1\n" + head, "line 1, column 1", "did you mean gamma?"},
      {"discount = 1\n" + head, "line 1", "did you mean gamma?"},
      {"slip = 0.1\n" + head, "line 1", "belongs under [moves]"},
      {head + "gamma = 1", "line 6", "belongs at the top"},
      {head + "Terminal = true", "line 6", "did you mean terminal?"},
      {head + "terminal = 1", "line 6", "true or false"},
      {"gamma = 1.5\n" + head, "line 1, column 9", "from 0 to 1"},
      {"gamma = nan\n" + head, "line 1", "finite"},
      {"gamma = \"1/0\"\n" + head, "line 1", "finite"},
      {"gamma = 2/3\n" + head, "line 1", "in quotes"},
      {"title = “x”\n" + head, "line 1, column 9", "straight quotes"},
      {"format = 2\nnovelty = 1", "line 1", "newer"},
      {"gamma = 1", "w.toml", "no map"},
      {"map = '''\n..", "line 1", "never closed"},
      {"map = ''", "line 1", "empty"},
      {"map = '##'", "line 1", "all wall"},
      {"map = '''\n...\n..\n'''", "line 3", "2 cells, but the first row has 3"},
      {"map = '''\n...\n.s.\n'''", "line 3, column 2", "did you mean S?"},
      {map, "line 2, column 3", "add a [cell.\"A\"]"},
      {head + "on_leave = 1e16", "line 6", "1e+15"},
      {head + "jump = [[1, 1]]", "line 6", "[1, 1], which is a wall"},
      {head + "jump = [[2, 0]]", "line 6", "outside the map"},
      {head + "jump = [0, 0]", "line 6", "[[4, 1]]"},
      {head + "redirect = [0, 2]", "line 6", "itself a redirect"},
      {head + "redirect = [0, 0]\nterminal = true", "line 5", "only one of"},
      {head + "[cell.\"#\"]", "line 6", "always a plain wall"},
      {head + "[cell.goal]", "line 6", "one visible character"},
      {head + "[moves]\nwind = [1]", "line 7", "3 columns"},
      {head + "[moves]\nwind = [0, 0.5, 0]", "line 7", "whole numbers"},
      {head + "[moves]\nslip_to = { lefft = 1 }", "line 7", "did you mean left?"},
      {head + "[moves]\nslip_to = { left = 0 }", "line 7", "no weight"},
      {head + "[reward]\nextra_on_leave = '''\n1 2\n'''", "line 7", "one number a cell"},
      {head + "[reward]\nextra_on_leave = '''\n1 2 3\n1 x 3\n'''", "line 9, column 3", "not a finite number"},
      {head + "[display]\ndecimals = 7", "line 7", "from 0 to 6"},
      {head + "[display]\nlabels = \"xy-from1\"", "line 7", "did you mean xy-from-1?"},
  };
  for (const auto& [text, place, cure] : cases)
    EXPECT_THAT(error_in(text), ::testing::AllOf(::testing::StartsWith("w.toml"), HasSubstr(place), HasSubstr(cure)))
        << text;
}

TEST(WorldFile, TakesTheLongestSidesAndNoMore) {
  std::string column;
  for (int row = 0; row < max_side; ++row) column += ".\n";
  EXPECT_EQ(parsed("map = '''\n" + column + "'''").map.rows(), max_side);
  EXPECT_EQ(parsed("map = '" + std::string(max_side, '.') + "'").map.columns(), max_side);
  EXPECT_THAT(error_in("map = '''\n" + column + ".\n'''"), HasSubstr("4096×4096"));
  EXPECT_THAT(error_in("map = '" + std::string(max_side + 1, '.') + "'"), HasSubstr("4096×4096"));
}

TEST(Validate, FindsWhatAnEditBreaks) {
  World world = preset("cliff");
  EXPECT_FALSE(first_problem(world));
  std::vector<KindId> map = world.map.entries();
  map[world.map.state({3, 0})] = wall_kind;
  world.map = {4, 12, map};
  EXPECT_THAT(first_problem(world).value_or(WorldProblem{}).key, ::testing::ElementsAre("cell", "C", "redirect"));
}

}  // namespace
}  // namespace gridsweep::testing
