// TD(0) prediction (Sutton & Barto, section 6.1).
//
//   V(s) ← V(s) + α [r + γ V(s′) − V(s)]
#include "core/learn/agent.hpp"

namespace gridsweep {

void td_step(Agent& agent) {
  const Transition step = agent.take(agent.follow_policy());
  agent.update_v(step, agent.v(step.next));
}

}  // namespace gridsweep
