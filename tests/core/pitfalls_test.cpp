// The places where other tools and students' own code most often go wrong.
#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::Pointwise;
using Source = PolicyChoice::Source;

constexpr double infinity = std::numeric_limits<double>::infinity();

Answer solved(World world, Settings settings = {}) {
  return answer_converged(problem_of(std::move(world), std::move(settings)), 1e-9);
}

World with_gamma(World world, double gamma) {
  world.gamma = gamma;
  return world;
}

Values top_row(const Answer& answer) {
  return {answer.values().begin(), answer.values().begin() + answer.problem->model->map().columns()};
}

TEST(Pitfall, GammaOneStops) {
  const Answer answer = solved(preset("russell-norvig"));
  EXPECT_EQ(answer.status, Status::converged);
  EXPECT_NEAR(answer.values()[8], 0.7053, 5e-5);
  EXPECT_LE(answer.error_bound, 1e-9);
}

TEST(Pitfall, GammaZeroTakesOneSweep) {
  const Answer answer = solved(with_gamma(preset("zhao"), 0));
  EXPECT_EQ(answer.sweeps, 1);
  EXPECT_EQ(answer.values()[17], 1);
  EXPECT_EQ(answer.values()[16], 1);
  EXPECT_EQ(answer.values()[0], 0);
}

TEST(Pitfall, ATerminalRewardIsPaidOnceAtTheStatedMoment) {
  EXPECT_NEAR(solved(with_gamma(preset("russell-norvig"), 0.9)).values()[8], 0.2965, 5e-5);
  World entering = with_gamma(preset("russell-norvig-4e"), 0.9);
  EXPECT_NEAR(solved(entering).values()[8], 0.3739, 5e-5);
  entering.reward = {.on_leave = -0.04};
  EXPECT_NEAR(solved(entering).values()[8], 0.3508, 5e-5);
}

TEST(Pitfall, InPlaceSweepsDifferOnlyOnTheWay) {
  const auto synchronous = problem_of(preset("sutton-barto-4.1"), evaluating({}));
  const auto in_place = problem_of(preset("sutton-barto-4.1"), evaluating({}, Order::row_major));
  EXPECT_THAT(top_row(answer_after(synchronous, 1)), ElementsAre(0, -1, -1, -1));
  EXPECT_THAT(top_row(answer_after(in_place, 1)), ElementsAre(0, -1, -1.25, -1.3125));
  for (const auto& problem : {synchronous, in_place})
    EXPECT_THAT(top_row(answer_converged(problem, 1e-9)), Pointwise(DoubleNear(1e-9), Values{0, -14, -20, -22}));
}

TEST(Pitfall, TiesDoNotMakePolicyIterationCycle) {
  const Answer answer = solved(preset("sutton-barto-4.1"), {.method = MethodId::policy_iteration});
  EXPECT_EQ(answer.note, "");
  EXPECT_LE(answer.sweeps, 3);
  EXPECT_THAT(top_row(answer), Pointwise(DoubleNear(1e-9), Values{0, -1, -2, -3}));
}

TEST(Pitfall, TheChosenPolicyArrivesWhereBumpingTies) {
  World lake = with_gamma(preset("frozen-lake"), 1);
  lake.moves.slip = 0;
  const Answer answer = solved(lake);
  const Model& model = *answer.problem->model;
  const std::vector<Action> policy = answer.policy();
  EXPECT_TRUE(answer.greedy(0).certain().contains(Action::up));
  for (const State state : model.states()) EXPECT_EQ(answer.values()[state], model.role(state) == Role::acts ? 1 : 0);
  State state = 0;
  for (int step = 0; step < 6; ++step) state = model.land(model.map().cell(state), policy[state], 0).next;
  EXPECT_EQ(state, 15);
}

TEST(Pitfall, APolicyThatNeverEndsIsFoundAtOnce) {
  const Answer answer = solved(preset("sutton-barto-4.1"), evaluating({Source::fixed, Action::up}));
  EXPECT_EQ(answer.status, Status::diverges);
  EXPECT_EQ(answer.sweeps, 0);
  for (State state = 0; state < 15; ++state)
    EXPECT_EQ(answer.values()[state], state % 4 == 0 ? state / -4.0 : -infinity);
}

TEST(Pitfall, APositiveStepRewardDiverges) {
  World world = preset("russell-norvig");
  world.reward.on_leave = 0.1;
  EXPECT_THAT(solved(world).values(), ElementsAre(infinity, infinity, infinity, 1, infinity, 0, infinity, -1, infinity,
                                                  infinity, infinity, infinity));
}

TEST(Pitfall, TheBestLoopDecidesDivergence) {
  World world = with_gamma(preset("karpathy"), 1);
  for (const double step : {-0.04, -0.1}) {
    world.reward.on_leave = step;
    const Answer answer = solved(world);
    EXPECT_EQ(answer.values()[0], step == -0.04 ? infinity : -infinity);
    // The shortest way to the prize is 16 steps.
    ASSERT_EQ(answer.truth->loops.size(), 1);
    EXPECT_NEAR(answer.truth->loops[0].gain, (1 + 16 * step) / 17, 1e-14);
  }
}

TEST(Pitfall, TheLimitOfTheSweepsNeedNotBeOptimal) {
  const World world = world_of("SG", "gamma = 1\n[cell.G]\nterminal = true\non_enter = 1\non_leave = -2");
  EXPECT_EQ(answer_after(problem_of(world), 50).values()[0], 1);
  const Answer answer = solved(world);
  EXPECT_EQ(answer.values()[0], 0);
  EXPECT_THAT(answer.note, ::testing::HasSubstr("get no nearer"));
}

TEST(Pitfall, OneSweepIsNotConvergence) {
  const World corridor = world_of("..+", "[moves]\nslip = 0.2\n[cell.'+']\nterminal = true\non_leave = 1");
  EXPECT_THAT(solved(corridor).values(), Pointwise(DoubleNear(5e-6), Values{0.77097, 0.87805, 1}));
}

TEST(Pitfall, ValuesSettleLongAfterThePolicy) {
  EXPECT_NEAR(solved(with_gamma(preset("sutton-barto-3.5"), 0.99)).values()[1], 10 / (1 - std::pow(0.99, 5)), 1e-9);
}

TEST(Pitfall, SlipIsTheTotal) {
  EXPECT_NEAR(solved(preset("frozen-lake")).values()[0], 0.54203, 5e-6);
}

TEST(Pitfall, AFiniteHorizonIsNotTheLimit) {
  const World lake = with_gamma(preset("frozen-lake"), 1);
  EXPECT_NEAR(answer_after(problem_of(lake), 100).values()[0], 0.74419, 5e-6);
  EXPECT_NEAR(solved(lake).values()[0], 14.0 / 17, 1e-9);
}

TEST(Pitfall, TheCliffIsNoTerminal) {
  EXPECT_NEAR(solved(preset("cliff")).values()[36], -13, 1e-9);
  EXPECT_NEAR(solved(preset("cliff-slippery")).values()[36], -64.709, 5e-4);
}

TEST(Pitfall, TheLastStepIsNotFree) {
  const Answer answer = solved(preset("sutton-barto-4.1"), evaluating({}));
  EXPECT_NEAR(answer.q(11)[Action::down], -1, 1e-9);
  EXPECT_NEAR(answer.q(7)[Action::down], -15, 1e-9);
}

TEST(Pitfall, ASlipIntoTheEdgeStaysPut) {
  Solver solver(problem_of(preset("cs188-book")));
  solver.watch(2);
  solver.run_to_sweep(3);
  const Backup& backup = solver.recording()->backup;
  EXPECT_NEAR(backup.value, 0.7848, 1e-15);
  const Term& into_the_edge = backup.terms[Action::right].at(1);
  EXPECT_EQ(into_the_edge.outcome.stopped_by, Obstacle::edge);
  EXPECT_NEAR(into_the_edge.next_value, 0.72, 1e-15);
}

TEST(Pitfall, ArrowsComeFromQAndNotFromTheBestNeighbour) {
  const Answer answer = solved(preset("russell-norvig"));
  EXPECT_NEAR(answer.values()[6], 0.6603, 5e-5);
  EXPECT_NEAR(answer.values()[9], 0.6553, 5e-5);
  EXPECT_EQ(answer.greedy(10).certain(), ActionSet(Action::left));
}

}  // namespace
}  // namespace gridsweep::testing
