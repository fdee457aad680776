// A policy as text, one row of arrows, letters, words or numbers per row of the map:
//
//   >>>.        >  >   >  .
//   ^#^.   or   ^  #   ^  .      With spaces, the arrows of one cell share the probability,
//   ^<<<        ^> <<^ <  <      and a repeated arrow weighs more.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/model/policy.hpp"

namespace gridsweep {

using Policies = std::vector<std::shared_ptr<const Policy>>;

/// The action that a word, a letter or an arrow stands for, in any letter case: "up", "north", "U", "N", "^".
std::optional<Action> action_named(std::string_view word);

/// `name` is for messages. `numbered` are the actions that 0, 1, 2, … stand for. Throws InputError.
Policy parse_policy(std::string_view text, const Model& model, std::string_view name,
                    std::span<const Action> numbered = {});

/// Text that reads back to the same probabilities, ε aside.
std::string format_policy(const Policy& policy, const Model& model);

}  // namespace gridsweep
