#include "core/analyze/check.hpp"

#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

Values solved(const Scenario& scenario) {
  return values_of(scenario, Bellman(scenario, {}), {});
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

std::vector<CheckResult> checked_log(const Scenario& scenario, const std::string& text) {
  const TableFile file = parse_value_tables(text, Model(scenario.world), "t");
  return check_tables(scenario, file.tables, {}, std::chrono::hours(1));
}

CheckResult checked(const Scenario& scenario, const std::string& text) {
  return checked_log(scenario, text).back();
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
  std::string rows = 'G' + std::string(39, '.');
  for (int row = 1; row < 40; ++row) rows += '/' + std::string(40, '.');
  const Scenario given{world_of(rows, "[reward]\non_leave = -1\n[cell.G]\nterminal = true")};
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
  const Scenario scenario = on_leaving();
  for (const Change& change : usual_changes(scenario)) {
    const CheckResult result = checked(scenario, printed(change.result, 5));
    if (printed(change.result, 5) == printed(scenario, 5)) {
      EXPECT_EQ(result.verdict, Verdict::match) << change.cause.text;
      continue;
    }
    ASSERT_EQ(result.verdict, Verdict::explained) << change.cause.text;
    EXPECT_EQ(printed(result.explanations[0].scenario, 5), printed(change.result, 5)) << change.cause.text;
  }
}

TEST(Check, RightTablesOfRandomWorldsMatch) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Scenario scenario{random_world(seed, 4), {}, seed % 4 + 1};
    EXPECT_EQ(checked(scenario, printed(scenario, 4)).verdict, Verdict::match) << seed;
  }
}

TEST(Check, TooFewDigitsAreNeverAMatch) {
  Scenario lake{preset("frozen-lake"), evaluating({})};
  lake.world.gamma = 1;
  const CheckResult zeros = checked(lake, "[[0. 0. 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 0.]]");
  EXPECT_EQ(zeros.verdict, Verdict::unexplained);
  EXPECT_THAT(zeros.lead(), HasSubstr("reach 0.44"));
  const CheckResult ones = checked({preset("russell-norvig")}, "1 1 1 1\n1 # 1 -1\n1 1 1 0");
  EXPECT_EQ(ones.verdict, Verdict::unexplained);
  EXPECT_TRUE(ones.too_few_digits);
  EXPECT_EQ(explained({preset("sutton-barto-4.1")}, "0 -1 -2 -3\n-1 -2 -3 -2\n-2 -3 -2 -1\n-3 -2 -1 0"), "match");
}

TEST(Check, ConstantAndRandomTablesAreNotExplained) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run takes the same tables
  std::mt19937 random(1);
  for (int round = 0; round < 12; ++round) {
    std::string text;
    for (int cell = 0; cell < 11; ++cell) {
      const double value = round < 4 ? round / 2.0 - 1 : static_cast<double>(random() % 2000) / 1000 - 1;
      text += fmt::format("{:.{}f} ", value, round % 3);
    }
    const CheckResult result = checked(on_leaving(), text);
    EXPECT_EQ(result.verdict, Verdict::unexplained) << text;
    EXPECT_FALSE(result.nearest) << text;
  }
}

Scenario mud() {
  return {world_of("....+/.#..-/..A../S....",
                   "[moves]\nslip = 0.2\n[reward]\non_leave = -0.04\n[cell.'+']\nterminal = true\non_leave = 1\n"
                   "[cell.'-']\nterminal = true\non_leave = -1\n[cell.A]\non_leave = -0.5")};
}

/// V₂ of that world, with other numbers at [0, 3] and [2, 2].
std::string mud_table(std::string_view beside_goal, std::string_view in_mud = "-0.536") {
  return fmt::format(
      "-0.076 -0.076 -0.076 {} 1\n-0.076 # -0.076 -0.076 -1\n-0.076 -0.076 {} -0.076 -0.076\n"
      "-0.076 -0.076 -0.076 -0.076 -0.076\n",
      beside_goal, in_mud);
}

TEST(Check, NamesTheSweepAndItsOneWrongCell) {
  for (const std::optional<std::int64_t> sweep : {std::optional<std::int64_t>(), {2}, {5}}) {
    const CheckResult result = checked({mud().world, {}, sweep}, mud_table("0.752"));
    EXPECT_EQ(result.verdict, Verdict::explained);
    EXPECT_EQ(result.scenario.sweep, 2);
    EXPECT_THAT(result.mismatches, ::testing::ElementsAre(3));
    ASSERT_EQ(result.mistakes().size(), 1);
    const Mistake& mistake = result.mistakes()[0];
    EXPECT_NEAR(mistake.backup.value, -0.04 + 0.9 * (0.8 * 1 + 0.2 * -0.04), 1e-12);
    EXPECT_THAT(mistake.cause, HasSubstr("discount"));
    EXPECT_THAT(result.best()->text(), HasSubstr("except [0, 3], which is 0.6728"));
    EXPECT_NEAR(result.residuals[2], 0, 1e-12);
  }
}

TEST(Check, NamesTwoWrongCells) {
  EXPECT_EQ(explained(mud(), mud_table("0.613", "-0.563")),
            "The values are those after sweep 2, not the limit, except [0, 3], which is 0.6728, and [2, 2], which is "
            "-0.536.");
}

TEST(Check, TracesAMistakeThatHasSpread) {
  // With 0.8 for 0.72 at [0, 2] in V₂, V₃ has 0.9 × 0.8 × 0.8, 0.9 × (0.8 + 0.08) and 0.9 × (0.64 − 0.1).
  const CheckResult result = checked({preset("cs188-book")}, "0 0.576 0.792 1\n0 # 0.486 -1\n0 0 0 0");
  ASSERT_EQ(result.mistakes().size(), 1);
  EXPECT_EQ(result.scenario.sweep, 3);
  EXPECT_EQ(result.mistakes()[0].sweep, 2);
  EXPECT_EQ(result.likely_source, 2);
  EXPECT_NEAR(result.mistakes()[0].given, 0.8, 1e-12);
}

TEST(Check, BlamesOnlyTheFirstCellOfAMistakeInPlace) {
  // Each cell is −1 plus a quarter of those above it and to its left, and [0, 2] should be −1.25.
  const CheckResult result = checked({preset("sutton-barto-4.1"), evaluating({})},
                                     "0 -1 -1.650 -1.413\n-1 -1.500 -1.788 -1.800\n"
                                     "-1.250 -1.688 -1.869 -1.917\n-1.313 -1.750 -1.905 0");
  ASSERT_EQ(result.mistakes().size(), 1);
  EXPECT_EQ(result.mistakes()[0].backup.state, 2);
  EXPECT_EQ(result.mistakes()[0].expected, -1.25);
}

TEST(Check, PrefersTheSimplestExplanation) {
  const auto only = [](const Scenario& scenario, const std::string& text) {
    const CheckResult result = checked(scenario, text);
    return result.explanations.size() == 1 ? result.explanations[0].text() : "not one explanation";
  };
  EXPECT_EQ(only({preset("russell-norvig"), {}, 1}, "-0.04 -0.04 0.76 1\n-0.04 # -0.04 -1\n-0.04 -0.04 -0.04 -0.04"),
            "The sweeps start with the terminals at their rewards, not at 0.");
  World world = world_of(".../.../..G", "[reward]\non_leave = -1\n[cell.G]\nterminal = true");
  world.gamma = 1;
  EXPECT_THAT(only({world}, "4 3 2\n3 2 1\n2 1 0"), ::testing::StartsWith("These are costs"));
  EXPECT_EQ(only({world, evaluating({})}, "-18.00 -17.00 -15.00\n-17.00 -15.00 -11.00\n-15.00 -11.00 0.00"),
            "Moves into the edge are not offered.");
}

TEST(Check, FindsTwoChangesAndAnEarlyStop) {
  const std::string table =
      "0.00000000 -11.91952541 -16.92437184 -18.56512608\n-11.91952541 -15.28559970 -16.94393591 -16.92798237\n"
      "-16.92437184 -16.94393591 -15.28866327 -11.92432729\n-18.56512608 -16.92798237 -11.92432729 0.00000000";
  EXPECT_THAT(explained({preset("sutton-barto-4.1")}, table),
              ::testing::AllOf(HasSubstr("random policy"), HasSubstr("γ is 0.99"), HasSubstr("sweep 60"),
                               HasSubstr("in place")));
}

TEST(Check, PolicyIterationThatStopsAtAThresholdIsRightToIt) {
  const Model model(preset("frozen-lake"));
  Policy policy = Policy::uniform(model, ActionSet(Action::up));
  Values values(model.size());
  for (int round = 0; round < 8; ++round) {
    std::ranges::fill(values, 0);
    for (double change = 1; change >= 1e-3;) {
      change = 0;
      for (const State state : model.states()) {
        const double value = backup(model, state, values, &policy);
        change = std::max(change, std::abs(value - std::exchange(values[state], value)));
      }
    }
    for (const State state : model.states())
      policy.set(state, ActionSet(best_actions(model.actions(), q_values(model, state, values)).first()));
  }
  EXPECT_THAT(explained({model.world()}, fmt::format("{:.6f}", fmt::join(values, " "))),
              HasSubstr("right to a threshold of 0.001"));
}

TEST(Check, ReportsANearExplanationWithItsDistance) {
  const CheckResult result = checked({preset("sutton-barto-4.1")},
                                     "0 -14.2 -19.7 -22.3\n-13.8 -18.3 -20.2 -19.8\n-20.4 -19.8 -18.2 -13.7\n"
                                     "-21.7 -20.2 -14.3 0");
  EXPECT_EQ(result.verdict, Verdict::unexplained);
  ASSERT_TRUE(result.nearest);
  // NOLINTBEGIN(bugprone-unchecked-optional-access): asserted above
  EXPECT_EQ(result.nearest->text(), "The values are the random policy's.");
  EXPECT_NEAR(result.nearest->distance, 0.4, 1e-6);
  // NOLINTEND(bugprone-unchecked-optional-access)
}

TEST(Check, TakesTheMeaningOfKeysAndShortListsThatFits) {
  const Scenario random{preset("sutton-barto-4.1"), evaluating({})};
  for (const char* text : {"v = [0, -14, -20, -22, -14, -18, -20, -20, -20, -20, -18, -14, -22, -20, -14]",
                           "[-14, -20, -22, -14, -18, -20, -20, -20, -20, -18, -14, -22, -20, -14, 0]"}) {
    EXPECT_EQ(checked(random, text).verdict, Verdict::match);
    EXPECT_EQ(checked(random, text).compared, 15);
  }
  const CheckResult keyed = checked({preset("russell-norvig")}, "{(1, 1): 0.705, (3, 2): 0.660, (3, 3): 0.918}");
  EXPECT_EQ(keyed.verdict, Verdict::match);
  EXPECT_THAT(keyed.layout, HasSubstr("(x, y) from the bottom left, counted from 1"));
}

TEST(Check, TheFirstWrongTableSpeaksForALog) {
  const std::string last = "Final\n" + printed(mud());
  const std::vector<CheckResult> right = checked_log(mud(), "Sweep 2\n" + mud_table("0.673") + last);
  ASSERT_EQ(right.size(), 2);
  EXPECT_EQ(right[0].verdict, Verdict::explained);
  EXPECT_EQ(right[deciding_table(right)].verdict, Verdict::match);
  EXPECT_EQ(deciding_table(checked_log(mud(), "Sweep 2\n" + mud_table("0.613") + last)), 0);
}

TEST(Check, ACauseInAnEarlierTableSpeaksForALog) {
  const Scenario book{preset("cs188-book")};
  Scenario other = book;
  other.world.gamma = 0.5;
  const std::vector<CheckResult> log = checked_log(book, "Part a\n" + printed(other) + "Part b\n" + printed(book));
  ASSERT_EQ(deciding_table(log), 0);
  EXPECT_EQ(log[0].best()->text(), "The discount γ is 0.5, not 0.9.");
}

TEST(Check, ACauseThatTheNextTableContradictsGivesWayToAWrongCell) {
  const std::string start = "0 0 0 1\n0 # 0 -1\n0 0 0 0\n\n0 0 0.80 1\n0 # 0 -1\n0 0 0 0\n\n";
  const std::vector<CheckResult> slip =
      checked_log({preset("cs188-book")}, start + "0 0.52 0.78 1\n0 # 0.43 -1\n0 0 0 0");
  ASSERT_EQ(deciding_table(slip), 1);
  EXPECT_EQ(slip[1].best()->text(), "The values are those after sweep 2, not the limit, except [0, 2], which is 0.72.");
  const std::vector<CheckResult> undiscounted =
      checked_log({preset("cs188-book")}, start + "0 0.64 0.88 1\n0 # 0.54 -1\n0 0 0 0");
  ASSERT_EQ(deciding_table(undiscounted), 1);
  EXPECT_THAT(undiscounted[1].best()->text(), HasSubstr("γ is 1"));
}

TEST(Check, OfTwoSweepsThatFitTakesTheOneThatHasReachedTheWrongCell) {
  for (const char* typed : {"0.27", "0.07"}) {
    EXPECT_EQ(explained({preset("cs188-book")}, fmt::format("0 0 {} 1\n0 # 0 -1\n0 0 0 0", typed)),
              "The values are those after sweep 2, not the limit, except [0, 2], which is 0.72.");
  }
}

TEST(Check, ANanIsAWrongValueWhereTheAgentActs) {
  const Scenario book{preset("russell-norvig")};
  const CheckResult diverged = checked(book, "[[nan nan nan 1.]\n [nan nan nan -1.]\n [nan nan nan nan]]");
  EXPECT_EQ(diverged.verdict, Verdict::unexplained);
  EXPECT_EQ(diverged.mismatches.size(), 9);
  EXPECT_THAT(checked(book, "0.812 0.868 0.918 1\n0.762 nan 0.660 -1\n0.705 NaN 0.611 0.388").mismatches,
              ::testing::ElementsAre(9));
  EXPECT_EQ(explained(book, "0.812 0.868 0.918 nan\n0.762 nan 0.660 nan\n0.705 - 0.611 0.388"), "match");
}

TEST(Check, TerminalsAloneAreNeverAMatch) {
  const CheckResult result = checked({preset("cs188-book")}, "- - - 1\n- # - -1\n- - - -");
  EXPECT_EQ(result.verdict, Verdict::unexplained);
  EXPECT_THAT(result.headline(), HasSubstr("only terminals"));
}

TEST(Check, StopsWhenCancelledOrOutOfTime) {
  const Scenario scenario = on_leaving();
  const TableFile file = parse_value_tables("1 2 3 4\n5 6 7\n8 9 1 2", Model(scenario.world), "t");
  int polls = 0;
  EXPECT_THROW(check_tables(scenario, file.tables, {[&] { return ++polls > 200; }}), Cancelled);
  const CheckResult result = check_tables(scenario, file.tables, {}, std::chrono::seconds(0))[0];
  EXPECT_TRUE(result.ran_out_of_time);
  EXPECT_EQ(result.compared, 11);
}

}  // namespace
}  // namespace gridsweep::testing
