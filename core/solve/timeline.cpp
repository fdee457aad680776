#include "core/solve/timeline.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

/// Replaying this many steps takes about a millisecond, so closer checkpoints would only cost memory.
constexpr std::int64_t least_steps_apart = 16384;

}  // namespace

Timeline::Timeline(std::shared_ptr<const Problem> problem, std::size_t byte_cap)
    : problem_(std::move(problem)),
      byte_cap_(byte_cap),
      current_(problem_),
      pass_length_(current_->pass_length()),
      // One exact evaluation costs as much as hundreds of sweeps.
      stride_(current_->method().round() && problem_->settings.eval_sweeps == Settings::exact_evaluation
                  ? 1
                  : std::max<std::int64_t>(4, least_steps_apart / pass_length_)) {
  checkpoints_.emplace(0, current_->checkpoint());
}

const Solver& Timeline::seek(std::int64_t position, std::optional<State> watched, const Monitor& monitor) {
  // Replaying a whole pass restores what checkpoints forget: the values before it, and the recording.
  const Solver& checkpoint =
      std::prev(checkpoints_.upper_bound(std::max<std::int64_t>(0, position - pass_length_)))->second;
  const bool can_go_on = current_ && current_->position() <= position &&
                         current_->position() >= checkpoint.position() && (!watched || current_->watched() == watched);
  Solver solver = can_go_on ? std::move(*current_) : Solver(checkpoint);
  current_.reset();
  solver.watch(watched);
  while (solver.position() < position) {
    solver.advance(std::min(position - solver.position(), pass_length_ - solver.position() % pass_length_), monitor);
    remember(solver);
  }
  return current_.emplace(std::move(solver));
}

void Timeline::remember(const Solver& solver) {
  const auto is_due = [&](std::int64_t position) { return position % (stride_ * pass_length_) == 0; };
  if (!is_due(solver.position()) || checkpoints_.contains(solver.position())) return;
  while (bytes() + solver.checkpoint_bytes() > byte_cap_ && is_due(solver.position())) {
    stride_ *= 2;
    std::erase_if(checkpoints_, [&](const auto& entry) { return !is_due(entry.first); });
  }
  if (is_due(solver.position())) checkpoints_.emplace(solver.position(), solver.checkpoint());
}

std::size_t Timeline::bytes() const {
  return checkpoints_.size() * checkpoints_.begin()->second.checkpoint_bytes();
}

}  // namespace gridsweep
