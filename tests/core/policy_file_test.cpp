#include "core/io/policy_file.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

TEST(PolicyFile, TakesArrowsInAnyStyle) {
  const Model model(preset("russell-norvig"));
  for (const char* text : {">>>.\n^#^.\n^<v<", "My policy\r\n\r\n → → → +\r\n ↑ # ↑ -\r\n ↑ ← ↓ ←\r\n",
                           ">,>,>,.\n^,.,^,.\n^,<,V,<", "[['>' '>' '>' '>']\n ['^' '^' '^' '^']\n ['^' '<' 'v' '<']]"})
    EXPECT_EQ(format_policy(parse_policy(text, model, "p"), model), "> > > .\n^ # ^ .\n^ < v <\n") << text;
}

TEST(PolicyFile, ArrowsInOneCellShareTheChance) {
  const Model model(world_of("..", "[moves]\nstay = true\ndiagonal = true"));
  const PerAction<double> chances = parse_policy(">>o↗ <", model, "p").chances(0, model.actions());
  EXPECT_EQ(chances[Action::right], 0.5);
  EXPECT_EQ(chances[Action::stay], 0.25);
  EXPECT_EQ(chances[Action::up_right], 0.25);
}

TEST(PolicyFile, RandomPoliciesKeepTheirChances) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Model model(random_world(seed));
    Policy policy = random_policy(model, seed);
    policy.epsilon = 0;
    const Policy read = parse_policy(format_policy(policy, model), model, "p");
    for (const State state : model.states()) {
      if (model.role(state) != Role::acts) continue;
      EXPECT_TRUE(read.chances(state, model.actions()) == policy.chances(state, model.actions())) << seed;
    }
  }
}

TEST(PolicyFile, ErrorsNameThePlace) {
  const Model model(world_of("../.."));
  const auto error_in = [&](const char* text) { return input_error_of([&] { parse_policy(text, model, "p"); }); };
  for (const auto& [text, message] : {std::pair{">>\n>", "p, line 2, column 1: this row has 1 cell"},
                                      {">>\n>.", "line 2, column 2: cell [1, 1] needs an action"},
                                      {">q\n>>", "line 1, column 2: \"q\" is not an action"},
                                      {">o\n>>", "no action stay"},
                                      {">>", "has 1 row"},
                                      {">>\n>>\n>>", "line 3"}})
    EXPECT_THAT(error_in(text), ::testing::HasSubstr(message));
}

}  // namespace
}  // namespace gridsweep::testing
