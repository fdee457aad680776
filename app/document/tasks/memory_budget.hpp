// The memory that one picture, page or export may take. Each works out its need from the size of the map, and refuses
// before it begins.
#pragma once

#include <string_view>

#include "app/document/state/study.hpp"

namespace gridsweep {

inline constexpr double memory_budget = 4e9;

// Bytes per cell, rounded up from the peaks on maps of 1024×1024.
inline constexpr double bytes_to_solve = 40;
inline constexpr double bytes_to_choose_a_policy = 320;
/// A sparse factorisation, as for a route, or for γ near 1.
inline constexpr double bytes_to_solve_exactly = 1000;

/// Per cell, for one copy of the lane's solver or learner.
double bytes_of_run(const Lane& lane, const World& world);
/// Per cell, for every lane's true values and the copies of its run. A planner that `steps` keeps more of those.
double bytes_of_study(const Study& study, bool steps);
/// How many of so many jobs run at once, each with memory of its own.
double jobs_at_once(unsigned jobs);

/// Throws InputError if the work is over the budget, and says how large a map would do. `what` is as "a phase map".
void require_memory(std::string_view what, const World& world, double bytes_per_cell);

}  // namespace gridsweep
