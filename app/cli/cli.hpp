// gridsweep-cli as a function.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "core/model/solution.hpp"

namespace gridsweep {

/// Returns the exit status: 0, 2 for bad input, 130 when cancelled, or 1 for any other failure.
int run_cli(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
            const Monitor& monitor = {});

}  // namespace gridsweep
