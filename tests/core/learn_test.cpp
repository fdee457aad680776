// Sampling against the exact values, and against Sutton and Barto's examples.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <gmock/gmock.h>

#include "core/exact/exact.hpp"
#include "core/learn/curves.hpp"
#include "core/learn/gradient.hpp"
#include "core/learn/learn_timeline.hpp"
#include "core/learn/softmax.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

std::shared_ptr<const LearnProblem> learning(World world, LearnSettings settings) {
  return std::make_shared<const LearnProblem>(std::move(world), std::move(settings));
}

Learner trained(World world, LearnSettings settings, std::int64_t episodes) {
  Learner learner(learning(std::move(world), std::move(settings)));
  learner.run_to_episode(episodes);
  return learner;
}

Values truth_of(const LearnProblem& problem) {
  return solve_exactly(problem.model(), problem.planning.evaluated_policy()).values;
}

/// Without the last step, which leaves the terminal cell.
std::int64_t greedy_moves(const Learner& learner) {
  Episode episode(learner.problem().environment, {.max_steps = 100});
  while (!episode.is_over()) episode.take(learner.greedy(episode.state()).first());
  return std::ssize(episode.steps()) - 1;
}

LearnSettings as_in_the_book(LearnMethod method) {
  return {.method = method, .alpha = 0.5, .alpha_decays = false, .epsilon = 0.1};
}

TEST(Rollouts, MeansAgreeWithTheLinearSolveWithinTheirStandardError) {
  Tally scores;
  for (unsigned seed = 0; seed < 60; ++seed) {
    const auto model = std::make_shared<const Model>(random_world(seed));
    const Environment environment(model);
    const Policy policy = random_policy(*model, seed);
    Rollouts rollouts;
    roll_out(environment, policy, {.seed = seed}, 400, rollouts);
    const double miss = rollouts.tally.mean - environment.start_value(solve_exactly(*model, &policy).values);
    EXPECT_LE(std::abs(miss), 4 * rollouts.tally.standard_error() + 1e-5) << seed;
    if (rollouts.tally.standard_error() > 1e-4) scores.add(miss / rollouts.tally.standard_error());
  }
  EXPECT_NEAR(scores.variance(), 1, 0.5);
}

TEST(Rollouts, OneEpisodeIsOneOfTheMany) {
  const auto problem = learning(preset("cs188-book"), {.method = LearnMethod::td});
  Rollouts rollouts;
  roll_out(*problem->environment, *problem->planning.policy, {.seed = 7}, 5, rollouts);
  Episode episode(problem->environment, {.seed = 7}, 4);
  episode.finish(*problem->planning.policy);
  EXPECT_EQ(episode.total(), rollouts.returns[4]);
  EXPECT_NEAR(std::abs(episode.total()), std::pow(0.9, episode.steps().size() - 1), 1e-12);
  EXPECT_EQ(running_tallies(rollouts.returns).back().mean, rollouts.tally.mean);
}

TEST(Rollouts, EndlessEpisodesAreCutOffAndCounted) {
  const auto model = std::make_shared<const Model>(preset("sutton-barto-4.1"));
  Rollouts rollouts;
  roll_out(Environment(model), Policy::uniform(*model, ActionSet(Action::up)), {.start = 1, .max_steps = 50}, 3,
           rollouts);
  EXPECT_EQ(rollouts.cut_off, 3);
  EXPECT_EQ(rollouts.tally.mean, -50);
  EXPECT_EQ(rollouts.visits[1], 150);
  EXPECT_THAT(histogram_of(rollouts.returns, 10).counts, ::testing::ElementsAre(3));
  EXPECT_THAT(histogram_of(Values{0, 1, 3, 4}, 2).counts, ::testing::ElementsAre(2, 2));
}

TEST(Rollouts, AWorldTooLargeForATableDrawsTheSame) {
  World world = preset("windy-gusts");
  const Environment small(std::make_shared<const Model>(world));
  std::vector<KindId> map = world.map.entries();
  map.resize(300'000, wall_kind);
  world.map = {30'000, 10, map};
  const Environment large(std::make_shared<const Model>(world));
  for (int seed = 0; seed < 200; ++seed) {
    Rng first(seed);
    Rng second(seed);
    EXPECT_TRUE(small.draw(seed % 50, Action::right, first) == large.draw(seed % 50, Action::right, second));
  }
}

TEST(Learners, EvaluationApproachesThePolicysValues) {
  for (const LearnMethod method : {LearnMethod::td, LearnMethod::monte_carlo}) {
    const auto problem = learning(preset("sutton-barto-4.1"), {.method = method});
    const Values truth = truth_of(*problem);
    Learner learner(problem);
    EXPECT_NEAR(error_of(learner, truth).largest, 22, 1e-9);
    learner.run_to_episode(50'000);
    EXPECT_LT(error_of(learner, truth).largest, 0.6);
  }
}

TEST(Learners, QLearningApproachesTheOptimalQ) {
  const Learner learner = trained(preset("russell-norvig"), {.epsilon = 0.5}, 400'000);
  const Model& model = learner.problem().model();
  const Values truth = truth_of(learner.problem());
  for (const State state : model.states())
    for (const Action action : model.actions())
      EXPECT_NEAR(learner.q(state)[action], q_values(model, state, truth)[action], 0.12);
}

TEST(Learners, BothSarsasApproachTheValuesOfTheirOwnBehaviour) {
  for (const LearnMethod method : {LearnMethod::sarsa, LearnMethod::expected_sarsa}) {
    const Learner learner = trained(preset("cs188-book"), {.method = method, .epsilon = 0.4}, 50'000);
    const Policy behaviour = learner.behaviour();
    const Model& model = learner.problem().model();
    const State start = learner.problem().environment->starts()[0];
    EXPECT_NEAR(learner.q(start)[Action::up],
                q_values(model, start, solve_exactly(model, &behaviour).values)[Action::up], 0.02);
  }
}

// Example 6.6
TEST(Learners, OnTheCliffQLearningTakesTheEdgeAndSarsaEarnsMore) {
  EXPECT_EQ(greedy_moves(trained(preset("cliff"), as_in_the_book(LearnMethod::q_learning), 500)), 13);
  const auto late_return = [](LearnMethod method) {
    const std::vector<Tally> curve = return_curve(learning(preset("cliff"), as_in_the_book(method)), 500, 20);
    Tally late;
    for (const Tally& episode : std::span(curve).last(300)) late.add(episode.mean);
    return late.mean;
  };
  EXPECT_GT(late_return(LearnMethod::sarsa), late_return(LearnMethod::q_learning) + 15);
}

// Example 6.5
TEST(Learners, SarsaNearsTheFifteenStepsOfTheWindyWorld) {
  const Learner learner = trained(preset("windy"), as_in_the_book(LearnMethod::sarsa), 500);
  EXPECT_EQ(std::ranges::max(learner.returns()), -15);
  EXPECT_GT(std::accumulate(learner.returns().end() - 100, learner.returns().end(), 0.0) / 100, -23);
}

TEST(Learners, ActorCriticFindsANearlyOptimalPolicy) {
  const Learner learner = trained(preset("russell-norvig"), {.method = LearnMethod::actor_critic}, 20'000);
  const Policy behaviour = learner.behaviour();
  const Values values = solve_exactly(learner.problem().model(), &behaviour).values;
  EXPECT_NEAR(learner.problem().environment->start_value(values), 0.7053, 0.03);
  for (const double x : {0.0, -0.3, -1.0, -17.5, -600.0}) EXPECT_NEAR(portable_exp(x) / std::exp(x), 1, 1e-9);
}

TEST(Learners, TheRecordShowsTheArithmetic) {
  // S pays −1 on the way to an exit of 10. After one episode V is −0.5 and 5.
  Learner learner(
      learning(world_of("S+", "[reward]\non_leave = -1\n[cell.'+']\nterminal = true\non_leave = 10"),
               {.method = LearnMethod::td, .alpha_decays = false, .policy = {PolicyChoice::Source::fixed}}));
  learner.advance(3);
  const Update update = learner.latest_update().value_or(Update{});
  EXPECT_EQ(learner.agent(), 1);
  EXPECT_EQ(update.next_value, 5);
  EXPECT_EQ(update.target, 3.5);
  EXPECT_EQ(update.error, 4);
  EXPECT_EQ(update.new_value, 1.5);
  EXPECT_THAT(learner.returns(), ::testing::ElementsAre(8));
}

TEST(Learners, RewindingEqualsAFreshRunUnderTheCap) {
  for (const LearnMethodInfo& method : learn_methods) {
    const auto problem =
        learning(preset("windy-gusts"), {.method = method.id, .epsilon_decays = true, .max_steps = 300});
    constexpr std::size_t cap = 150'000;
    LearnTimeline timeline(problem, cap);
    timeline.seek(600'000);
    EXPECT_LE(timeline.bytes(), cap);
    Learner fresh(problem);
    fresh.advance(270'001);
    EXPECT_EQ(timeline.seek(270'001).values(), fresh.values());
    fresh.run_to_episode(fresh.episodes() + 1);
    timeline.seek(fresh.position() + 1);
    EXPECT_EQ(timeline.seek_episode(fresh.episodes()).position(), fresh.position());
    EXPECT_EQ(timeline.seek_episode(fresh.episodes()).returns(), fresh.returns());
  }
}

TEST(Learners, TheAverageIsThatOfItsRunsInOrder) {
  const auto problem = learning(preset("cliff"), {});
  Tally expected;
  for (int run = 0; run < 130; ++run) {
    Learner learner(problem, run);
    learner.run_to_episode(3);
    expected.add(learner.returns()[2]);
  }
  EXPECT_EQ(return_curve(problem, 3, 130)[2].squares, expected.squares);
  EXPECT_THROW(return_curve(problem, 3, 130, {.cancelled = [] { return true; }}), Cancelled);
}

TEST(Learners, TakeAnyWorld) {
  for (const LearnMethodInfo& method : learn_methods) {
    EXPECT_EQ(trained(World{.map = {1, 1, {wall_kind}}}, {.method = method.id}, 5).position(), 0);
    const Learner learner = trained(world_of(".", "gamma = 0\n[reward]\non_leave = 1e12"), {.method = method.id}, 5);
    EXPECT_EQ(learner.episodes_cut_off(), 5);
    // At γ = 0, 500 updates leave 6 / (502 × 503) of the first error.
    EXPECT_NEAR(learner.value(0) / 1e12, 1, 1e-4);
  }
}

GradientVariance variance_under_chance(World world) {
  const auto problem = learning(std::move(world), {.method = LearnMethod::td});
  return gradient_variance(*problem->environment, *problem->planning.policy, truth_of(*problem), {}, 4000).back();
}

TEST(Gradient, TheAdvantageHasTheLowerVariance) {
  const GradientVariance variance = variance_under_chance(preset("sutton-barto-4.1"));
  EXPECT_LT(variance.with_baseline, variance.raw_return / 1.5);
  EXPECT_LT(variance.advantage, variance.raw_return / 10);
}

TEST(Gradient, MatchesTheClosedFormForOneChoice) {
  // Every action earns 2, and its score has a squared length of ¾.
  const GradientVariance variance =
      variance_under_chance(world_of("#G#/GSG/#G#", "[cell.G]\nterminal = true\non_enter = 2"));
  EXPECT_NEAR(variance.raw_return, 3, 0.01);
  EXPECT_NEAR(variance.advantage, 0, 1e-20);
}

double start_value_of(const Learner& learner) {
  return learner.problem().environment->start_value(learner.values());
}

TEST(Learners, TheUsualStepSizeOutlastsLongEpisodes) {
  // The random walk takes thousands of steps to end. The mean return of 1,500 episodes is itself off by about 3%.
  for (const char* name : {"cliff", "windy-gusts", "shortest-path", "russell-norvig"}) {
    const Learner learner = trained(preset(name), {.method = LearnMethod::td}, 1500);
    const double truth = learner.problem().environment->start_value(truth_of(learner.problem()));
    EXPECT_NEAR(start_value_of(learner) / truth, 1, 0.1) << name;
  }
}

TEST(Learners, TheUsualStepSizeAlsoSettlesBesideTheGoal) {
  // The last update of each episode is here, and takes the value towards −1.
  constexpr State above_the_goal = 35;
  const Learner learner = trained(preset("cliff"), {.method = LearnMethod::td}, 5000);
  EXPECT_NEAR(learner.value(above_the_goal) / truth_of(learner.problem())[above_the_goal], 1, 0.2);
}

TEST(Learners, AGivenStepSizeDecaysByItsUpdatesAlone) {
  Learner learner(learning(world_of("."), {.method = LearnMethod::td, .alpha = 0.8, .is_adaptive = false}));
  learner.advance(151);
  // 0.8 / (1 + 150 / 10)^¾
  EXPECT_DOUBLE_EQ(learner.latest_update().value_or(Update{}).alpha, 0.1);
}

TEST(Learners, TheUsualActorLearnsAlikeWhateverTheScaleOfTheRewards) {
  const auto learned = [](const std::string& reward) {
    const World world = world_of("S../..G", "[cell.G]\nterminal = true\non_leave = " + reward);
    return start_value_of(trained(world, {.method = LearnMethod::actor_critic}, 2000));
  };
  EXPECT_NEAR(learned("1"), std::pow(0.9, 3), 0.01);
  EXPECT_EQ(learned("1024"), 1024 * learned("1"));
  EXPECT_EQ(learned("'1/1024'"), learned("1") / 1024);
}

}  // namespace
}  // namespace gridsweep::testing
