// An agent in an episode, with its tables. Each method's file is written in these terms.
//
// Every method does the same sampled backup on an entry of V or Q, and they differ only in what stands for `next`:
//
//   entry ← entry + α (r + γ next − entry)
//
// The functions are defined here so that a method's whole step compiles as one.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "core/learn/learn_problem.hpp"
#include "core/learn/softmax.hpp"

namespace gridsweep {

/// One sampled backup with all its arithmetic. `Environment::outcome_of` tells more of the transition.
struct Update {
  Transition transition;
  /// V(s′), Q(s′, a′), the expectation or the maximum of Q(s′, ·), or for Monte Carlo the return from s′ on.
  double next_value = 0;
  /// SARSA's a′.
  std::optional<Action> next_action;
  /// r + γ `next_value`
  double target = 0;
  double old_value = 0;
  /// The TD error δ: `target` − `old_value`.
  double error = 0;
  double alpha = 0;
  double new_value = 0;
};

struct Agent {
  struct Best {
    double value;
    ActionSet actions;
  };

  /// Each `run` of one problem has its own random numbers.
  Agent(std::shared_ptr<const LearnProblem> learned, std::uint64_t run);

  /// The place in `table`. Where the action has no effect, all actions share one.
  std::size_t slot(State at, Action action) const {
    return at * row_length + (model->role(at) == Role::acts ? columns[action] : 0);
  }

  /// V(s) and Q(s, a), which are 0 once the episode has ended.
  double v(State at) const { return at == episode_end ? 0 : values[at]; }
  double q(State at, Action action) const { return at == episode_end ? 0 : table[slot(at, action)]; }

  /// The largest entry in a state's row of `table`.
  Best best(State at) const {
    if (at == episode_end) return {0, model->actions()};
    const double* row = &table[at * row_length];
    if (model->role(at) != Role::acts) return {row[0], model->actions()};
    Best found{row[0], {}};
    for (std::size_t column = 1; column < row_length; ++column) found.value = std::max(found.value, row[column]);
    for (const Action action : model->actions())
      if (row[columns[action]] == found.value) found.actions.insert(action);
    return found;
  }

  Action epsilon_greedy(State at) { return rng.one_of(rng.uniform() < epsilon ? model->actions() : best(at).actions); }
  /// Draws from the policy that is being evaluated.
  Action follow_policy() { return problem->environment->draw_action(*problem->planning.policy, state, rng); }
  PerAction<double> softmax_policy(State at) const {
    const double* row = &table[at * row_length];
    return softmax(model->actions(), [&](Action action) { return row[columns[action]]; });
  }

  /// Takes the action, and observes r and s′.
  Transition take(Action action) {
    const Transition transition = problem->environment->draw(state, action, rng);
    trail.push_back(transition);
    total += discount * transition.reward;
    // Subnormal numbers are very slow to multiply.
    discount = discount < 1e-200 ? 0 : discount * model->gamma();
    state = transition.next;
    return transition;
  }

  /// α for an entry of V or Q, which counts as one more update of it. See `LearnSettings::alpha_decays`.
  double step_size(std::size_t entry) {
    const LearnSettings& settings = problem->settings;
    if (!settings.alpha_decays) return settings.alpha;
    const double count = updates[entry]++;
    if (!settings.is_adaptive) {
      // Square roots round alike on all platforms.
      const double root = std::sqrt(1 + count * 0.1);
      return settings.alpha / (root * std::sqrt(root));
    }
    // An error in the values fades by only about α / horizon with each update. So α must last for a few horizons, and
    // then fall as horizon / n: any faster, and the values stop short of the truth (Wainwright 2019).
    constexpr double horizons_to_halve_alpha = 4;
    const double ending = static_cast<double>(std::ssize(returns) - cut_off) / static_cast<double>(position + 1);
    const double horizons = count * (1 - model->gamma() * (1 - ending));
    return settings.alpha / (1 + horizons / horizons_to_halve_alpha);
  }

  /// The sampled backup. Each returns the TD error.
  double update(double& entry, double alpha, const Transition& step, double next_value) {
    const double target = step.reward + model->gamma() * next_value;
    const double error = target - entry;
    const double old_value = std::exchange(entry, entry + alpha * error);
    latest_update = {step, next_value, next_action, target, old_value, error, alpha, entry};
    return error;
  }
  double update_v(const Transition& step, double next_value) {
    return update(values[step.state], step_size(step.state), step, next_value);
  }
  double update_q(const Transition& step, double next_value) {
    const std::size_t entry = slot(step.state, step.action);
    return update(table[entry], step_size(entry), step, next_value);
  }

  std::shared_ptr<const LearnProblem> problem;
  const Model* model;
  /// An action's place in a state's row of `table`.
  PerAction<std::uint8_t> columns;
  std::size_t row_length;
  Rng rng;
  double epsilon;

  /// V, where the method keeps it.
  Values values;
  /// Q, or the actor's preferences θ.
  Values table;
  /// Per entry of V or Q, where α decays: its updates so far.
  Values updates;
  /// Monte Carlo: per State, its visits in this episode.
  std::vector<std::int64_t> visits;
  /// Actor-critic: Σ δ² over the run.
  double squared_errors = 0;
  /// SARSA has chosen its next action already.
  std::optional<Action> next_action;
  std::optional<Update> latest_update;

  /// The episode so far: where the agent is, how it got there, γᵗ, and the return.
  State state = episode_end;
  std::vector<Transition> trail;
  double discount = 1;
  double total = 0;

  /// The run so far: its transitions, each episode's return, and how many episodes were cut off.
  std::int64_t position = 0;
  Values returns;
  std::int64_t cut_off = 0;
};

}  // namespace gridsweep
