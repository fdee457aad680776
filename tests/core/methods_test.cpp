#include "core/solve/methods.hpp"

#include <gtest/gtest.h>

#include "core/solve/timeline.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

/// Every method in every order, and policy iteration with several lengths of evaluation.
std::vector<Settings> every_way(const World& world, unsigned seed) {
  const PolicyChoice policy{.source = PolicyChoice::Source::table,
                            .table = std::make_shared<const Policy>(random_policy(Model(world), seed))};
  std::vector<Settings> ways;
  for (const MethodInfo& method : methods) {
    for (unsigned order = 0; order < (method.sweeps ? order_names.size() : 1); ++order) {
      ways.push_back({method.id,
                      static_cast<Order>(order),
                      {seed % 3 * 2.0, seed % 2 == 0},
                      policy,
                      static_cast<int>((seed + order) % 4),
                      seed});
    }
  }
  return ways;
}

std::string label(unsigned seed, const Settings& settings) {
  return std::to_string(seed) + " " + std::string(info(settings.method).name) + " " +
         std::string(order_names[static_cast<std::size_t>(settings.order)]);
}

TEST(Methods, AllAgreeWithinTheirBounds) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const World world = random_world(seed);
    for (const Settings& settings : every_way(world, seed)) {
      SCOPED_TRACE(label(seed, settings));
      const Answer answer = answer_converged(problem_of(world, settings), 1e-7);
      ASSERT_TRUE(answer.solver) << answer.note;
      EXPECT_LE(answer.error_bound, 1e-7);
      // The residual bounds the error without the help of any other solver.
      const Model& model = *answer.problem->model;
      for (const State state : model.states())
        EXPECT_NEAR(backup(model, state, answer.values(), answer.problem->evaluated_policy()), answer.values()[state],
                    2 * answer.error_bound + 1e-12);
    }
  }
}

TEST(Methods, TheBoundAfterAFewSweepsIsTrue) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const auto problem = problem_of(random_world(seed));
    const Answer answer = answer_after(problem, seed % 12);
    EXPECT_LE(largest_distance(answer.values(), problem->true_values(1e-12).values), answer.error_bound) << seed;
  }
}

TEST(Methods, APolicysAdvantagesAverageToZero) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const World world = random_world(seed);
    Settings settings = every_way(world, seed).front();
    settings.method = MethodId::linear_solve;
    const Answer answer = answer_converged(problem_of(world, settings), 1e-9);
    const Model& model = *answer.problem->model;
    for (const State state : model.states()) {
      double mean = 0;
      for (const Action action : model.actions())
        mean += answer.problem->policy->probabilities(state, model.actions())[action] *
                (answer.q(state)[action] - answer.values()[state]);
      EXPECT_NEAR(mean, 0, 1e-10) << seed;
    }
  }
}

TEST(PolicyIteration, WithOneSweepIsValueIteration) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const World world = random_world(seed);
    const Settings once{
        .method = MethodId::policy_iteration, .policy = {PolicyChoice::Source::greedy}, .eval_sweeps = 1};
    EXPECT_LT(largest_distance(answer_after(problem_of(world, once), 7).values(),
                               answer_after(problem_of(world), 7).values()),
              1e-11)
        << seed;
  }
}

/// At γ = 1, with one cost for every step and another for ending. No reward is positive.
World with_costs(World world, double step_cost) {
  world.gamma = 1;
  world.reward = {.on_leave = -step_cost};
  // Against the wind, an episode can last longer than the backups below.
  world.moves.wind.clear();
  for (CellKind& kind : world.kinds) {
    kind.on_enter = kind.on_leave = std::nullopt;
    if (kind.terminal) kind.on_leave = -2;
  }
  return world;
}

/// Where no reward is positive, plain backups from 0 fall to V*. Values that never stop falling are −∞.
Values limit_of_backups(const Model& model, int most_sweeps) {
  const std::vector<State> states = model.states();
  Values values(model.size());
  Values before;
  for (int sweep = 0; sweep < most_sweeps && values != before; ++sweep) {
    before = values;
    for (const State state : states) values[state] = backup(model, state, before);
  }
  for (const State state : states)
    if (values[state] < before[state] - 1e-3) values[state] = -std::numeric_limits<double>::infinity();
  return values;
}

TEST(PolicyIteration, ReachesTheOptimumAtGammaOneFromAnyPolicy) {
  int improved_unaided = 0;
  int escapes = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const double step_cost = seed % 4 == 0 ? 0 : 1;
    const auto problem =
        problem_of(with_costs(random_world(seed, 4), step_cost),
                   {.method = MethodId::policy_iteration, .policy = {PolicyChoice::Source::fixed, Action::up}});
    Solver solver(problem);
    solver.finish_pass();
    const Values first = solver.values();
    bool escaped = false;
    while (solver.passes() < 60 && !solver.method().is_settled(solver.values(), 0)) {
      solver.finish_pass();
      escaped |= solver.method().round()->escaped;
    }
    ASSERT_LT(solver.passes(), 60);
    // Free steps can put off the end for long, but then no value falls for ever.
    const Values truth = limit_of_backups(*problem->model, step_cost > 0 ? 3000 : 1'000'000);
    for (const State state : problem->model->states()) EXPECT_LT(distance(solver.values()[state], truth[state]), 1e-7);

    // If every step costs and the first policy ends, improvement alone reaches V* (Bertsekas and Tsitsiklis, 1991).
    if (step_cost > 0 && is_finite(first)) {
      EXPECT_FALSE(escaped);
      improved_unaided += largest_distance(first, truth) > 0.1 ? 1 : 0;
    }
    escapes += escaped ? 1 : 0;
  }
  EXPECT_GT(improved_unaided, 10);
  EXPECT_GT(escapes, 20);
}

TEST(Timeline, RewindingEqualsAFreshRunBitForBit) {
  int recordings = 0;
  for (unsigned seed = 0; seed < 25; ++seed) {
    const World world = random_world(seed);
    for (const Settings& settings : every_way(world, seed)) {
      SCOPED_TRACE(label(seed, settings));
      const auto problem = problem_of(world, settings);
      const State watched = problem->model->states().back();
      Timeline timeline(problem);
      const std::int64_t length = timeline.pass_length();
      for (const std::int64_t position :
           {9 * length, 4 * length + length / 2, 5 * length, std::int64_t{1}, 8 * length, std::int64_t{0}}) {
        Solver fresh(problem);
        fresh.watch(watched);
        while (fresh.position() < position) fresh.advance(1);
        const Solver& rewound = timeline.seek(position, watched);
        ASSERT_EQ(rewound.values(), fresh.values());
        ASSERT_EQ(rewound.before(), fresh.before());
        ASSERT_EQ(rewound.largest_change(), fresh.largest_change());
        ASSERT_EQ(rewound.q(watched), fresh.q(watched));
        ASSERT_EQ(rewound.recording() != nullptr, fresh.recording() != nullptr);
        if (!fresh.recording()) continue;
        ++recordings;
        ASSERT_EQ(rewound.recording()->backup.q, fresh.recording()->backup.q);
      }
    }
  }
  EXPECT_GT(recordings, 500);
}

TEST(Timeline, ThinsOutUnderItsCapAndStillRewindsExactly) {
  const auto problem = problem_of(preset("frozen-lake-8x8"), {.order = Order::random});
  const std::size_t cap = 3 * Solver(problem).checkpoint_bytes();
  Timeline timeline(problem, cap);
  timeline.seek(3000 * timeline.pass_length());
  EXPECT_LE(timeline.bytes(), cap);
  EXPECT_GT(timeline.bytes(), cap / 2);
  Solver fresh(problem);
  fresh.advance(2100 * timeline.pass_length() + 5);
  EXPECT_EQ(timeline.seek(fresh.position()).values(), fresh.values());
}

TEST(Solver, RecordsTheVeryNumberThatItWrote) {
  int compared = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    const World world = random_world(seed);
    for (const Settings& settings : every_way(world, seed)) {
      Solver solver(problem_of(world, settings));
      const State watched = solver.problem().model->states().front();
      solver.watch(watched);
      solver.run_to_sweep(3);
      if (!solver.recording() || solver.phase() != Phase::sweep) continue;
      ++compared;
      EXPECT_EQ(solver.recording()->backup.value, solver.values()[watched]) << label(seed, settings);
    }
  }
  EXPECT_GT(compared, 200);
}

TEST(Convergence, MarksTheSweepFromWhichTheArrowsAreOptimal) {
  // The far corner is six steps from the goal. Its arrows are right once a neighbour five steps away stands out,
  // which takes six sweeps: until then, bumping ties with them.
  const auto problem = problem_of(preset("shortest-path"));
  const auto truth = std::make_shared<const Solution>(problem->true_values(1e-9));
  Convergence run(problem, truth, 1e-6, truth);
  while (!run.has_ended()) run.extend();
  EXPECT_EQ(run.history().optimal_from, 6);
  EXPECT_EQ(run.history().ending, Ending::converged);
}

}  // namespace
}  // namespace gridsweep::testing
