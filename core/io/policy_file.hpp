// A policy drawn as text, one row of arrows per row of the map:
//
//   >>>.        >  >   >  .
//   ^#^.   or   ^  #   ^  .      With spaces, the arrows of one cell share the chance,
//   ^<<<        ^> <<^ <  <      and a repeated arrow weighs more.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/model/policy.hpp"

namespace gridsweep {

using Policies = std::vector<std::shared_ptr<const Policy>>;

/// `name` is for messages. Throws InputError.
Policy parse_policy(std::string_view text, const Model& model, std::string_view name);

/// Text that reads back to the same chances, ε aside.
std::string format_policy(const Policy& policy, const Model& model);

}  // namespace gridsweep
