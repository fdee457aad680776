#include "core/learn/gradient.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/learn/softmax.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {
namespace {

constexpr std::size_t signal_count = 3;
/// One number for each ψ, in the order of `GradientVariance`.
using Signals = std::array<double, signal_count>;

/// An episode touches few cells, so the variance is kept as Σ |g|² − |Σ g|² / n, which needs no other cell.
class Gradients {
 public:
  Gradients(const Model& model, const Policy& policy, const Values& values)
      : model_(model), policy_(policy), values_(values) {}

  void add(const std::vector<Transition>& trail) {
    later_.assign(trail.size() + 1, 0);
    for (std::size_t t = trail.size(); t > 0; --t) later_[t - 1] = trail[t - 1].reward + model_.gamma() * later_[t];
    double discount = 1;
    for (std::size_t t = 0; t < trail.size(); ++t, discount *= model_.gamma())
      if (model_.role(trail[t].state) == Role::acts) add_term(trail[t], later_[t], discount);
    for (Entry* entry : touched_) close(*entry);
    touched_.clear();
    ++count_;
  }

  GradientVariance variance() const {
    const auto of = [&](std::size_t signal) {
      return count_ < 2 ? 0 : std::max(0.0, squares_[signal] - square_of_sum_[signal] / count_) / (count_ - 1);
    };
    return {of(0), of(1), of(2)};
  }

 private:
  struct Entry {
    PerAction<double> probabilities;
    ActionValues q;
    /// Of g in this episode, and in all before it.
    PerAction<Signals> latest;
    PerAction<Signals> sum;
    bool is_touched = false;
  };

  void add_term(const Transition& step, double later, double discount) {
    const auto [place, is_new] = entries_.try_emplace(step.state);
    Entry& entry = place->second;
    if (is_new) entry = {policy_.probabilities(step.state, model_.actions()), q_values(model_, step.state, values_)};
    if (!entry.is_touched) touched_.push_back(&entry);
    entry.is_touched = true;
    const double value = values_[step.state];
    const Signals signals = {later, later - value, entry.q[step.action] - value};
    for (const Action action : model_.actions())
      for (std::size_t signal = 0; signal < signal_count; ++signal)
        entry.latest[action][signal] += discount * signals[signal] * score(entry.probabilities, step.action, action);
  }

  void close(Entry& entry) {
    for (const Action action : model_.actions()) {
      for (std::size_t signal = 0; signal < signal_count; ++signal) {
        const double component = entry.latest[action][signal];
        squares_[signal] += component * component;
        square_of_sum_[signal] += component * (2 * entry.sum[action][signal] + component);
        entry.sum[action][signal] += component;
      }
    }
    entry.latest = {};
    entry.is_touched = false;
  }

  const Model& model_;
  const Policy& policy_;
  const Values& values_;
  std::map<State, Entry> entries_;
  std::vector<Entry*> touched_;
  Values later_;
  Signals squares_{};
  Signals square_of_sum_{};
  double count_ = 0;
};

}  // namespace

std::vector<GradientVariance> gradient_variance(const Environment& environment, const Policy& policy,
                                                const Values& values, RolloutOptions options, std::int64_t episodes,
                                                const Monitor& monitor) {
  options.max_steps = step_limit(environment.model().gamma(), options.max_steps);
  Gradients gradients(environment.model(), policy, values);
  std::vector<GradientVariance> curve;
  std::vector<Transition> trail;
  for (std::int64_t number = 0; number < episodes; ++number) {
    sample_episode(environment, policy, options, number, trail, monitor);
    const auto is_finite = [&](const Transition& step) { return std::isfinite(values[step.state]); };
    if (trail.empty() || !std::ranges::all_of(trail, is_finite)) return {};
    gradients.add(trail);
    curve.push_back(gradients.variance());
  }
  return curve;
}

}  // namespace gridsweep
