#include "core/learn/environment.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

constexpr std::size_t most_branches = std::size_t{1} << 21U;

}  // namespace

Environment::Environment(std::shared_ptr<const Model> model) : model_(std::move(model)), starts_(model_->states()) {
  const auto is_start = [&](State state) { return model_->map()[state] == start_kind; };
  const bool has_start = std::ranges::any_of(starts_, is_start);
  std::erase_if(starts_,
                [&](State state) { return has_start ? !is_start(state) : model_->role(state) == Role::terminal; });
  starts_.shrink_to_fit();
  if (model_->size() * action_count <= most_branches) compile();
}

void Environment::compile() {
  std::vector<PerAction<int>> first(model_->size());
  std::vector<Branch> branches;
  for (const State state : model_->states()) {
    const Step step(*model_, state);
    for (const Action action : model_->actions()) {
      first[state][action] = static_cast<int>(branches.size());
      double up_to = 0;
      step.for_each_outcome(action, [&](const Outcome& outcome) {
        up_to += outcome.probability;
        branches.push_back({up_to, outcome.reward, outcome.next});
      });
      branches.back().up_to = 1;  // The sum may have rounded to less.
    }
    if (branches.size() > most_branches) return;
  }
  first_ = std::move(first);
  branches_ = std::move(branches);
}

Transition Environment::draw_from_model(State state, Action action, double share) const {
  Transition drawn;
  double up_to = 0;
  int branch = 0;
  Step(*model_, state).for_each_outcome(action, [&](const Outcome& outcome) {
    if (share >= up_to) drawn = {state, outcome.next, outcome.reward, branch, action};
    up_to += outcome.probability;
    ++branch;
  });
  return drawn;
}

Outcome Environment::outcome_of(const Transition& transition) const {
  Outcome found{};
  int branch = 0;
  Step(*model_, transition.state).for_each_outcome(transition.action, [&](const Outcome& outcome) {
    if (branch++ == transition.branch) found = outcome;
  });
  return found;
}

double Environment::start_value(const Values& values) const {
  double sum = 0;
  for (const State state : starts_) sum += values[state];
  return sum / static_cast<double>(starts_.size());
}

std::int64_t step_limit(double gamma, std::int64_t wanted) {
  if (wanted > 0) return wanted;
  std::int64_t steps = 0;
  for (double discount = 1; discount >= 1e-9 && steps < 100'000; ++steps) discount *= gamma;
  return std::max<std::int64_t>(steps, 100);
}

}  // namespace gridsweep
