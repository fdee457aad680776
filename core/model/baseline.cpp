#include "core/model/baseline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace gridsweep {
namespace {

/// Takes `step` off the reward of every step, and multiplies what is left by `factor`. A terminal cell, where the
/// steps stop, loses `ending` in place of them.
World shifted(World world, StepReward step, double factor, double ending) {
  for (CellKind& kind : world.kinds) {
    if (kind.terminal)
      kind.on_leave = factor * (world.on_leave(kind) + step.extra_on_leave) - ending;
    else if (!kind.jump.empty())
      kind.on_leave = factor * (world.on_leave(kind) - step.on_leave - step.entering());
    else if (kind.on_leave)
      kind.on_leave = factor * (*kind.on_leave - step.on_leave);
    if (kind.on_enter) kind.on_enter = factor * (*kind.on_enter - step.on_enter);
  }
  Rewards& reward = world.reward;
  reward.on_leave = factor * (reward.on_leave - step.on_leave);
  reward.on_enter = factor * (reward.on_enter - step.on_enter);
  if (reward.on_bump) reward.on_bump = factor * (*reward.on_bump - step.entering());
  const auto shift = [&](Grid<double>& table, double usual) {
    if (table.empty()) return;
    std::vector<double> amounts = table.entries();
    for (double& amount : amounts) amount = factor * (amount - usual);
    table = {table.rows(), table.columns(), std::move(amounts)};
  };
  shift(reward.extra_on_leave, step.extra_on_leave);
  shift(reward.extra_on_enter, step.extra_on_enter);
  return world;
}

/// Whether every way into a terminal cell is rewarded with its kind's `on_enter` and `on_leave`, and nothing else.
bool has_plain_terminals(const World& world) {
  const auto is_terminal = [&](Cell cell) { return world.kinds[world.map[cell]].terminal; };
  return world.reward.extra_on_leave.empty() && world.reward.extra_on_enter.empty() &&
         std::ranges::none_of(world.kinds, [&](const CellKind& kind) {
           return std::ranges::any_of(kind.jump, is_terminal) || (kind.redirect && is_terminal(*kind.redirect));
         });
}

}  // namespace

StepReward usual_step_reward(const Model& model) {
  const World& world = model.world();
  const auto extra = [](const Grid<double>& table, State state) { return table.empty() ? 0 : table[state]; };
  std::vector<StepReward> sample;
  for (std::int64_t draw = 0; draw < 64; ++draw) {
    const auto state = static_cast<State>(draw * 2'654'435'761 % model.size());
    if (model.role(state) == Role::acts)
      sample.push_back({world.on_leave(world.kind(state)), world.on_enter(world.kind(state)),
                        extra(world.reward.extra_on_leave, state), extra(world.reward.extra_on_enter, state)});
  }
  if (sample.empty()) return {world.reward.on_leave, world.reward.on_enter};
  std::ranges::stable_sort(sample, {}, &StepReward::total);
  return sample[sample.size() / 2];
}

World measured_from(StepReward step, World world, double unit) {
  World measured = shifted(world, step, unit * (1 - world.gamma), unit * step.total());
  // A pit of −1 is worth exactly as much as −0.1 a step at γ = 0.9. Rounding must not make it a prize.
  for (std::size_t id = 0; id < world.kinds.size(); ++id) {
    CellKind& kind = measured.kinds[id];
    if (!kind.terminal) continue;
    const double size = std::abs(world.on_leave(world.kinds[id])) + std::abs(world.on_enter(world.kinds[id])) +
                        std::abs(step.on_leave) + std::abs(step.on_enter);
    const double arrival = measured.on_enter(kind) + world.gamma * measured.on_leave(kind);
    const bool cancels = std::abs(arrival) <= 2 * std::numeric_limits<double>::epsilon() * world.gamma * unit * size;
    if (cancels && world.gamma > 0 && world.gamma < 1 && has_plain_terminals(world)) kind.on_leave = kind.on_enter = 0;
  }
  return measured;
}

World scaled_by(double unit, World world) {
  return shifted(std::move(world), {}, unit, 0);
}

}  // namespace gridsweep
