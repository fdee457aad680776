#include "core/exact/stopping.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/exact/reach.hpp"

namespace gridsweep::exact {
namespace {

using std::abs;

constexpr double rounding = 16 * std::numeric_limits<double>::epsilon();

template <class Number>
Number noise(const Graph& graph, ChoiceId id, const std::vector<Number>& values) {
  const Choice& choice = graph.choices[id];
  return rounding * (advantage_scale(graph, id, values) + choice.out * abs(values[choice.from])) + smallest_value;
}

/// One in-place sweep that switches to better choices and raises the values to match. Returns whether any switched.
template <class Number>
bool improve(const Graph& graph, const Reals& prizes, double margin, bool backwards, DeterministicPolicy& policy,
             std::vector<Number>& values) {
  bool switched = false;
  for (Node count = 0; count < graph.size(); ++count) {
    const Node node = backwards ? graph.size() - 1 - count : count;
    const auto take = [&](ChoiceId id, Number value) {
      switched |= std::exchange(policy[node], id) != id;
      values[node] = value;
    };
    const auto prize = static_cast<Number>(prizes[node]);
    if (prize > values[node] + margin + rounding * abs(values[node])) take(no_choice, prize);
    for (const ChoiceId id : graph.choices_of(node)) {
      const Choice& choice = graph.choices[id];
      const Number gain = advantage(graph, id, choice.reward, values);
      if (!(gain > 0)) continue;
      const Number doubt = noise(graph, id, values);
      // Values are rounded down. Errors upward could add up round a loop, and make it seem to gain.
      if (gain > margin + doubt) take(id, values[node] + (gain - doubt / 8) / (choice.out > 0 ? choice.out : 1));
    }
  }
  return switched;
}

/// Sweeps from the policy's own values, until no choice switches or the sweeps are used up.
template <class Number>
void improve_by_sweeps(const Graph& graph, const Reals& prizes, double margin, int sweeps, const Reals& start,
                       DeterministicPolicy& policy, const Monitor& monitor) {
  std::vector<Number> values(start.begin(), start.end());
  for (int sweep = 0; sweep < sweeps && improve(graph, prizes, margin, sweep % 2 == 1, policy, values); ++sweep)
    monitor.check();
}

Reals reward_of(const Graph& graph, const Reals& prizes, const DeterministicPolicy& policy) {
  Reals rewards(graph.size());
  for (Node node = 0; node < graph.size(); ++node)
    rewards[node] = policy[node] == no_choice ? prizes[node] : graph.choices[policy[node]].reward;
  return rewards;
}

/// What the improvements too small to take could add up to. Any policy lasts at most 1 / (1 − γ) steps on average.
/// At γ = 1 there is no such limit, and 64 times the policy's own duration stands in for that of its near ties.
double forgone(const Graph& graph, const Chain& chain, const Optimum& optimum) {
  Real largest_gain = 0;
  double least_exit = 1;
  for (ChoiceId id = 0; id < graph.choice_count(); ++id) {
    const Choice& choice = graph.choices[id];
    least_exit = std::min(least_exit, choice.exit);
    if (id != optimum.policy[choice.from])
      largest_gain = std::max(largest_gain, advantage(graph, id, choice.reward, optimum.values));
  }
  if (largest_gain == 0) return 0;
  return static_cast<double>(
      largest_gain * (least_exit > 0 ? 1 / least_exit : 64 * std::ranges::max(chain.evaluate(Reals(graph.size(), 1)))));
}

}  // namespace

bool is_tight(const Graph& graph, ChoiceId id, const Reals& values, double margin) {
  return advantage(graph, id, graph.choices[id].reward, values) >= -(margin + noise(graph, id, values));
}

Optimum best_policy(const Graph& graph, const Reals& prizes, DeterministicPolicy policy, double margin,
                    const Monitor& monitor) {
  if (graph.size() == 0) return {};
  const bool may_loop = std::ranges::any_of(graph.choices, [](const Choice& choice) { return choice.exit == 0; });
  // Sweeps are far cheaper than a factorisation, and each carries an improvement further across the map.
  const int sweeps_per_round = 2 + static_cast<int>(std::sqrt(graph.size()) / 2);
  // Exact arithmetic needs a handful of rounds. The limit only stops rounding from keeping two policies in turn.
  const int last_round = 100 + sweeps_per_round;
  for (int round = 0;; ++round) {
    monitor.check();
    const Chain chain(graph, policy, monitor);
    const Reals rewards = reward_of(graph, prizes, policy);
    Optimum optimum{policy, chain.evaluate(rewards)};

    // From a standstill a loop that gains mostly shows at once, and would keep the sweeps switching to their end.
    const bool is_standstill = std::ranges::count(policy, no_choice) == graph.size();
    const int sweeps = may_loop && is_standstill ? 4 : sweeps_per_round;
    // Doubles are quicker, and have digits enough to find a better choice.
    if (std::ranges::all_of(optimum.values, [](const Real& value) { return abs(value) < 1e300; }))
      improve_by_sweeps<double>(graph, prizes, margin, sweeps, optimum.values, policy, monitor);
    else
      improve_by_sweeps<Real>(graph, prizes, margin, sweeps, optimum.values, policy, monitor);
    const bool stable = policy == optimum.policy;
    if (may_loop && !stable) {
      std::vector<Subgraph> loops = end_components(graph, graph.chosen(policy), monitor);
      if (!loops.empty()) optimum.gainful_loop = std::move(loops.front());
    }
    if (stable || optimum.gainful_loop || round == last_round) {
      optimum.error_bound = chain.error_bound(rewards, optimum.values) + forgone(graph, chain, optimum);
      return optimum;
    }
  }
}

}  // namespace gridsweep::exact
