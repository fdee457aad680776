// Shorthand for making and solving worlds in tests.
#pragma once

#include <string>

#include "core/solve/answer.hpp"

namespace gridsweep::testing {

std::string preset_text(const std::string& name);
World preset(const std::string& name);

/// A world file whose map is `rows`, with "/" between rows, followed by `rest`.
World world_of(std::string rows, const std::string& rest = "");

std::shared_ptr<const Problem> problem_of(World world, Settings settings = {});

Settings evaluating(PolicyChoice policy, Order order = Order::synchronous);

}  // namespace gridsweep::testing
