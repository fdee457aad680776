// The table of stepped methods. The command line, the window and the tests all read it.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "core/solve/method.hpp"

namespace gridsweep {

std::unique_ptr<Method> make_value_iteration(const Problem& problem);
std::unique_ptr<Method> make_q_iteration(const Problem& problem);
std::unique_ptr<Method> make_linear_solve(const Problem& problem);
std::unique_ptr<Method> make_policy_iteration(const Problem& problem);

enum class PolicyUse : std::uint8_t { none, evaluates, improves };

struct MethodInfo {
  MethodId id;
  std::string_view name;
  std::string_view title;
  std::string_view summary;
  std::unique_ptr<Method> (*make)(const Problem&);
  PolicyUse policy_use = PolicyUse::none;
  bool sweeps = true;
  State most_cells = max_side * max_side;

  /// The policy to take where the user names none.
  PolicyChoice::Source usual_policy() const {
    return policy_use == PolicyUse::improves ? PolicyChoice::Source::greedy : PolicyChoice::Source::random;
  }
};

inline constexpr std::array methods = {
    MethodInfo{MethodId::value_iteration, "value-iteration", "Value iteration",
               "Backs up the best action's value, sweep after sweep.", make_value_iteration},
    MethodInfo{MethodId::q_iteration, "q-iteration", "Q-value iteration",
               "Keeps a value for every action, and needs no model to act on them.", make_q_iteration},
    MethodInfo{MethodId::policy_evaluation, "policy-evaluation", "Policy evaluation",
               "Backs up the mean over a given policy's actions.", make_value_iteration, PolicyUse::evaluates},
    MethodInfo{MethodId::linear_solve, "linear-solve", "Linear solve",
               "Solves a given policy's Bellman equations all at once.", make_linear_solve, PolicyUse::evaluates, false,
               512 * 512},
    MethodInfo{MethodId::policy_iteration, "policy-iteration", "Policy iteration",
               "Evaluates a policy, makes it greedy, and repeats.", make_policy_iteration, PolicyUse::improves},
};

constexpr const MethodInfo& info(MethodId id) {
  return methods[static_cast<std::size_t>(id)];
}

}  // namespace gridsweep
