// The usual reasons why someone's values differ from a world's, each as a change that can be tried.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/convention.hpp"
#include "core/model/parameter.hpp"
#include "core/solve/settings.hpp"

namespace gridsweep {

/// The actions that a cell offers.
enum class Offered : std::uint8_t { all, not_into_edge, not_into_edge_or_wall };

/// How other people's sweeps may differ from ours, beyond what `Settings` can say.
struct SweepRules {
  /// V₀ has each terminal at its reward.
  bool starts_at_terminal_rewards = false;
  Offered offered = Offered::all;
  /// Each value is rounded to so many decimals before it is used, as on paper.
  std::optional<int> decimals;

  friend bool operator==(const SweepRules&, const SweepRules&) = default;
};

/// All that decides a table of values.
struct Scenario {
  World world;
  Settings settings;
  /// V_k of this sweep, or else the true values.
  std::optional<std::int64_t> sweep;
  SweepRules rules;

  bool evaluates() const;

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

struct Cause {
  /// Where two changes are combined, they are made in this order.
  enum class Kind : std::uint8_t {
    convention,
    terminal,
    policy,
    actions,
    step_reward,
    slip,
    gamma,
    start,
    rounding,
    sweep,
    threshold,
    order,
    flip,
    costs,
    printing
  };

  Kind kind;
  /// A clause, such as "γ is 0.9, not 1".
  std::string text;
  /// How far-fetched it is: about log₂ of the number of causes that are as likely. Fewer bits make a simpler
  /// explanation, and a table must hold more bits than its explanation, or it could fit by chance.
  double bits = 5;
};

inline constexpr std::array<std::string_view, 15> cause_names = {
    "reward-convention", "terminal-reward", "policy",    "actions", "step-reward", "slip",  "gamma",   "start-values",
    "rounding",          "sweep",           "threshold", "order",   "flip",        "costs", "printing"};

double bits_of(const std::vector<Cause>& causes);

struct Change {
  Cause cause;
  Scenario result;
};

/// The changes that courses and students are known to make to a scenario like this one.
/// `decimals` is what their table is rounded to, if it could have been worked out on paper.
std::vector<Change> usual_changes(const Scenario& scenario, std::optional<int> decimals = {});

/// The numbers that may simply be different: γ, the slip and the step reward.
std::vector<Parameter> free_parameters(const World& world);

Change with_parameter(const Scenario& scenario, const Parameter& parameter, double value, double bits = 5);

}  // namespace gridsweep
