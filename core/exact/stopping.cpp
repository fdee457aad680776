#include "core/exact/stopping.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/exact/reach.hpp"

namespace gridsweep::exact {
namespace {

constexpr Real rounding = 16 * std::numeric_limits<double>::epsilon();

Real noise(const Graph& graph, ChoiceId id, const Reals& values) {
  const Choice& choice = graph.choices[id];
  return rounding * (advantage_scale(graph, id, values) + choice.out * std::abs(values[choice.from])) + smallest_value;
}

/// One in-place sweep that switches to better choices and raises the values to match. Returns whether any switched.
bool improve(const Graph& graph, const Reals& prizes, Real margin, bool backwards, Plan& plan, Reals& values) {
  bool switched = false;
  for (Node count = 0; count < graph.size(); ++count) {
    const Node node = backwards ? graph.size() - 1 - count : count;
    const auto take = [&](ChoiceId id, Real value) {
      switched |= std::exchange(plan[node], id) != id;
      values[node] = value;
    };
    if (prizes[node] > values[node] + margin + rounding * std::abs(values[node])) take(no_choice, prizes[node]);
    for (const ChoiceId id : graph.choices_of(node)) {
      const Choice& choice = graph.choices[id];
      const Real gain = advantage(graph, id, choice.reward, values);
      if (gain > 0 && gain > margin + noise(graph, id, values))
        take(id, values[node] + (choice.out > 0 ? gain / choice.out : gain));
    }
  }
  return switched;
}

Reals pay_of(const Graph& graph, const Reals& prizes, const Plan& plan) {
  Reals pay(graph.size());
  for (Node node = 0; node < graph.size(); ++node)
    pay[node] = plan[node] == no_choice ? prizes[node] : graph.choices[plan[node]].reward;
  return pay;
}

/// What the improvements too small to take could add up to. Any plan lasts at most 1 / (1 − γ) steps on average.
/// At γ = 1 there is no such limit, and 64 times the plan's own duration stands in for that of its near ties.
double forgone(const Graph& graph, const Chain& chain, const Optimum& optimum) {
  Real largest_gain = 0;
  double least_exit = 1;
  for (ChoiceId id = 0; id < graph.choice_count(); ++id) {
    const Choice& choice = graph.choices[id];
    least_exit = std::min(least_exit, choice.exit);
    if (id != optimum.plan[choice.from])
      largest_gain = std::max(largest_gain, advantage(graph, id, choice.reward, optimum.values));
  }
  if (largest_gain == 0) return 0;
  return static_cast<double>(
      largest_gain * (least_exit > 0 ? 1 / least_exit : 64 * std::ranges::max(chain.total(Reals(graph.size(), 1)))));
}

}  // namespace

bool is_tight(const Graph& graph, ChoiceId id, const Reals& values, Real margin) {
  return advantage(graph, id, graph.choices[id].reward, values) >= -(margin + noise(graph, id, values));
}

Optimum best_plan(const Graph& graph, const Reals& prizes, Plan plan, Real margin, const Monitor& monitor) {
  if (graph.size() == 0) return {};
  const bool may_loop = std::ranges::any_of(graph.choices, [](const Choice& choice) { return choice.exit == 0; });
  // Sweeps are far cheaper than a factorisation, and each carries an improvement further across the map.
  const int sweeps_per_round = 2 + static_cast<int>(std::sqrt(graph.size()) / 2);
  // Exact arithmetic needs a handful of rounds. The limit only stops rounding from keeping two plans in turn.
  const int last_round = 100 + sweeps_per_round;
  for (int round = 0;; ++round) {
    monitor.check();
    const Chain chain(graph, plan, monitor);
    const Reals pay = pay_of(graph, prizes, plan);
    Optimum optimum{plan, chain.total(pay)};

    Reals values = optimum.values;
    // From a standstill a loop that gains mostly shows at once, and would keep the sweeps switching to their end.
    const bool is_standstill = std::ranges::count(plan, no_choice) == graph.size();
    const int sweeps = may_loop && is_standstill ? 4 : sweeps_per_round;
    for (int sweep = 0; sweep < sweeps && improve(graph, prizes, margin, sweep % 2 == 1, plan, values); ++sweep)
      monitor.check();
    const bool stable = plan == optimum.plan;
    if (may_loop && !stable) {
      std::vector<Subgraph> loops = end_components(graph, graph.chosen(plan), monitor);
      if (!loops.empty()) optimum.gainful_loop = std::move(loops.front());
    }
    if (stable || optimum.gainful_loop || round == last_round) {
      optimum.error_bound = chain.error_bound(pay, optimum.values) + forgone(graph, chain, optimum);
      return optimum;
    }
  }
}

}  // namespace gridsweep::exact
