// How a world is to be solved.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "core/model/policy.hpp"

namespace gridsweep {

/// An index into `methods`.
enum class MethodId : std::uint8_t { value_iteration, q_iteration, policy_evaluation, linear_solve, policy_iteration };

/// All but the first work in place, so that a backup sees the new values of the cells before it.
enum class Order : std::uint8_t { synchronous, row_major, column_major, reverse, random, prioritized };
inline constexpr std::array<std::string_view, 6> order_names = {"synchronous", "row-major", "column-major",
                                                                "reverse",     "random",    "prioritized"};

/// V₀: the same number in every cell, or one drawn evenly from ±`value`.
struct StartValues {
  double value = 0;
  bool random = false;

  friend bool operator==(const StartValues&, const StartValues&) = default;
};

/// The policy to evaluate, or the one that policy iteration starts from.
struct PolicyChoice {
  /// `greedy` is greedy on V₀, sharing evenly among ties.
  enum class Source : std::uint8_t { random, optimal, greedy, fixed, table };

  Source source = Source::random;
  Action action = Action::right;
  std::shared_ptr<const Policy> table;
  /// The probability of acting at random instead. With `optimal`, this is ε-greedy.
  double epsilon = 0;

  friend bool operator==(const PolicyChoice&, const PolicyChoice&) = default;
};

struct Settings {
  static constexpr int exact_evaluation = 0;

  MethodId method = MethodId::value_iteration;
  Order order = Order::synchronous;
  StartValues start;
  PolicyChoice policy;
  /// Policy iteration's evaluation sweeps per improvement.
  int eval_sweeps = exact_evaluation;
  /// For the random order and random starting values.
  std::uint64_t seed = 0;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace gridsweep
