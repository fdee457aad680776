#include "tests/support/random_world.hpp"

#include <algorithm>
#include <random>

namespace gridsweep::testing {
namespace {

class Rng {
 public:
  explicit Rng(unsigned seed) : engine_(seed) {}

  int below(int limit) { return static_cast<int>(engine_() % limit); }
  bool one_in(int odds) { return below(odds) == 0; }
  double reward() { return (below(9) - 5) / 2.0; }
  double pick(std::initializer_list<double> choices) {
    return choices.begin()[below(static_cast<int>(choices.size()))];
  }

 private:
  std::mt19937 engine_;
};

Moves random_moves(Rng& rng, int columns) {
  Moves moves{.slip = rng.pick({0, 0, 0.2, 0.2, 0.5, 2.0 / 3, 1}), .diagonal = rng.one_in(5), .stay = rng.one_in(5)};
  if (rng.one_in(3)) moves.slip_to = {rng.pick({0, 1}), rng.pick({1, 2}), rng.pick({0, 1}), rng.pick({0, 1})};
  if (rng.one_in(4)) {
    for (int column = 0; column < columns; ++column) moves.wind.push_back(rng.below(4) - 1);
    moves.gusts = rng.one_in(2);
  }
  return moves;
}

Grid<double> random_extras(Rng& rng, int rows, int columns) {
  if (!rng.one_in(8)) return {};
  std::vector<double> extras(rows * columns);
  std::ranges::generate(extras, [&] { return rng.reward(); });
  return {rows, columns, extras};
}

}  // namespace

World random_world(unsigned seed, int longest_side) {
  Rng rng(seed);
  const int rows = 1 + rng.below(longest_side);
  const int columns = 1 + rng.below(longest_side);
  World world{.gamma = rng.pick({0, 0.5, 0.9, 0.9, 0.95, 0.99}), .moves = random_moves(rng, columns)};
  world.reward = {.on_leave = rng.pick({0, 0, -0.5, -1, 0.5}),
                  .on_enter = rng.pick({0, 0, 0, -1}),
                  .extra_on_leave = random_extras(rng, rows, columns),
                  .extra_on_enter = random_extras(rng, rows, columns)};
  if (rng.one_in(3)) world.reward.on_bump = rng.pick({-1, -2, 0});

  std::vector<KindId> map(rows * columns, floor_kind);
  std::vector<Cell> targets;
  for (int i = 0; i < 3; ++i) targets.push_back({rng.below(rows), rng.below(columns)});
  world.kinds.push_back({.symbol = "+", .terminal = true, .on_leave = rng.pick({1, 5})});
  world.kinds.push_back({.symbol = "-", .terminal = true, .on_enter = rng.reward()});
  if (rng.one_in(2)) world.kinds.push_back({.symbol = "r", .on_leave = rng.reward(), .on_enter = rng.reward()});
  if (rng.one_in(3)) {
    world.kinds.push_back(
        {.symbol = "j", .on_leave = rng.reward(), .jump = {targets.begin(), targets.begin() + 1 + rng.below(2)}});
  }
  if (rng.one_in(3)) world.kinds.push_back({.symbol = "c", .on_enter = rng.reward(), .redirect = targets[2]});

  const int rarity = 3 + rng.below(longest_side);
  for (KindId& kind : map) {
    if (rng.one_in(6))
      kind = wall_kind;
    else if (rng.one_in(rarity))
      kind = start_kind + rng.below(static_cast<int>(world.kinds.size()) - start_kind);
  }
  for (const Cell target : targets) map[target.row * columns + target.column] = floor_kind;
  world.map = {rows, columns, map};
  return world;
}

Policy random_policy(const Model& model, unsigned seed) {
  Rng rng(seed);
  Policy policy = Policy::uniform(model, {});
  for (Policy::Weights& weights : policy.weights)
    for (const Action action : model.actions()) weights[action] = rng.one_in(3) ? 1 + rng.below(3) : 0;
  policy.epsilon = rng.pick({0, 0, 0.1});
  return policy;
}

}  // namespace gridsweep::testing
