// The phase map and the routes that label it.
#include "core/analyze/phase_map.hpp"

#include <gmock/gmock.h>

#include "core/analyze/absorption.hpp"
#include "core/analyze/response.hpp"
#include "core/exact/exact.hpp"
#include "tests/core/even_samples.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using Field = Parameter::Field;

TEST(PhaseMap, TellsTheFourRoutesOfTheDiscountGridApart) {
  const PhaseMap map =
      phase_map(preset("cs188-discount"), {{Field::gamma}, {0.2, 0.3, 0.9}}, {{Field::slip}, {0, 0.2}});
  EXPECT_EQ(map.routes[map.at(0, 0).route], "near exit, by the cliff");
  EXPECT_EQ(map.routes[map.at(1, 1).route], "near exit, around the cliff");
  EXPECT_EQ(map.routes[map.at(2, 0).route], "far exit, by the cliff");
  EXPECT_EQ(map.routes[map.at(2, 1).route], "far exit, around the cliff");
}

TEST(PhaseMap, AGoodLifeNeverEnds) {
  const PhaseMap map = phase_map(preset("cs188-discount"), {{Field::slip}, {0}}, {{Field::on_leave}, {5}});
  EXPECT_EQ(map.routes[map.at(0, 0).route], "never ends");
  EXPECT_NEAR(map.at(0, 0).value, 5 / (1 - 0.9), 1e-9);
}

TEST(PhaseMap, AnInfiniteValueIsEarnedByNeverEnding) {
  const PhaseMap map = phase_map(preset("russell-norvig"), {{Field::slip}, {0.2}}, {{Field::on_leave}, {0.1}});
  EXPECT_EQ(map.routes[map.at(0, 0).route], "never ends");
}

TEST(PhaseMap, RefinesToTheExactValuesOfEveryPixel) {
  const PhaseAxis x{{Field::gamma}, even_samples(0, 1, 13)};
  const PhaseAxis y{{Field::on_leave}, even_samples(-1, 1, 5)};
  for (unsigned seed = 0; seed < 20; ++seed) {
    const World world = random_world(seed);
    std::vector<int> sides;
    const PhaseMap map =
        phase_map(world, x, y, {.picture = [&](const PhaseMap& coarse) { sides.push_back(coarse.coarseness); }});
    EXPECT_THAT(sides, ::testing::ElementsAre(4, 2));
    for (int row = 0; row < map.height; ++row) {
      for (int column = 0; column < map.width; ++column) {
        const Model model(x.parameter.with(y.parameter.with(world, y.samples[row]), x.samples[column]));
        ASSERT_THAT(map.at(column, row).value,
                    ::testing::NanSensitiveDoubleNear(solve_exactly(model, nullptr).values[map.start], 1e-8));
      }
    }
  }
}

TEST(PhaseMap, CanBeCancelledAndTakesAWorldOfWalls) {
  const PhaseAxis x{{Field::gamma}, even_samples(0, 1, 16)};
  const PhaseAxis y{{Field::slip}, even_samples(0, 1, 16)};
  bool seen = false;
  EXPECT_THROW(phase_map(preset("cliff"), x, y, {.picture = [&](const PhaseMap&) { seen = true; }},
                         {.cancelled = [&] { return seen; }}),
               Cancelled);
  EXPECT_TRUE(phase_map(World{.map = {1, 2, {wall_kind, wall_kind}}}, x, y).pixels.empty());
}

TEST(Absorption, MatchesTheGamblersRuin) {
  const Model model(world_of("a....b", "[cell.a]\nterminal = true\n[cell.b]\nterminal = true"));
  ActionSet either(Action::left);
  either.insert(Action::right);
  const Absorption absorption = absorption_of(model, std::vector(6, either), 2);
  EXPECT_NEAR(absorption.ends_at[model.map()[5]], 2.0 / 5, 1e-12);
  EXPECT_NEAR(absorption.steps, 2 * 3, 1e-12);
  EXPECT_THAT(absorption.path, ::testing::ElementsAre(2, 1, 0));
}

}  // namespace
}  // namespace gridsweep::testing
