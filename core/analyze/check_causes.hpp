// The usual reasons why someone's values differ from a world's, each as a change that can be tried.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/convention.hpp"
#include "core/model/parameter.hpp"
#include "core/solve/settings.hpp"

namespace gridsweep {

/// All that decides a table of values.
struct Scenario {
  World world;
  Settings settings;
  /// V_k of this sweep, or else the true values.
  std::optional<std::int64_t> sweep;

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

struct Cause {
  /// Where two changes are combined, they are made in this order.
  enum class Kind : std::uint8_t {
    convention,
    terminal,
    policy,
    step_reward,
    slip,
    gamma,
    sweep,
    order,
    flip,
    printing
  };

  Kind kind;
  /// A clause, such as "γ is 0.9, not 1".
  std::string text;
};

inline constexpr std::array<std::string_view, 10> cause_names = {
    "reward-convention", "terminal-reward", "policy", "step-reward", "slip", "gamma", "sweep", "order", "flip",
    "printing"};

struct Change {
  Cause cause;
  Scenario result;
};

/// The changes that courses and students are known to make to a scenario like this one.
std::vector<Change> usual_changes(const Scenario& scenario);

/// The numbers that may simply be different: γ, the slip and the step reward.
std::vector<Parameter> free_parameters(const World& world);

Change with_parameter(const Scenario& scenario, const Parameter& parameter, double value);

}  // namespace gridsweep
