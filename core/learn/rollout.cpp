#include "core/learn/rollout.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

constexpr std::size_t steps_per_check = 1U << 16U;

State first_state(const Environment& environment, const RolloutOptions& options, Rng& rng) {
  if (options.start) return environment.model().is_state(*options.start) ? *options.start : episode_end;
  return environment.starts().empty() ? episode_end : environment.draw_start(rng);
}

}  // namespace

Episode::Episode(std::shared_ptr<const Environment> environment, const RolloutOptions& options, std::int64_t number)
    : environment_(std::move(environment)),
      rng_(options.seed, number),
      max_steps_(step_limit(environment_->model().gamma(), options.max_steps)),
      state_(first_state(*environment_, options, rng_)) {}

void Episode::take(Action action) {
  if (is_over() || !environment_->model().actions().contains(action)) return;
  const Outcome outcome = environment_->outcome_of(environment_->draw(state_, action, rng_));
  const double discount = steps_.empty() ? 1 : steps_.back().discount * environment_->model().gamma();
  const double term = discount * outcome.reward;
  steps_.push_back({state_, action, outcome, discount, term, total() + term});
  state_ = outcome.next;
}

void Episode::follow(const Policy& policy) {
  if (!is_over()) take(environment_->draw_action(policy, state_, rng_));
}

void Episode::finish(const Policy& policy) {
  while (!is_over()) follow(policy);
}

void sample_episode(const Environment& environment, const Policy& policy, const RolloutOptions& options,
                    std::int64_t number, std::vector<Transition>& trail, const Monitor& monitor) {
  const std::int64_t limit = step_limit(environment.model().gamma(), options.max_steps);
  Rng rng(options.seed, number);
  trail.clear();
  for (State state = first_state(environment, options, rng); state != episode_end && std::ssize(trail) < limit;
       state = trail.back().next) {
    if (trail.size() % steps_per_check == 0) monitor.check();
    trail.push_back(environment.draw(state, environment.draw_action(policy, state, rng), rng));
  }
}

void roll_out(const Environment& environment, const Policy& policy, const RolloutOptions& options,
              std::int64_t episodes, Rollouts& rollouts, const Monitor& monitor) {
  const double gamma = environment.model().gamma();
  RolloutOptions settled = options;
  settled.max_steps = step_limit(gamma, options.max_steps);
  rollouts.visits.resize(environment.model().size());
  std::vector<Transition> trail;
  while (std::ssize(rollouts.returns) < episodes) {
    sample_episode(environment, policy, settled, std::ssize(rollouts.returns), trail, monitor);
    if (trail.empty()) return;
    double total = 0;
    for (double discount = 1; const Transition& transition : trail) {
      total += discount * transition.reward;
      discount *= gamma;
      ++rollouts.visits[transition.state];
    }
    rollouts.returns.push_back(total);
    rollouts.tally.add(total);
    if (trail.back().next != episode_end) ++rollouts.cut_off;
  }
}

std::vector<Tally> running_tallies(std::span<const double> returns) {
  std::vector<Tally> tallies;
  tallies.reserve(returns.size());
  for (Tally tally; const double total : returns) {
    tally.add(total);
    tallies.push_back(tally);
  }
  return tallies;
}

Histogram histogram_of(std::span<const double> numbers, int bins) {
  if (numbers.empty()) return {};
  const auto [least, most] = std::ranges::minmax(numbers);
  const double width = (most - least) / std::max(bins, 1);
  if (width == 0 || bins < 1) return {least - 0.5, most - least + 1, {std::ssize(numbers)}};
  Histogram histogram{least, width, std::vector<std::int64_t>(bins)};
  for (const double number : numbers)
    ++histogram.counts[std::min(bins - 1, static_cast<int>((number - least) / width))];
  return histogram;
}

}  // namespace gridsweep
