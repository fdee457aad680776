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

TEST(PolicyFile, TakesLettersAndWords) {
  const Model model(preset("russell-norvig"));
  for (const char* text :
       {"-------------\n R | R | R |   |\n-------------\n U |   | U |   |\n-------------\n U | L | D | L |",
        "| R | R | R | +1 |\n|---|---|---|---|\n| U | | U | -1 |\n| U | L | D | L |", "EEE.\nN#N.\nNWSW",
        "r r r\nu   u\nu l d l", "R,R,R,\nU,,U,\nU,L,D,L\n\nMade by value iteration",
        "Policy after 3 sweeps\nright right right goal\nup wall up pit\nUp Left Down Left",
        "pi = [['east', 'east', 'east', None], ['north', None, 'north', None], ['north', 'west', 'south', 'west']]",
        "   0  1  2  3\n0  R  R  R  G\n1  U  W  U  H\n2  U  L  D  L"})
    EXPECT_EQ(format_policy(parse_policy(text, model, "p"), model), "> > > .\n^ # ^ .\n^ < v <\n") << text;
}

TEST(PolicyFile, TakesADictionaryWhoseKeysHaveOneMeaning) {
  const Model model(preset("russell-norvig"));
  for (const char* text :
       {"{(0,0):'U',(1,0):'L',(2,0):'D',(3,0):'L',(0,1):'U',(2,1):'U',(0,2):'R',(1,2):'R',(2,2):'R'}",
        "pi = {(0, 0): '>', (0, 1): '>', (0, 2): '>', (0, 3): None, (1, 0): '^', (1, 2): '^', (1, 3): None,\n"
        " (2, 0): '^', (2, 1): '<', (2, 2): 'v', (2, 3): '<'}",
        "{0: right, 1: right, 2: right, 4: up, 6: up, 8: up, 9: left, 10: down, 11: left}"})
    EXPECT_EQ(format_policy(parse_policy(text, model, "p"), model), "> > > .\n^ # ^ .\n^ < v <\n") << text;

  const Model square(world_of("../.."));
  const std::string text = "{(0, 0): 'up right', (0, 1): 'R', (1, 0): 'D', (1, 1): 'L'}";
  const auto error_in = [&](const std::string& bad) { return input_error_of([&] { parse_policy(bad, square, "p"); }); };
  EXPECT_THAT(error_in(text), ::testing::HasSubstr("\"(row, column)\" or \"(x, y) from the bottom left\""));
  EXPECT_EQ(format_policy(parse_policy("(row, column)\n" + text, square, "p"), square), "^> >\nv <\n");
  EXPECT_EQ(format_policy(parse_policy("(x, y) from the top left\n" + text, square, "p"), square), "^> v\n> <\n");
  EXPECT_THAT(error_in("{(0, 0): 'U', (0, 1): 'R'}"), ::testing::HasSubstr("without an action"));
  EXPECT_THAT(error_in(text + text), ::testing::HasSubstr("second time"));
}

TEST(PolicyFile, NumbersNeedTheirOrder) {
  const Model model(preset("russell-norvig"));
  const std::vector<Action> order = {Action::left, Action::down, Action::right, Action::up};
  for (const char* text : {"2 2 2 -1\n3 -1 3 -1\n3 0 1 0", "[2. 2. 2. 0. 3. 0. 3. 0.\n 3. 0. 1. 0.]",
                           "array([[2, 2, 2, 0],\n [3, 0, 3, 0],\n [3, 0, 1, 0]], dtype=int32)", "222.\n3#3.\n3010"}) {
    EXPECT_EQ(format_policy(parse_policy(text, model, "p", order), model), "> > > .\n^ # ^ .\n^ < v <\n") << text;
    EXPECT_THAT(input_error_of([&] { parse_policy(text, model, "p"); }), ::testing::HasSubstr("--actions"));
  }
  EXPECT_THAT(input_error_of([&] { parse_policy("2 2 4 0\n3 0 3 0\n3 0 1 0", model, "p", order); }),
              ::testing::HasSubstr("from 0 to 3"));
}

TEST(PolicyFile, ArrowsInOneCellShareTheChance) {
  const Model model(world_of("..", "[moves]\nstay = true\ndiagonal = true"));
  const PerAction<double> probabilities = parse_policy(">>o↗ <", model, "p").probabilities(0, model.actions());
  EXPECT_EQ(probabilities[Action::right], 0.5);
  EXPECT_EQ(probabilities[Action::stay], 0.25);
  EXPECT_EQ(probabilities[Action::up_right], 0.25);
}

TEST(PolicyFile, RandomPoliciesKeepTheirChances) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Model model(random_world(seed));
    Policy policy = random_policy(model, seed);
    policy.epsilon = 0;
    const Policy read = parse_policy(format_policy(policy, model), model, "p");
    for (const State state : model.states()) {
      if (model.role(state) != Role::acts) continue;
      EXPECT_TRUE(read.probabilities(state, model.actions()) == policy.probabilities(state, model.actions())) << seed;
    }
  }
}

TEST(PolicyFile, ErrorsNameThePlace) {
  const Model model(world_of("../.."));
  const auto error_in = [&](const char* text) { return input_error_of([&] { parse_policy(text, model, "p"); }); };
  for (const auto& [text, message] : {std::pair{">>\n>", "p, line 2, column 1: this row has 1 cell"},
                                      {">>\n>.", "line 2, column 2: cell [1, 1] needs an action"},
                                      {">q\n>>", "line 1, column 2: \"q\" is not an action"},
                                      {"S>\n>>", "point of the compass"},
                                      {">o\n>>", "no action stay"},
                                      {">>", "has 1 row"},
                                      {">>\n>>\n>>", "line 3"}})
    EXPECT_THAT(error_in(text), ::testing::HasSubstr(message));
}

}  // namespace
}  // namespace gridsweep::testing
