// A world and a method in sentences: all that is needed to do the sums by hand.
#pragma once

#include <string>
#include <vector>

#include "core/model/world.hpp"
#include "core/solve/settings.hpp"

namespace gridsweep {

/// Moves, rewards and special cells. Cells are named by their symbols on the map.
std::vector<std::string> rules_of(const World& world);

/// Throws InputError for a run that uses random numbers.
std::string task_of(const Settings& settings);

}  // namespace gridsweep
