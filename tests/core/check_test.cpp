#include "core/analyze/check.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/analyze/check_search.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

Values solved(const Scenario& scenario) {
  return values_of(problem_of(scenario.world, scenario.settings), scenario.sweep, {});
}

std::string printed(const Scenario& scenario, int decimals = 3) {
  const Model model(scenario.world);
  const Values values = solved(scenario);
  std::string text;
  for (State state = 0; state < model.size(); ++state) {
    text += model.is_state(state) ? fmt::format("{:.{}f}", values[state], decimals) : "#";
    text += (state + 1) % model.map().columns() == 0 ? '\n' : ' ';
  }
  return text;
}

/// Also sees that every explanation, applied as the window would, gives the table.
CheckResult checked(const Scenario& scenario, const std::string& text) {
  const Model model(scenario.world);
  const ValueTable table = parse_value_table(text, model, "t");
  CheckResult result = check_table(scenario, table, {}, std::chrono::hours(1));
  for (const auto& [causes, applied, reading] : result.explanations) {
    const auto view = TableView::make(table, model, reading.flip);
    EXPECT_TRUE(view && view->printed(reading.terminals, reading.truncated).agrees(solved(applied)));
  }
  return result;
}

std::string explained(const Scenario& scenario, const std::string& text) {
  const CheckResult result = checked(scenario, text);
  return result.explanations.empty() ? std::string(verdict_names[static_cast<int>(result.verdict)])
                                     : result.explanations[0].text();
}

/// The 4×3 world at γ = 0.9, with its rewards written in one way or another.
Scenario four_by_three(const std::string& step, const std::string& plus, const std::string& minus) {
  return {world_of("...+/.#.-/S...",
                   fmt::format("[moves]\nslip = 0.2\n[reward]\n{} = -0.04\n[cell.'+']\nterminal = true\n{}\n"
                               "[cell.'-']\nterminal = true\n{}",
                               step, plus, minus))};
}

Scenario on_leaving() {
  return four_by_three("on_leave", "on_leave = 1", "on_leave = -1");
}

TEST(Check, TheBooksTablesMatchAtAnyRounding) {
  const Scenario book{preset("russell-norvig")};
  for (const char* text : {"0.812 0.868 0.918 +1\n0.762 0.660 -1\n0.705 0.655 0.611 0.388",
                           ",,0.9,\n,,,\n0.7053,,,0.39", "0.81 0.87 0.92 1\n0.76 0 0.66 -1\n0.71 0.66 0.61 0.39"})
    EXPECT_EQ(explained(book, text), "match") << text;
  const Scenario second_sweep{preset("sutton-barto-4.1"), evaluating({}), 2};
  EXPECT_EQ(explained(second_sweep, "0.0 -1.7 -2.0 -2.0\n-1.7 -2.0 -2.0 -2.0\n-2.0 -2.0 -2.0 -1.7\n-2.0 -2.0 -1.7 0.0"),
            "match");
}

TEST(Check, FindsTheSweepAndItsOrder) {
  EXPECT_EQ(explained({preset("cs188-book")}, "0 0.52 0.78 1\n0 # 0.43 -1\n0 0 0 0"),
            "The values are those after sweep 3, not the limit.");
  const Scenario in_place{preset("sutton-barto-4.1"), evaluating({}, Order::row_major), 1};
  const CheckResult result = checked({in_place.world}, printed(in_place, 4));
  ASSERT_EQ(result.verdict, Verdict::explained);
  EXPECT_THAT(result.explanations[0].text(),
              ::testing::AllOf(HasSubstr("random policy"), HasSubstr("sweep 1"), HasSubstr("row-major")));
  EXPECT_TRUE(result.explanations[0].scenario.settings == in_place.settings);
  EXPECT_THAT(explained({on_leaving().world, {}, 2}, printed(on_leaving())), HasSubstr("the limit, not sweep 2"));
}

TEST(Pitfall, CheckNamesTheMomentAtWhichATerminalWasPaid) {
  const Scenario replacing = four_by_three("on_enter", "on_enter = 1", "on_enter = -1");
  const Scenario adding = four_by_three("on_leave", "on_enter = 1", "on_enter = -1");
  const Scenario twice = four_by_three("on_leave", "on_enter = 1\non_leave = 1", "on_enter = -1\non_leave = -1");
  EXPECT_THAT(printed(on_leaving(), 4), HasSubstr("\n0.2965 "));
  EXPECT_THAT(printed(replacing, 4), HasSubstr("\n0.3739 "));
  EXPECT_THAT(printed(adding, 4), HasSubstr("\n0.3508 "));
  EXPECT_THAT(explained(on_leaving(), printed(replacing)), HasSubstr("on entering it, in place of the step reward"));
  EXPECT_THAT(explained(on_leaving(), printed(adding)), HasSubstr("on top of the step reward"));
  EXPECT_THAT(explained(replacing, printed(on_leaving())), HasSubstr("paid on leaving"));
  EXPECT_THAT(explained(on_leaving(), printed(twice)), HasSubstr("paid twice"));
}

TEST(Check, FindsOtherSlipsDiscountsAndStepRewards) {
  const auto after = [](const std::function<void(World&)>& change) {
    Scenario changed = on_leaving();
    change(changed.world);
    return explained(on_leaving(), printed(changed));
  };
  EXPECT_THAT(after([](World& world) { world.moves.slip = 0.4; }), HasSubstr("per side, not in total"));
  EXPECT_THAT(after([](World& world) { world.moves.slip_to.back = 1; }), HasSubstr("all three other directions"));
  EXPECT_THAT(after([](World& world) { world.moves = {0.15, {1, 1, 1, 0}}; }), HasSubstr("all four directions"));
  EXPECT_EQ(after([](World& world) { world.gamma = 0.83; }), "The discount γ is 0.83, not 0.9.");
  EXPECT_EQ(after([](World& world) { world.reward.on_leave = -0.25; }), "The step reward is -0.25, not -0.04.");
  EXPECT_THAT(after([](World& world) {
                world.gamma = 0.77;
                world.moves.slip = 0.4;
              }),
              ::testing::AllOf(HasSubstr("per side"), HasSubstr("γ is 0.77")));
}

TEST(Check, FindsAnUnusualDiscountPartWayThrough) {
  Scenario changed = on_leaving();
  changed.world.gamma = 0.87;
  changed.sweep = 5;
  EXPECT_THAT(explained(on_leaving(), printed(changed)),
              ::testing::AllOf(HasSubstr("γ is 0.87"), HasSubstr("sweep 5")));
}

TEST(Check, ExplainsALargeWorld) {
  const Scenario given{{.map = {40, 40, std::vector<KindId>(1600)}, .reward = {.on_leave = -1}}};
  Scenario changed{given.world, {}, 7};
  changed.world.gamma = 0.8;
  EXPECT_THAT(explained(given, printed(changed, 5)), ::testing::AllOf(HasSubstr("γ is 0.8"), HasSubstr("sweep 7")));
}

TEST(Check, FindsHowTheTableWasPrinted) {
  const Scenario book{preset("russell-norvig")};
  EXPECT_EQ(explained(book, "0.705 0.655 0.611 0.388\n0.762 0.660 -1\n0.812 0.868 0.918 1"),
            "The grid is flipped top to bottom.");
  EXPECT_EQ(explained(book, "0.812 0.762 0.705\n0.868 0 0.655\n0.918 0.660 0.611\n1 -1 0.388"),
            "The grid is transposed.");
  EXPECT_THAT(explained(book, "0.705 0.762 0.812\n0.655 # 0.868\n0.611 0.660 0.918\n0.388 -1 1"), HasSubstr("[x][y]"));
  EXPECT_EQ(explained(book, "0.811 0.867 0.917 1\n0.761 0.660 -1\n0.705 0.655 0.611 0.387"),
            "Digits are cut off, not rounded.");
  EXPECT_THAT(explained({preset("russell-norvig-4e")},
                        "0.8516 0.9078 0.9578 +1\n0.8016 0.7003 -1\n0.7453 0.6953 0.6514 0.4279"),
              HasSubstr("printed with their reward"));
  EXPECT_THAT(explained({preset("cs188-book")}, "0 0 0 0\n0 # 0.43 -1\n0 0.52 0.78 1"),
              ::testing::AllOf(HasSubstr("sweep 3"), HasSubstr("flipped")));
}

TEST(Check, PointsAtAMistakeThatNothingExplains) {
  const CheckResult result =
      checked({preset("russell-norvig")}, "0.812 0.868 0.918 1\n0.762 0.660 -1\n0.705 0.565 0.611 0.388");
  EXPECT_EQ(result.verdict, Verdict::unexplained);
  EXPECT_THAT(result.mismatches, ::testing::ElementsAre(9));
  EXPECT_EQ(result.likely_source, 9);
  EXPECT_EQ(result.compared, 11);
  EXPECT_NEAR(result.residuals[9], -0.04 + 0.8 * 0.705 + 0.2 * 0.565 - 0.565, 1e-12);
  EXPECT_NEAR(result.residuals[0], 0, 0.001);
}

TEST(Check, EveryUsualChangeIsFoundAgain) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Scenario scenario{random_world(seed, 4)};
    const std::vector<Change> changes = usual_changes(scenario);
    const Change& change = changes[seed % changes.size()];
    if (!is_finite(solved(change.result))) continue;
    EXPECT_EQ(checked(scenario, printed(scenario)).verdict, Verdict::match) << seed;
    EXPECT_NE(checked(scenario, printed(change.result)).verdict, Verdict::unexplained)
        << seed << ": " << change.cause.text;
  }
}

TEST(Check, StopsWhenCancelledOrOutOfTime) {
  const Scenario scenario = on_leaving();
  const ValueTable table = parse_value_table("1 2 3 4\n5 6 7\n8 9 1 2", Model(scenario.world), "t");
  int polls = 0;
  EXPECT_THROW(check_table(scenario, table, {[&] { return ++polls > 200; }}), Cancelled);
  const CheckResult result = check_table(scenario, table, {}, std::chrono::seconds(0));
  EXPECT_TRUE(result.ran_out_of_time);
  EXPECT_EQ(result.compared, 11);
}

}  // namespace
}  // namespace gridsweep::testing
