// First-visit Monte Carlo prediction (Sutton & Barto, section 5.1), where G is the return that followed the visit.
//
//   V(s) ← V(s) + α [G − V(s)]
#include <ranges>

#include "core/learn/agent.hpp"

namespace gridsweep {

void monte_carlo_step(Agent& agent) {
  ++agent.visits[agent.take(agent.follow_policy()).state];
}

void monte_carlo_after_episode(Agent& agent) {
  const LearnSettings& settings = agent.problem->settings;
  double later_return = 0;
  for (const Transition& step : agent.trail | std::views::reverse) {
    const bool is_first_visit = --agent.visits[step.state] == 0;
    if (is_first_visit) {
      // With α = 1 / n, V is the average of the returns.
      const double alpha = settings.alpha_decays ? 1 / ++agent.updates[step.state] : settings.alpha;
      agent.update(agent.values[step.state], alpha, step, later_return);
    }
    later_return = step.reward + agent.model->gamma() * later_return;
  }
}

}  // namespace gridsweep
