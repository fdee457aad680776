#include "core/io/world_file.hpp"

#include <gtest/gtest.h>

#include "tests/support/random_world.hpp"

namespace gridsweep::testing {
namespace {

TEST(WorldFile, RandomWorldsRoundTrip) {
  for (unsigned seed = 0; seed < 500; ++seed) {
    const World world = random_world(seed);
    EXPECT_TRUE(parse_world(format_world(world), "w.toml") == world) << format_world(world);
  }
}

}  // namespace
}  // namespace gridsweep::testing
