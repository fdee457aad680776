// Expected SARSA (Sutton & Barto, section 6.6), where π is ε-greedy.
//
//   Q(s, a) ← Q(s, a) + α [r + γ Σ_a′ π(a′ | s′) Q(s′, a′) − Q(s, a)]
#include "core/learn/agent.hpp"

namespace gridsweep {

void expected_sarsa_step(Agent& agent) {
  const Transition step = agent.take(agent.epsilon_greedy(agent.state));
  // The expectation is the maximum, less what a random action loses with probability ε.
  const ActionSet actions = agent.model->actions();
  const double best = agent.best(step.next).value;
  double losses = 0;
  for (const Action action : actions) losses += best - agent.q(step.next, action);
  agent.update_q(step, best - agent.epsilon / actions.size() * losses);
}

}  // namespace gridsweep
