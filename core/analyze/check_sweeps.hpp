// Sweeps as someone else may have done them: by other rules, or with a mistake in one cell.
#pragma once

#include <functional>

#include "core/analyze/check_causes.hpp"
#include "core/fast/sweep.hpp"
#include "core/solve/sweep_order.hpp"

namespace gridsweep {

/// The same scenario, with its rules put into its settings where those can say them.
Scenario in_settings(Scenario scenario);

/// The backup of a scenario.
struct Bellman {
  Bellman() = default;
  Bellman(const Scenario& scenario, const Monitor& monitor);

  double operator()(State state, const Values& values) const;
  Backup recorded(State state, const Values& values) const;
  /// The same backup in a world where only a number differs.
  Bellman with(const Parameter& parameter, double value) const;

  std::shared_ptr<const Problem> problem;
  std::shared_ptr<const Model> model;
  /// What the maximum is taken over.
  Offered offered = Offered::all;
};

/// A run of value iteration or policy evaluation. A copy goes on as the original would.
class Sweeps {
 public:
  /// Is given a cell, its new value and the values that its backup read, and returns the value to write down.
  using Amend = std::function<double(State, double, const Values&)>;

  /// Whether the scenario's method takes such sweeps.
  static bool can_follow(const Scenario& scenario);

  Sweeps(const Scenario& scenario, Bellman bellman);

  void advance(const Amend& amend = {});
  /// The run as it would be had its latest sweep been amended.
  Sweeps amended(const Amend& amend) const;

  const Bellman& bellman() const { return bellman_; }
  std::int64_t count() const { return count_; }
  const Values& values() const { return values_; }
  const Values& before() const { return before_; }
  double largest_change() const { return largest_change_; }
  /// The largest change in the sweep before.
  double change_before() const { return change_before_; }

 private:
  Bellman bellman_;
  std::optional<int> decimals_;
  bool is_in_place_;
  std::shared_ptr<const Method> method_;
  SweepOrder order_;
  std::optional<SynchronousSweep> kernel_;
  std::int64_t count_ = 0;
  Values values_;
  Values before_;
  double largest_change_ = 0;
  double change_before_ = 0;
};

/// V_k or the true values, as the scenario says.
Values values_of(const Scenario& scenario, const Bellman& bellman, const Monitor& monitor);

}  // namespace gridsweep
