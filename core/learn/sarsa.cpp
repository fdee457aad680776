// SARSA (Sutton & Barto, section 6.4), where a′ is the action that the agent takes next.
//
//   Q(s, a) ← Q(s, a) + α [r + γ Q(s′, a′) − Q(s, a)]
#include "core/learn/agent.hpp"

namespace gridsweep {

void sarsa_step(Agent& agent) {
  const Transition step = agent.take(agent.next_action ? *agent.next_action : agent.epsilon_greedy(agent.state));
  agent.next_action.reset();
  double next_value = 0;
  if (step.next != episode_end) {
    agent.next_action = agent.epsilon_greedy(step.next);
    next_value = agent.q(step.next, *agent.next_action);
  }
  agent.update_q(step, next_value);
}

}  // namespace gridsweep
