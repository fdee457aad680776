// Q-learning (Sutton & Barto, section 6.5).
//
//   Q(s, a) ← Q(s, a) + α [r + γ max_a′ Q(s′, a′) − Q(s, a)]
#include "core/learn/agent.hpp"

namespace gridsweep {

void q_learning_step(Agent& agent) {
  const Transition step = agent.take(agent.epsilon_greedy(agent.state));
  agent.update_q(step, agent.best(step.next).value);
}

}  // namespace gridsweep
