#include "app/document/tasks/memory_budget.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include <fmt/format.h>

#include "core/io/input_error.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {

double bytes_of_run(const Lane& lane, const World& world) {
  const double table = 8.0 * actions_of(world).size();
  if (lane.learning) {
    const LearnMethodInfo& method = info(lane.learning->method);
    return 8 + (method.keeps_q ? 2 * table : method.evaluates ? 24 : 16 + table);
  }
  const MethodId method = lane.settings.method;
  return 16 + (method == MethodId::q_iteration ? table : method == MethodId::policy_iteration ? 24 : 0);
}

double bytes_of_study(const Study& study, bool steps) {
  // The start of the run, the latest step, the picture and the chart each hold one.
  constexpr double copies_while_stepping = 4;
  constexpr double bytes_of_priorities = 400;
  // Lanes choose one after the other.
  const auto chooses = [](const Lane& lane) {
    return info(lane.settings.method).policy_use != PolicyUse::none &&
           lane.settings.policy.source == PolicyChoice::Source::optimal;
  };
  double bytes = std::ranges::any_of(study.lanes, chooses) ? bytes_to_choose_a_policy : 0;
  for (const Lane& lane : study.lanes) {
    bytes += bytes_to_solve + bytes_of_run(lane, study.world) * (steps || lane.learning ? copies_while_stepping : 1);
    if (!lane.learning && lane.settings.order == Order::prioritized) bytes += (steps ? 2 : 1) * bytes_of_priorities;
  }
  return bytes;
}

double jobs_at_once(unsigned jobs) {
  return std::clamp(std::thread::hardware_concurrency(), 1U, jobs);
}

void require_memory(std::string_view what, const World& world, double bytes_per_cell) {
  const double need = bytes_per_cell * world.map.size();
  if (need <= memory_budget) return;
  const auto side = static_cast<int>(std::sqrt(memory_budget / bytes_per_cell));
  throw InputError(
      fmt::format("{} would take about {} GB of memory on this map. The limit is {} GB, enough for {}×{} cells", what,
                  std::ceil(need / 1e9), memory_budget / 1e9, side, side));
}

}  // namespace gridsweep
