#include "app/document/explore/walk.hpp"

namespace gridsweep {
namespace {

/// The agent rests in each cell for the remainder of the step.
constexpr double moving_share = 0.6;

}  // namespace

void Walk::attach(const RolloutReport& report, const RolloutOptions& options) {
  if (policy_ == report.policy) return;
  leave();
  environment_ = report.environment;
  policy_ = report.policy;
  options_ = options;
}

void Walk::leave_unless_on(const Grid<KindId>& map) {
  if (environment_ && environment_->model().map() != map) leave();
}

void Walk::leave() {
  const bool is_wanted = is_wanted_;
  detach();
  is_wanted_ = is_wanted;
}

void Walk::begin(bool is_driven, double now) {
  if (!policy_) return;
  episode_.emplace(environment_, options_, number_++);
  is_driven_ = is_driven;
  is_wanted_ = false;
  last_step_time_ = now;
}

void Walk::take(Action action, double now) {
  if (!episode_ || !environment_->model().actions().contains(action)) return;
  if (episode_->is_over())
    begin(true, now);
  else
    episode_->take(action);
  last_step_time_ = now;
}

void Walk::tick(double now, double steps_per_second) {
  if (is_wanted_) begin(false, now);
  step_seconds_ = is_driven_ ? 0.3 : 1 / steps_per_second;
  // After a pause, the walk goes on from where it was and does not race to catch up.
  last_step_time_ = std::max(last_step_time_, now - step_seconds_ - 0.1);
  for (; episode_ && !episode_->is_over() && now >= last_step_time_ + step_seconds_; last_step_time_ += step_seconds_) {
    if (is_driven_ && environment_->model().role(episode_->state()) != Role::terminal) break;
    episode_->follow(*policy_);
  }
}

std::optional<Walker> Walk::walker(double now) const {
  constexpr std::size_t longest_trail = 60;
  if (!episode_) return {};
  const std::span<const EpisodeStep> steps =
      std::span(episode_->steps()).last(std::min(episode_->steps().size(), longest_trail));
  Walker walker;
  for (const EpisodeStep& step : steps) walker.path.push_back(step.state);
  if (episode_->state() == episode_end) return walker;
  walker.path.push_back(episode_->state());
  if (steps.empty()) return walker;
  walker.progress = std::clamp((now - last_step_time_) / (moving_share * step_seconds_), 0.0, 1.0);
  if (environment_->model().role(steps.back().state) == Role::acts) walker.intended = steps.back().action;
  walker.direction = steps.back().outcome.direction;
  return walker;
}

bool Walk::is_moving(double now) const {
  if (!episode_) return is_wanted_ && policy_;
  const bool goes_on =
      !episode_->is_over() && (!is_driven_ || environment_->model().role(episode_->state()) == Role::terminal);
  return goes_on || now < last_step_time_ + moving_share * step_seconds_;
}

}  // namespace gridsweep
