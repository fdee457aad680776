#include "app/figure/moment.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/figure/words.hpp"
#include "core/exact/choose.hpp"

namespace gridsweep {
namespace {

std::string round_words(const Solver& solver, const Round& round) {
  if (solver.phase() != Phase::improve) {
    if (solver.phase() == Phase::solve) return fmt::format("round {}: evaluated exactly", round.number);
    return fmt::format("round {}: evaluation sweep {} of {}", round.number, round.evaluations,
                       solver.problem().settings.eval_sweeps);
  }
  if (round.flipped.empty() && !solver.is_mid_pass()) return fmt::format("round {}: no arrow improves", round.number);
  return fmt::format("round {}: {} improved", round.number, count_of(std::ssize(round.flipped), "cell"));
}

std::string whose(const PolicyChoice& policy) {
  if (policy.source == PolicyChoice::Source::random) return "of the random policy";
  if (policy.source == PolicyChoice::Source::fixed && policy.epsilon == 0)
    return fmt::format("of always {}", action_names[policy.action]);
  return "of the policy";
}

bool has_actor(const Moment& moment) {
  return moment.learner && moment.learner->problem().settings.method == LearnMethod::actor_critic;
}

}  // namespace

ActionValues Moment::q(State state) const {
  if (learner) return learner->q(state);
  return solver ? solver->q(state) : q_values(model(), state, values());
}

ActionSet Moment::greedy(State state) const {
  if (learner) return learner->greedy(state);
  return solver ? solver->greedy(state) : tied_actions(model(), *truth, state);
}

Arrows Moment::arrows(State state, ArrowMode mode) const {
  Arrows arrows;
  if (mode == ArrowMode::none || model().role(state) != Role::acts) return arrows;
  if (mode == ArrowMode::policy && (policy() || has_actor(*this))) {
    arrows.strength = policy() ? policy()->chances(state, model().actions()) : learner->chances(state);
    const double largest = std::ranges::max(arrows.strength.entries);
    for (const Action action : model().actions()) {
      arrows.strength[action] /= largest;
      // A softmax never quite gives up an action.
      if (arrows.strength[action] > (policy() ? 0 : 0.02)) arrows.actions.insert(action);
    }
    return arrows;
  }
  arrows.strength.entries.fill(1);
  // Nearly every action ties at an infinite value, so there the arrows show the way to the best loop.
  if (is_limit() && !std::isfinite(values()[state]) && !policy()) {
    if (!truth->policy.empty() && !(values()[state] < 0)) arrows.actions = ActionSet(truth->policy[state]);
    return arrows;
  }
  arrows.actions = greedy(state);
  arrows.undecided = is_limit() && truth->tie_margin > 0 && arrows.actions == model().actions();
  if (arrows.undecided) arrows.actions = {};
  return arrows;
}

Policy Moment::shown_policy(ArrowMode mode, const Monitor& monitor) const {
  if (mode != ArrowMode::greedy && policy()) return *policy();
  if (mode != ArrowMode::greedy && has_actor(*this)) return learner->behaviour();
  if (is_limit() && !policy()) return optimal_policy(model(), *truth, monitor);
  Policy shown = Policy::uniform(model(), {});
  for (const State state : model().states()) shown.set(state, greedy(state));
  return shown;
}

std::string Moment::v_tag() const {
  if (learner) return {};
  if (!solver) return problem->evaluated_policy() ? "π" : "*";
  const bool is_exact =
      solver->phase() == Phase::solve || (round() && problem->settings.eval_sweeps == Settings::exact_evaluation);
  return is_exact && solver->position() > 0 ? "π" : std::to_string(solver->sweeps());
}

std::string Moment::q_tag() const {
  const std::string tag = v_tag();
  return !solver || tag == "π" || solver->method().own_q(0) ? tag : std::to_string(solver->sweeps() + 1);
}

std::string Moment::when() const {
  if (learner && learner->agent())
    return fmt::format("episode {}, step {}", grouped(learner->episodes() + 1), grouped(std::ssize(learner->trail())));
  if (learner) return learner->position() == 0 ? "at the start" : "after " + count_of(learner->episodes(), "episode");
  if (!solver) return problem->evaluated_policy() ? whose(problem->settings.policy) : "optimal";
  if (solver->position() == 0) return "at the start";
  if (round()) return round_words(*solver, *round());
  if (solver->phase() == Phase::solve) return "solved directly";
  if (!solver->is_mid_pass()) return "after " + count_of(solver->sweeps(), "sweep");
  return fmt::format("sweep {}, backup {} of {}", grouped(solver->sweeps()),
                     grouped(solver->position() % solver->pass_length()), grouped(solver->pass_length()));
}

std::string Moment::warning() const {
  if (learner && learner->episodes_cut_off() > 0)
    return fmt::format("{} cut off after {} steps.", count_of(learner->episodes_cut_off(), "episode"),
                       grouped(learner->problem().max_steps));
  if (refining && is_limit())
    return std::isfinite(truth->error_bound) ? "Refining: within " + rounded(truth->error_bound, 2) + " so far"
                                             : "Refining…";
  if (round() && round()->escaped && solver->phase() == Phase::improve)
    return "No single change helps here, so these arrows come from the analysis of loops.";
  if (truth && truth->unexplained > 0) return "Cells that can keep gaining for ever are worth +∞.";
  if (truth && truth->unexplained < 0) return "Cells with no sure way out are worth −∞.";
  if (!truth || truth->loops.empty()) return {};
  const Loop& loop = *std::ranges::max_element(truth->loops, {}, &Loop::gain);
  const char* which = is_limit() ? "The marked loop" : "No finite limit: a loop";
  if (loop.gain == 0) return fmt::format("{} gains nothing, but its total oscillates for ever.", which);
  return fmt::format("{} pays {} a step for ever{}.", which, rounded_reward(loop.gain),
                     loop.gain < 0 ? ", with no sure way out" : "");
}

}  // namespace gridsweep
