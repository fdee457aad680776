#include "app/figure/grid/moment.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/figure/text/words.hpp"
#include "core/exact/choose.hpp"

namespace gridsweep {
namespace {

bool evaluates_exactly(const Solver& solver) {
  return solver.phase() == Phase::solve ||
         (solver.method().round() && solver.problem().settings.eval_sweeps == Settings::exact_evaluation);
}

/// How far the pass has come, as in ", backup 3 of 16". Empty between passes.
std::string progress_words(const Solver& solver) {
  if (!solver.is_mid_pass()) return {};
  return fmt::format(", {} {} of {}", solver.phase() == Phase::sweep ? "backup" : "cell",
                     grouped(solver.position() % solver.pass_length()), grouped(solver.pass_length()));
}

std::string round_words(const Solver& solver, const Round& round) {
  if (solver.phase() == Phase::sweep)
    return fmt::format("evaluation sweep {} of {}", round.evaluations, solver.problem().settings.eval_sweeps);
  if (solver.phase() == Phase::solve) return solver.is_mid_pass() ? "evaluating" : "evaluated exactly";
  if (solver.is_mid_pass()) return "improving";
  if (!round.flipped.empty()) return count_of(std::ssize(round.flipped), "cell") + " improved";
  // After an evaluation that was cut short, a later round can still change an arrow.
  return evaluates_exactly(solver) ? "no arrow improves" : "same arrows, so evaluation goes on";
}

bool has_just_improved(const Moment& moment) {
  return moment.round() && moment.solver->phase() == Phase::improve && !moment.round()->flipped.empty();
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

/// Q-value iteration acts on its own table, which is a sweep behind the actions that are greedy on its values.
Greedy best_shown(const Moment& moment, State state, ArrowMode mode) {
  const bool looks_ahead =
      mode == ArrowMode::greedy && moment.solver && moment.problem->settings.method == MethodId::q_iteration;
  return looks_ahead ? Greedy{greedy_actions(moment.model(), state, moment.values())} : moment.greedy(state);
}

}  // namespace

ActionValues Moment::q(State state) const {
  if (learner) return learner->q(state);
  return solver ? solver->q(state) : q_values(model(), state, values());
}

Greedy Moment::greedy(State state) const {
  if (learner) return {learner->greedy(state)};
  return solver ? solver->greedy(state) : greedy_of(model(), *truth, state);
}

Arrows Moment::arrows(State state, ArrowMode mode) const {
  Arrows arrows;
  if (mode == ArrowMode::none || model().role(state) != Role::acts) return arrows;
  if (mode == ArrowMode::policy && (policy() || has_actor(*this))) {
    arrows.strength = policy() ? policy()->probabilities(state, model().actions()) : learner->probabilities(state);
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
  const Greedy best = best_shown(*this, state, mode);
  arrows.actions = best.certain();
  arrows.undecided = best.undecided;
  return arrows;
}

Policy Moment::shown_policy(ArrowMode mode, const Monitor& monitor) const {
  if (mode != ArrowMode::greedy && policy()) return *policy();
  if (mode != ArrowMode::greedy && has_actor(*this)) return learner->behaviour();
  if (is_limit() && !policy()) return optimal_policy(model(), *truth, monitor);
  Policy shown = Policy::uniform(model(), {});
  for (const State state : model().states()) shown.set(state, best_shown(*this, state, mode).possible);
  return shown;
}

std::string Moment::arrow_words(ArrowMode mode) const {
  if (mode == ArrowMode::policy && (policy() || has_actor(*this))) return "the policy";
  if (has_actor(*this)) return "the likeliest actions";
  const bool keeps_q = learner ? info(learner->problem().settings.method).keeps_q
                               : solver && mode == ArrowMode::policy && solver->method().own_q(0);
  return keeps_q ? "the largest Q" : "greedy actions";
}

std::string Moment::v_tag() const {
  if (learner) return {};
  if (!solver) return problem->evaluated_policy() ? "π" : "*";
  if (!evaluates_exactly(*solver) || solver->position() == 0) return std::to_string(solver->sweeps());
  return has_just_improved(*this) ? "old π" : "π";
}

std::string Moment::q_tag() const {
  const std::string tag = v_tag();
  return !solver || tag.ends_with("π") || solver->method().own_q(0) ? tag : std::to_string(solver->sweeps() + 1);
}

std::string Moment::when() const {
  if (learner && learner->agent())
    return fmt::format("episode {}, step {}", grouped(learner->episodes() + 1), grouped(std::ssize(learner->trail())));
  if (learner) return learner->position() == 0 ? "at the start" : "after " + count_of(learner->episodes(), "episode");
  if (!solver) return problem->evaluated_policy() ? whose(problem->settings.policy) : "optimal";
  if (solver->position() == 0) return "at the start";
  if (round())
    return fmt::format("round {}: {}{}", round()->number, round_words(*solver, *round()), progress_words(*solver));
  if (solver->phase() == Phase::solve)
    return solver->is_mid_pass() ? "writing the solution" + progress_words(*solver) : "solved directly";
  if (!solver->is_mid_pass()) return "after " + count_of(solver->sweeps(), "sweep");
  return "sweep " + grouped(solver->sweeps()) + progress_words(*solver);
}

std::string Moment::warning() const {
  if (learner && learner->episodes_cut_off() > 0)
    return fmt::format("{} cut off after {} steps.", count_of(learner->episodes_cut_off(), "episode"),
                       grouped(learner->problem().max_steps));
  if (refining && is_limit() && truth->error_bound <= default_tolerance)
    return "Dots mark arrows that are still undecided…";
  if (refining && is_limit())
    return std::isfinite(truth->error_bound) ? "Refining: within " + rounded(truth->error_bound, 2) + " so far"
                                             : "Refining…";
  if (round() && round()->escaped && solver->phase() == Phase::improve)
    return "No single change helps here, so these arrows come from the analysis of loops.";
  if (has_just_improved(*this)) return "The new arrows are not evaluated yet.";
  if (is_limit() && truth->undecided > 0)
    return fmt::format("Undecided in {} with a dot: the actions differ by too little.",
                       count_of(truth->undecided, "cell"));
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
