// The table of methods that learn from samples, and their settings.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/solve/settings.hpp"

namespace gridsweep {

/// An index into `learn_methods`.
enum class LearnMethod : std::uint8_t { monte_carlo, td, sarsa, expected_sarsa, q_learning, actor_critic };

struct Agent;

// Each takes one transition, and is in a file of its own.
void monte_carlo_step(Agent& agent);
void monte_carlo_after_episode(Agent& agent);
void td_step(Agent& agent);
void sarsa_step(Agent& agent);
void expected_sarsa_step(Agent& agent);
void q_learning_step(Agent& agent);
void actor_critic_step(Agent& agent);

struct LearnMethodInfo {
  LearnMethod id;
  std::string_view name;
  std::string_view title;
  std::string_view summary;
  void (*step)(Agent&);
  /// Whether it finds V^π of a given policy. The others control: they look for the best one.
  bool evaluates = false;
  /// Whether it keeps a table of Q and acts ε-greedily on it. The others keep V.
  bool keeps_q = false;
  /// For a method that learns only once an episode is over.
  void (*after_episode)(Agent&) = nullptr;
};

inline constexpr std::array learn_methods = {
    LearnMethodInfo{LearnMethod::monte_carlo, "monte-carlo", "Monte Carlo",
                    "Moves V towards the return that followed each cell's first visit.", monte_carlo_step, true, false,
                    monte_carlo_after_episode},
    LearnMethodInfo{LearnMethod::td, "td", "TD(0)", "Moves V towards one reward plus the next cell's value.", td_step,
                    true},
    LearnMethodInfo{LearnMethod::sarsa, "sarsa", "SARSA",
                    "Moves Q towards one reward plus the value of the action that it takes next.", sarsa_step, false,
                    true},
    LearnMethodInfo{LearnMethod::expected_sarsa, "expected-sarsa", "Expected SARSA",
                    "Moves Q towards one reward plus the mean over the actions that it may take next.",
                    expected_sarsa_step, false, true},
    LearnMethodInfo{LearnMethod::q_learning, "q-learning", "Q-learning",
                    "Moves Q towards one reward plus the best next value, whatever it does next.", q_learning_step,
                    false, true},
    LearnMethodInfo{LearnMethod::actor_critic, "actor-critic", "Actor-critic",
                    "Learns V by TD(0), and prefers actions whose TD error is positive.", actor_critic_step},
};

constexpr const LearnMethodInfo& info(LearnMethod id) {
  return learn_methods[static_cast<std::size_t>(id)];
}

struct LearnSettings {
  LearnMethod method = LearnMethod::q_learning;
  /// The step size.
  double alpha = 0.5;
  /// An entry that has had n updates then takes α / (1 + n / 4H). The horizon H is 1 / (1 − γ (1 − p)), where p is the
  /// share of the steps so far that ended an episode. Monte Carlo takes 1 / (1 + n), the plain mean.
  bool alpha_decays = true;
  /// The probability of a random action, for the methods that keep Q.
  double epsilon = 0.1;
  /// After k episodes it is then ε / (1 + k / 100).
  bool epsilon_decays = false;
  /// The actor's step size, which does not decay.
  double actor_alpha = 0.1;
  /// For the methods that evaluate.
  PolicyChoice policy;
  /// See `step_limit`.
  std::int64_t max_steps = 0;
  std::uint64_t seed = 0;
  /// Whether, while α decays, the step sizes adapt to the world: α to its horizon, and the actor's to the size of its
  /// TD errors. Otherwise they can be worked out by hand: α / (1 + n / 10)^¾, and `actor_alpha` as it stands.
  bool is_adaptive = true;

  friend bool operator==(const LearnSettings&, const LearnSettings&) = default;
};

}  // namespace gridsweep
