// The flags that say how to solve, which the window and several commands share.
#pragma once

#include "app/cli/flags.hpp"
#include "core/learn/methods.hpp"
#include "core/solve/answer.hpp"

namespace gridsweep {

/// Reads --policy: random, optimal, epsilon-greedy, an action's name, or a file, whose numbers stand for `numbered`.
PolicyChoice policy_named(const std::string& name, const World& world, std::span<const Action> numbered = {});

/// --actions, which fills `numbered`.
Flag actions_flag(std::vector<Action>& numbered);

LearnMethod learner_named(const std::string& name);

class MethodOptions {
 public:
  void add_to(Flags& flags);

  /// Throws InputError for flags that do not go together.
  Settings settings(const World& world) const;

  /// Whether to take the quickest route to the true values, and not the method's steps.
  bool is_fastest() const;
  std::optional<std::int64_t> sweeps() const { return sweeps_; }
  double tolerance() const { return tolerance_; }

  Answer answer(World world, const Monitor& monitor) const;

 private:
  MethodId method() const;

  bool fastest_named_ = false;
  std::optional<MethodId> method_;
  std::optional<std::int64_t> sweeps_;
  std::optional<Order> order_;
  std::optional<std::string> policy_;
  std::vector<Action> numbered_;
  std::optional<double> epsilon_;
  std::optional<int> eval_sweeps_;
  std::optional<StartValues> start_;
  std::uint64_t seed_ = 0;
  double tolerance_ = default_tolerance;
  /// Limits the threads for as long as it lives.
  std::shared_ptr<void> thread_limit_;
};

}  // namespace gridsweep
