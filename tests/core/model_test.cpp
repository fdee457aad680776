#include <gtest/gtest.h>

#include "core/model/backup.hpp"
#include "tests/support/random_world.hpp"

namespace gridsweep::testing {
namespace {

TEST(Model, OutcomesAreADistributionOverStates) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Model model(random_world(seed));
    for (const State state : model.states()) {
      for (const Action action : model.actions()) {
        double total = 0;
        Step(model, state).for_each_outcome(action, [&](const Outcome& outcome) {
          total += outcome.probability;
          EXPECT_GT(outcome.probability, 0);
          EXPECT_TRUE(outcome.next == episode_end || model.is_state(outcome.next));
        });
        EXPECT_NEAR(total, 1, 1e-14) << "seed " << seed;
      }
    }
  }
}

}  // namespace
}  // namespace gridsweep::testing
