#include "core/solve/solver.hpp"

#include <algorithm>
#include <utility>

#include "core/solve/methods.hpp"

namespace gridsweep {

Solver::Solver(std::shared_ptr<const Problem> problem)
    : problem_(std::move(problem)),
      method_(info(problem_->settings.method).make(*problem_)),
      order_(*problem_),
      kernel_(problem_->model),
      values_(problem_->start_values()) {}

void Solver::advance(std::int64_t steps, const Monitor& monitor) {
  constexpr std::int64_t steps_per_check = 16384;
  const std::int64_t target = position_ + steps;
  while (position_ < target) {
    if (!is_mid_pass()) {
      monitor.check();
      begin_pass(monitor);
      const bool is_textbook = phase_ == Phase::sweep && problem_->settings.order == Order::synchronous;
      if (order_.states().empty() || (is_textbook && target - position_ >= pass_length())) {
        sweep_at_once();
        continue;
      }
      before_ = values_;
      if (phase_ == Phase::sweep) order_.begin_sweep(sweeps_, *method_, values_);
    }
    step();
    if (!is_mid_pass()) order_.end_sweep();
    if (position_ % steps_per_check == 0) monitor.check();
  }
}

void Solver::run_to_sweep(std::int64_t count, const Monitor& monitor) {
  while (sweeps_ < count || is_mid_pass()) finish_pass(monitor);
}

void Solver::begin_pass(const Monitor& monitor) {
  phase_ = method_->begin_pass(values_, monitor);
  if (phase_ != Phase::improve) ++sweeps_;
  largest_change_ = 0;
}

void Solver::sweep_at_once() {
  before_.resize(values_.size());
  before_.swap(values_);
  record(before_);
  largest_change_ = kernel_(before_, values_, method_->policy());
  method_->note_sweep(before_);
  if (!order_.states().empty()) cursor_ = order_.states().back();
  position_ += pass_length();
}

void Solver::step() {
  const std::int64_t index = position_ % pass_length();
  const State state = phase_ == Phase::sweep ? order_.next(index) : order_.states()[index];
  const Values& read = problem_->settings.order == Order::synchronous ? before_ : values_;
  if (state == watched_) record(read);
  const double value = method_->update(state, read);
  largest_change_ = std::max(largest_change_, distance(value, values_[state]));
  values_[state] = value;
  if (phase_ == Phase::sweep) order_.after_backup(state, *method_, values_);
  cursor_ = state;
  ++position_;
}

void Solver::record(const Values& read) {
  if (watched_) recording_ = {method_->explain(*watched_, read), phase_, position_ / pass_length() + 1, sweeps_};
}

ActionValues Solver::q(State state) const {
  const std::optional<ActionValues> own = method_->own_q(state);
  return own ? *own : q_values(*problem_->model, state, values_);
}

Greedy Solver::greedy(State state) const {
  if (method_->evaluation() && (phase_ == Phase::improve || !is_mid_pass()))
    return method_->evaluation()->greedy[state];
  const std::optional<ActionValues> own = method_->own_q(state);
  return {own ? best_actions(problem_->model->actions(), *own) : greedy_actions(*problem_->model, state, values_)};
}

void Solver::watch(std::optional<State> state) {
  if (std::exchange(watched_, state) != state) recording_.reset();
}

const Recording* Solver::recording() const {
  return recording_ && recording_->pass >= position_ / pass_length() ? &*recording_ : nullptr;
}

Solver Solver::checkpoint() const {
  Solver copy = *this;
  copy.before_ = Values();
  copy.watch({});
  return copy;
}

}  // namespace gridsweep
