#include "core/solve/convergence.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/choose.hpp"

namespace gridsweep {
namespace {

/// Enough for an audience to see values run away.
constexpr std::int64_t passes_to_show_divergence = 50;

}  // namespace

bool is_finite(const Values& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

Convergence::Convergence(std::shared_ptr<const Problem> problem, std::shared_ptr<const Solution> truth,
                         double tolerance, std::shared_ptr<const Solution> optimal)
    : solver_(std::move(problem)),
      truth_(std::move(truth)),
      optimal_(std::move(optimal)),
      tolerance_(std::max(tolerance - truth_->error_bound, truth_->error_bound)),
      diverges_(!is_finite(truth_->values)),
      optimal_actions_(optimal_ ? optimal_->values.size() : 0) {
  note_pass();
}

void Convergence::extend(const Monitor& monitor) {
  solver_.finish_pass(monitor);
  note_pass();
}

void Convergence::note_pass() {
  const std::int64_t pass = solver_.passes();
  const Progress now{solver_.largest_change(), largest_distance(solver_.values(), truth_->values),
                     static_cast<std::int32_t>(solver_.sweeps()), solver_.phase()};
  history_.passes.push_back(now);
  if (now.change > 0 || (now.phase == Phase::improve && !solver_.method().round()->flipped.empty()))
    last_change_ = pass;
  if (now.error < history_.passes[nearest_pass_].error * (1 - 1e-12)) nearest_pass_ = pass;
  if (optimal_ && !diverges_)
    history_.optimal_from = arrows_are_optimal() ? history_.optimal_from.value_or(pass) : std::optional<std::int64_t>();
  history_.ending = ending();
}

Ending Convergence::ending() const {
  const std::int64_t pass = solver_.passes();
  const std::int64_t round_length =
      solver_.method().round() ? std::max(solver_.problem().settings.eval_sweeps, 1) + 1 : 1;
  const bool is_still = pass - last_change_ >= round_length;
  // News takes at most one sweep per state to cross the map. Below γ = 1 only rounding can halt the approach.
  const std::int64_t patience = (100 + 2 * solver_.pass_length()) * std::min<std::int64_t>(round_length, 100);
  const bool is_stuck = is_still || pass - nearest_pass_ > patience;
  const bool is_near = history_.passes.back().error <= tolerance_;

  if (diverges_) {
    const bool is_shown = solver_.phase() == Phase::sweep
                              ? pass >= passes_to_show_divergence
                              : is_near && solver_.method().is_settled(solver_.values(), tolerance_);
    if ((is_near && is_shown) || is_stuck) return Ending::diverges;
  } else if (is_near && (is_still || (pass > 0 && solver_.method().is_settled(solver_.values(), tolerance_)))) {
    return Ending::converged;
  } else if (is_stuck) {
    return Ending::elsewhere;
  }
  return pass >= most_passes ? Ending::too_slow : Ending::none;
}

bool Convergence::arrows_are_optimal() {
  const Model& model = *solver_.problem().model;
  const Policy* improving = solver_.method().round() ? solver_.method().policy() : nullptr;
  for (State count = 0; count < model.size(); ++count, suspect_ = (suspect_ + 1) % model.size()) {
    if (model.role(suspect_) != Role::acts) continue;
    ActionSet& best = optimal_actions_[suspect_];
    if (best.empty()) best = greedy_of(model, *optimal_, suspect_).possible;
    if (best == model.actions()) continue;
    if (!best.contains(improving ? improving->support(suspect_, model.actions()) : solver_.greedy(suspect_).possible))
      return false;
  }
  return true;
}

}  // namespace gridsweep
