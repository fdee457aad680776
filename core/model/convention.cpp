#include "core/model/convention.hpp"

namespace gridsweep {
namespace {

/// Moves the extras to one moment. A world that has them at both already says when each is paid.
void move_extras(Rewards& reward, bool to_leaving) {
  Grid<double>& to = to_leaving ? reward.extra_on_leave : reward.extra_on_enter;
  if (to.empty()) std::swap(reward.extra_on_leave, reward.extra_on_enter);
}

}  // namespace

World paying(World world, Pay pay) {
  const double step = world.reward.on_leave + world.reward.on_enter;
  const double step_on_enter = pay == Pay::on_entering ? step : 0;
  for (CellKind& kind : world.kinds) {
    if ((!kind.on_leave && !kind.on_enter) || !kind.jump.empty()) continue;
    if (kind.redirect) {
      // Such a cell is never left, so its reward stays on entering.
      if (pay == Pay::on_leaving && kind.on_enter) *kind.on_enter -= world.reward.on_enter;
      continue;
    }
    const double reward = own_reward(kind);
    kind.on_leave = kind.on_enter = std::nullopt;
    (pay == Pay::on_leaving ? kind.on_leave : kind.on_enter) = reward;
  }
  world.reward.on_enter = step_on_enter;
  world.reward.on_leave = step - step_on_enter;
  move_extras(world.reward, pay == Pay::on_leaving);
  return world;
}

std::optional<Pay> reward_of(const World& world) {
  for (const Pay pay : {Pay::on_leaving, Pay::on_entering, Pay::on_entering_plus_step})
    if (paying(world, pay) == world) return pay;
  return {};
}

double own_reward(const CellKind& kind) {
  return kind.on_leave.value_or(0) + kind.on_enter.value_or(0);
}

bool rewards_entering(const World& world, const CellKind& kind) {
  if (kind.on_enter || kind.on_leave) return !kind.on_leave;
  return kind.redirect || (kind.jump.empty() && reward_of(world).value_or(Pay::on_leaving) != Pay::on_leaving);
}

}  // namespace gridsweep
