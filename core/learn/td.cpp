// TD(0) prediction (Sutton & Barto, section 6.1).
//
//   V(s) ← V(s) + α [r + γ V(s′) − V(s)]
#include "core/learn/agent.hpp"

namespace gridsweep {

namespace {

/// Where episodes are long, a cell beside the end gets too few updates for its α to fall, and its value would drop
/// by half as each episode ends. So α also falls with the episodes, slowly enough for news to cross the map.
double largest_step_size(const Agent& agent, State state) {
  const LearnSettings& settings = agent.problem->settings;
  if (!settings.is_adaptive || !settings.alpha_decays) return 1;
  const auto ended = static_cast<double>(std::ssize(agent.returns) - agent.cut_off);
  return settings.alpha / (1 + std::min(agent.updates[state] / 40, ended / (8.0 * agent.model->size())));
}

}  // namespace

void td_step(Agent& agent) {
  const Transition step = agent.take(agent.follow_policy());
  const double largest = largest_step_size(agent, step.state);
  agent.update(agent.values[step.state], std::min(agent.step_size(step.state), largest), step, agent.v(step.next));
}

}  // namespace gridsweep
