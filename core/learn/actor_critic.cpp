// One-step actor-critic (Sutton & Barto, section 13.5), with a softmax policy and without the factor γᵗ.
//
//   δ = r + γ V(s′) − V(s)
//   V(s) ← V(s) + α δ
//   θ ← θ + α_θ δ ∇ ln π(a | s)
#include "core/learn/agent.hpp"

namespace gridsweep {

namespace {

/// δ in units of its usual size, so that a fall of −100 does not freeze the policy, and a rare +1 still moves it.
double normalised(Agent& agent, double error) {
  constexpr double most_usual_sizes = 5;
  if (error == 0) return error;
  agent.squared_errors += error * error;
  const double usual_size = std::sqrt(agent.squared_errors / static_cast<double>(agent.position + 1));
  return std::clamp(error / usual_size, -most_usual_sizes, most_usual_sizes);
}

}  // namespace

void actor_critic_step(Agent& agent) {
  const LearnSettings& settings = agent.problem->settings;
  const ActionSet actions = agent.model->actions();
  const PerAction<double> policy = agent.softmax_policy(agent.state);
  const Transition step = agent.take(agent.rng.one_of(actions, policy));

  double error = agent.update_v(step, agent.v(step.next));
  if (settings.is_adaptive && settings.alpha_decays) error = normalised(agent, error);
  if (agent.model->role(step.state) != Role::acts) return;
  for (const Action action : actions)
    agent.table[agent.slot(step.state, action)] += settings.actor_alpha * error * score(policy, step.action, action);
}

}  // namespace gridsweep
