#include "core/generate/generate.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "core/model/model.hpp"

namespace gridsweep::testing {
namespace {

constexpr std::array layouts = {Layout::maze, Layout::rooms, Layout::obstacles};

/// How many cells lie on a walk from the goal that avoids pits, and how many pairs of them touch.
std::pair<int, int> cells_and_joins(const Model& model) {
  std::vector<State> found = {model.size() - 1};
  std::vector<bool> seen(model.size());
  seen.back() = true;
  int touches = 0;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const Action action : model.actions()) {
      const Cell cell = model.map().cell(found[next]) + action_offsets[action];
      if (!model.map().contains(cell) || model.role(model.map().state(cell)) != Role::acts) continue;
      ++touches;
      if (!seen[model.map().state(cell)]) found.push_back(model.map().state(cell));
      seen[model.map().state(cell)] = true;
    }
  }
  return {static_cast<int>(found.size()), touches / 2};
}

TEST(Generate, EveryFloorReachesTheGoalAtAnySize) {
  for (const Layout layout : layouts) {
    for (const int rows : {1, 2, 3, 10, 41}) {
      for (const int columns : {1, 2, 7, 64}) {
        const Model model(generate_world(layout, rows, columns, rows + columns));
        SCOPED_TRACE(model.world().title);
        EXPECT_EQ(model.world().kind(model.size() - 1).name, "goal");
        EXPECT_TRUE(model.size() == 1 || model.map()[0] == start_kind);
        const auto floors = std::ranges::count_if(model.states(), [&](State s) { return model.role(s) == Role::acts; });
        EXPECT_EQ(cells_and_joins(model).first, floors + 1);
      }
    }
  }
}

TEST(Generate, MazesHaveLoops) {
  const auto [cells, joins] = cells_and_joins(Model(generate_world(Layout::maze, 41, 41, 1)));
  EXPECT_GT(joins, cells + 10);
}

TEST(Generate, TheSeedDecidesTheWorld) {
  for (const Layout layout : layouts) {
    EXPECT_EQ(generate_world(layout, 30, 40, 7), generate_world(layout, 30, 40, 7));
    EXPECT_NE(generate_world(layout, 30, 40, 7).map, generate_world(layout, 30, 40, 8).map);
  }
}

TEST(Generate, RefusesImpossibleSizes) {
  EXPECT_THROW(generate_world(Layout::maze, 0, 5, 1), std::invalid_argument);
  EXPECT_THROW(generate_world(Layout::rooms, 5, max_side + 1, 1), std::invalid_argument);
}

}  // namespace
}  // namespace gridsweep::testing
