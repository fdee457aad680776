#include "core/solve/timeline.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

/// Replaying this many steps takes about a millisecond, so closer checkpoints would only cost memory.
constexpr std::int64_t least_steps_apart = 16384;

std::int64_t passes_apart(const Solver& solver) {
  // One exact evaluation costs as much as hundreds of sweeps.
  if (solver.method().round() && solver.problem().settings.eval_sweeps == Settings::exact_evaluation) return 1;
  return std::max<std::int64_t>(4, least_steps_apart / solver.pass_length());
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Problem> problem, std::size_t byte_cap)
    : Timeline(Solver(std::move(problem)), byte_cap) {}

Timeline::Timeline(Solver start, std::size_t byte_cap)
    : pass_length_(start.pass_length()),
      checkpoints_(start, passes_apart(start) * pass_length_, byte_cap),
      current_(std::move(start)) {}

const Solver& Timeline::seek(std::int64_t position, std::optional<State> watched, const Monitor& monitor) {
  // Replaying a whole pass restores what checkpoints forget: the values before it, and the recording.
  const Solver& checkpoint =
      checkpoints_.latest([&](const Solver& kept) { return kept.position() <= position - pass_length_; });
  const bool can_go_on = current_ && current_->position() <= position &&
                         current_->position() >= checkpoint.position() && (!watched || current_->watched() == watched);
  Solver solver = can_go_on ? std::move(*current_) : Solver(checkpoint);
  current_.reset();
  solver.watch(watched);
  while (solver.position() < position) {
    solver.advance(std::min(position - solver.position(), pass_length_ - solver.position() % pass_length_), monitor);
    checkpoints_.offer(solver);
  }
  return current_.emplace(std::move(solver));
}

}  // namespace gridsweep
