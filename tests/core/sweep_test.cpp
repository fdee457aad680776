#include "core/fast/sweep.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "core/model/backup.hpp"
#include "tests/support/instruction_sets.hpp"
#include "tests/support/random_world.hpp"

namespace gridsweep::testing {
namespace {

/// Numbers that use every digit, so that adding them in another order shows, with zeros of both signs among them.
Values rough_values(const Model& model, unsigned seed) {
  std::mt19937 engine(seed);
  Values values(model.size());
  for (const State state : model.states())
    values[state] = (static_cast<double>(engine() % 2001) - 1000) / 77 * (seed % 5 == 0 ? 0 : 1);
  return values;
}

void expect_the_bits_of_backup(const World& world, unsigned seed) {
  const auto model = std::make_shared<const Model>(world);
  const SynchronousSweep sweep(model);
  const Policy some_policy = random_policy(*model, seed);
  const Values from = rough_values(*model, seed);
  for (const Policy* policy : {static_cast<const Policy*>(nullptr), &some_policy}) {
    Values expected(model->size());
    double largest_change = 0;
    for (const State state : model->states()) {
      expected[state] = backup(*model, state, from, policy);
      largest_change = std::max(largest_change, std::abs(expected[state] - from[state]));
    }
    on_each_instruction_set([&] {
      Values to = rough_values(*model, seed + 1);
      EXPECT_EQ(sweep(from, to, policy), largest_change);
      for (State state = 0; state < model->size(); ++state)
        ASSERT_EQ(std::bit_cast<std::uint64_t>(to[state]), std::bit_cast<std::uint64_t>(expected[state]))
            << "seed " << seed << ", state " << state << ": " << to[state] << " for " << expected[state];
    });
  }
}

TEST(SynchronousSweep, GivesTheBitsOfTheScalarBackup) {
  for (unsigned seed = 0; seed < 400; ++seed) expect_the_bits_of_backup(random_world(seed, 40), seed);
}

TEST(SynchronousSweep, GivesThemWithRewardsThatRoundAndWindOfAnyStrength) {
  for (unsigned seed = 400; seed < 600; ++seed) {
    World world = random_world(seed, 40);
    world.reward.on_leave = -0.04;
    world.reward.on_enter = 0.1;
    for (int& wind : world.moves.wind) wind *= static_cast<int>(seed % 30);
    if (seed % 2 == 0) world.kinds.resize(start_kind + 1);
    std::vector<KindId> map = world.map.entries();
    std::ranges::replace_if(map, [&](KindId kind) { return kind >= world.kinds.size(); }, floor_kind);
    world.map = {world.map.rows(), world.map.columns(), map};
    expect_the_bits_of_backup(world, seed);
  }
}

}  // namespace
}  // namespace gridsweep::testing
