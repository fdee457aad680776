#include "core/exact/exact.hpp"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "core/exact/choose.hpp"
#include "core/exact/stopping.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Values values_at(World world, double gamma, const Policy* policy = nullptr) {
  world.gamma = gamma;
  return solve_exactly(Model(world), policy).values;
}

// As γ nears 1, V = gain / (1 − γ) + total + o(1). So discounted values, which need no analysis of loops, tell
// the sign of the gain and, where that is 0, the total.
void expect_limit_of_discounting(const World& world, const Policy* policy, const Values& values) {
  const Values near = values_at(world, 1 - 1e-9, policy);
  const Values nearer = values_at(world, 1 - 1e-11, policy);
  for (std::size_t state = 0; state < values.size(); ++state) {
    if (std::isinf(values[state]))
      EXPECT_GT((nearer[state] - near[state]) * std::copysign(1, values[state]), 1) << state;
    else if (std::isnan(values[state]))
      EXPECT_NEAR(nearer[state], near[state], 1e-2) << state;
    else
      EXPECT_NEAR(values[state], nearer[state], 1e-3 * (1 + std::abs(values[state]))) << state;
  }
}

TEST(Undiscounted, IsTheLimitOfDiscountingAndThePolicyEarnsIt) {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    World world = random_world(seed, 4);
    world.gamma = 1;
    const Model model(world);
    const Solution optimal = solve_exactly(model, nullptr);
    expect_limit_of_discounting(world, nullptr, optimal.values);
    EXPECT_EQ(optimal.loops.empty(), is_finite(optimal.values));
    EXPECT_LT(optimal.error_bound, 1e-6);

    const Policy chosen = optimal_policy(model, optimal);
    const Values earned = solve_exactly(model, &chosen).values;
    for (const State state : model.states()) EXPECT_LT(distance(earned[state], optimal.values[state]), 1e-8) << state;

    const Policy policy = random_policy(model, seed);
    expect_limit_of_discounting(world, &policy, solve_exactly(model, &policy).values);
  }
}

TEST(Undiscounted, ASumThatOscillatesIsUndefined) {
  const std::string swing =
      "gamma = 1\n[cell.A]\non_leave = 1\njump = [[0, 1]]\n[cell.B]\non_leave = -1\njump = [[0, 0]]\n";
  const Solution solution =
      solve_exactly(Model(world_of("AB.G", swing + "[cell.G]\nterminal = true\non_leave = 3")), nullptr);
  EXPECT_TRUE(std::isnan(solution.values[0]));
  EXPECT_TRUE(std::isnan(solution.values[1]));
  EXPECT_EQ(solution.values[2], 3);
  ASSERT_EQ(solution.loops.size(), 1);
  EXPECT_EQ(solution.loops[0].states, (std::vector<State>{0, 1}));
}

TEST(Undiscounted, ALoopThatMixesHasATotal) {
  // After the first step the agent is on either cell with equal probability, so all later rewards cancel.
  const World world = world_of(
      "AB", "[cell.A]\non_leave = 1\njump = [[0, 0], [0, 1]]\n[cell.B]\non_leave = -1\njump = [[0, 0], [0, 1]]");
  EXPECT_NEAR(values_at(world, 1)[0], 1, 1e-12);
  EXPECT_NEAR(values_at(world, 1)[1], -1, 1e-12);
}

TEST(Undiscounted, DecimalsThatCancelGainNothing) {
  const World world = world_of("ABC",
                               "[cell.A]\non_leave = 0.1\njump = [[0, 1]]\n[cell.B]\non_leave = 0.2\njump = [[0, 2]]\n"
                               "[cell.C]\non_leave = -0.3\njump = [[0, 0]]");
  EXPECT_TRUE(std::isnan(values_at(world, 1)[0]));
}

TEST(Undiscounted, ABetBetweenInfinitiesGoesByTheMeanGain) {
  const auto bet = [](const std::string& loss) {
    return values_at(
        world_of("W#J#L", "[cell.J]\njump = [[0, 0], [0, 4]]\n[cell.W]\non_leave = 2\n[cell.L]\non_leave = " + loss),
        1)[2];
  };
  EXPECT_EQ(bet("-1"), infinity);
  EXPECT_EQ(bet("-3"), -infinity);
  EXPECT_TRUE(std::isnan(bet("-2")));
}

TEST(Undiscounted, APolicyThatPushesAgainstTheExitKeepsItsDigits) {
  const World world = world_of(std::string(30, '.') + "G",
                               "gamma = 1\n[moves]\nslip = 0.1\nslip_to = {back = 1}\n"
                               "[reward]\non_leave = -1\n[cell.G]\nterminal = true");
  const Model model(world);
  const Policy left = Policy::uniform(model, ActionSet(Action::left));
  // A birth-and-death chain: the time to cross each gap is (1 + 0.9 × the time for the gap before) / 0.1.
  double crossing = 0;
  double total = 0;
  for (int gap = 0; gap < 30; ++gap) total += crossing = (1 + 0.9 * crossing) / 0.1;
  const Solution solution = solve_exactly(model, &left);
  EXPECT_NEAR(solution.values[0], -total, 1e-13 * total);
  EXPECT_LT(solution.error_bound, 1e-12 * total);
}

/// Going left in it takes about 9 to the power of `length` steps to end.
World corridor(int length, const std::string& rewards) {
  return world_of(std::string(length, '.') + "G",
                  "gamma = 1\n[moves]\nslip = 0.1\nslip_to = {back = 1}\n[cell.G]\nterminal = true\n" + rewards);
}

TEST(Undiscounted, APolicyThatTakesMoreStepsThanADoubleHoldsStillCollectsItsPrize) {
  for (const int length : {320, 400, 4000}) {
    const Model model(corridor(length, "on_enter = 4"));
    const Policy left = Policy::uniform(model, ActionSet(Action::left));
    const Solution solution = solve_exactly(model, &left);
    for (State state = 0; state < length; ++state) ASSERT_EQ(solution.values[state], 4) << length;
  }
}

TEST(Undiscounted, ACostThatNoDoubleHoldsHasNoBoundAndNoLoop) {
  const Model model(corridor(400, "[reward]\non_leave = -1"));
  const Policy left = Policy::uniform(model, ActionSet(Action::left));
  const Solution solution = solve_exactly(model, &left);
  EXPECT_EQ(solution.values[0], -infinity);
  EXPECT_EQ(solution.error_bound, infinity);
  EXPECT_TRUE(solution.loops.empty());
}

TEST(Undiscounted, PolicyIterationRecoversFromACostThatNoDoubleHolds) {
  constexpr int length = 400;
  const Model model(corridor(length, "on_leave = 0\n[reward]\non_leave = -1"));
  const exact::Graph graph = exact::graph_of(model, 1, [](State) {
    ActionSet both(Action::left);
    both.insert(Action::right);
    return both;
  });
  exact::DeterministicPolicy left(graph.size());
  for (exact::ChoiceId id = 0; id < graph.choice_count(); ++id)
    if (graph.choices[id].action != Action::right) left[graph.choices[id].from] = id;
  const exact::Optimum best = exact::best_policy(graph, exact::Reals(graph.size(), exact::no_prize), left, 0, {});
  double crossing = 0;
  double total = 0;
  for (int gap = 0; gap < length; ++gap) total += crossing = (1 + 0.1 * crossing) / 0.9;
  EXPECT_NEAR(static_cast<double>(best.values[0]), -total, 1e-10);
}

TEST(Real, KeepsTheDigitsThatADoubleDrops) {
  using exact::Real;
  for (const double unit : {1.0, 0x1p200, 0x1p256, 0x1p-256, 0x1p900, 0x1p-900}) {
    const Real above = Real(unit) + unit * 0x1p-40;
    const Real below = 1 - 0x1p-40;
    EXPECT_EQ(static_cast<double>(above * below - unit), -unit * 0x1p-80) << unit;
    EXPECT_TRUE(above * below < unit && -(above * below) > -unit) << unit;
    EXPECT_LT(static_cast<double>(abs(Real(unit) / 7 * 7 - unit)), unit * 1e-30) << unit;
  }
}

TEST(Real, GoesBeyondTheRangeOfADoubleAndKnowsInfinity) {
  using exact::Real;
  const Real huge = Real(0x1p1000) * 0x1p1000 * 0x1p1000;
  EXPECT_EQ(static_cast<double>(huge), infinity);
  EXPECT_EQ(static_cast<double>(1 / huge), 0);
  EXPECT_EQ(static_cast<double>((huge + huge + 1) * (3 / huge)), 6);
  EXPECT_TRUE(std::ranges::is_sorted(exact::Reals{-infinity, -huge, -1, 0, 1 / huge, 1, huge, infinity}));
  EXPECT_TRUE(isfinite(huge) && huge < infinity && 1 / huge > 0);
  EXPECT_TRUE(huge - infinity == -infinity && huge * infinity == infinity && huge / infinity == 0);
  EXPECT_TRUE(isnan(Real(infinity) - infinity) && isnan(huge + std::nan("")));
  EXPECT_FALSE(huge < std::nan("") || huge >= std::nan(""));
}

TEST(Exact, GammaJustBelowOneKeepsATightBound) {
  World world = preset("sutton-barto-3.5");
  world.gamma = 1 - 1e-7;
  const Solution solution = solve_exactly(Model(world), nullptr);
  const double closed_form = -10 / std::expm1(5 * std::log1p(world.gamma - 1));
  EXPECT_NEAR(solution.values[1], closed_form, 1e-7);
  EXPECT_LT(solution.error_bound, 1e-12 * closed_form);
}

TEST(ChoosePolicy, EndsAsSoonAsTheTiesAllow) {
  // Every action ties. Along the top row slips are wasted on the edge, yet "right" is still the quickest.
  const Model model(world_of("...G", "gamma = 1\n[moves]\nslip = 0.4\n[cell.G]\nterminal = true\non_enter = 1"));
  const std::vector<Action> policy = choose_policy(model, solve_exactly(model, nullptr));
  for (State state = 0; state < 3; ++state) EXPECT_EQ(policy[state], Action::right);
}

TEST(Exact, TakesAWorldOfWalls) {
  World world;
  world.map = {1, 2, {wall_kind, wall_kind}};
  for (const double gamma : {0.5, 1.0}) EXPECT_EQ(values_at(world, gamma), (Values{0, 0}));
}

}  // namespace
}  // namespace gridsweep::testing
