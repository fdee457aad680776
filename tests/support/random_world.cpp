#include "tests/support/random_world.hpp"

#include <algorithm>
#include <random>

namespace gridsweep::testing {
namespace {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int below(int limit) { return static_cast<int>(engine_() % limit); }
  bool one_in(int odds) { return below(odds) == 0; }
  double reward() { return (below(9) - 5) / 2.0; }
  double pick(std::initializer_list<double> choices) {
    return choices.begin()[below(static_cast<int>(choices.size()))];
  }

 private:
  std::mt19937 engine_;
};

Moves random_moves(Dice& dice, int columns) {
  Moves moves{.slip = dice.pick({0, 0, 0.2, 0.2, 0.5, 2.0 / 3, 1}), .diagonal = dice.one_in(5), .stay = dice.one_in(5)};
  if (dice.one_in(3)) moves.slip_to = {dice.pick({0, 1}), dice.pick({1, 2}), dice.pick({0, 1}), dice.pick({0, 1})};
  if (dice.one_in(4)) {
    for (int column = 0; column < columns; ++column) moves.wind.push_back(dice.below(4) - 1);
    moves.gusts = dice.one_in(2);
  }
  return moves;
}

Grid<double> random_extras(Dice& dice, int rows, int columns) {
  if (!dice.one_in(8)) return {};
  std::vector<double> extras(rows * columns);
  std::ranges::generate(extras, [&] { return dice.reward(); });
  return {rows, columns, extras};
}

}  // namespace

World random_world(unsigned seed, int longest_side) {
  Dice dice(seed);
  const int rows = 1 + dice.below(longest_side);
  const int columns = 1 + dice.below(longest_side);
  World world{.gamma = dice.pick({0, 0.5, 0.9, 0.9, 0.95, 0.99}), .moves = random_moves(dice, columns)};
  world.reward = {.on_leave = dice.pick({0, 0, -0.5, -1, 0.5}),
                  .on_enter = dice.pick({0, 0, 0, -1}),
                  .extra_on_leave = random_extras(dice, rows, columns),
                  .extra_on_enter = random_extras(dice, rows, columns)};
  if (dice.one_in(3)) world.reward.on_bump = dice.pick({-1, -2, 0});

  std::vector<KindId> map(rows * columns, floor_kind);
  std::vector<Cell> targets;
  for (int i = 0; i < 3; ++i) targets.push_back({dice.below(rows), dice.below(columns)});
  world.kinds.push_back({.symbol = "+", .terminal = true, .on_leave = dice.pick({1, 5})});
  world.kinds.push_back({.symbol = "-", .terminal = true, .on_enter = dice.reward()});
  if (dice.one_in(2)) world.kinds.push_back({.symbol = "r", .on_leave = dice.reward(), .on_enter = dice.reward()});
  if (dice.one_in(3)) {
    world.kinds.push_back(
        {.symbol = "j", .on_leave = dice.reward(), .jump = {targets.begin(), targets.begin() + 1 + dice.below(2)}});
  }
  if (dice.one_in(3)) world.kinds.push_back({.symbol = "c", .on_enter = dice.reward(), .redirect = targets[2]});

  const int rarity = 3 + dice.below(longest_side);
  for (KindId& kind : map) {
    if (dice.one_in(6))
      kind = wall_kind;
    else if (dice.one_in(rarity))
      kind = start_kind + dice.below(static_cast<int>(world.kinds.size()) - start_kind);
  }
  for (const Cell target : targets) map[target.row * columns + target.column] = floor_kind;
  world.map = {rows, columns, map};
  return world;
}

Policy random_policy(const Model& model, unsigned seed) {
  Dice dice(seed);
  Policy policy = Policy::uniform(model, {});
  for (Policy::Weights& weights : policy.weights)
    for (const Action action : model.actions()) weights[action] = dice.one_in(3) ? 1 + dice.below(3) : 0;
  policy.epsilon = dice.pick({0, 0, 0.1});
  return policy;
}

}  // namespace gridsweep::testing
