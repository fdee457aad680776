#include "core/exact/loops.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/exact/reach.hpp"

namespace gridsweep::exact {
namespace {

/// Rewards of 0.1, 0.2 and −0.3 round a loop must count as 0, although their doubles do not add up to it.
constexpr double relative_margin = 1e-13;

std::pair<double, double> reward_range(const Graph& graph) {
  const auto [least, most] = std::ranges::minmax(graph.choices, {}, &Choice::reward);
  return {least.reward, most.reward};
}

double margin_for(const Graph& graph) {
  const auto [least, most] = reward_range(graph);
  return relative_margin * std::max(std::abs(least), std::abs(most));
}

DeterministicPolicy first_choices(const Graph& graph) {
  return {graph.first_choice.begin(), graph.first_choice.end() - 1};
}

/// The long-run mean of `amounts` in a closed class: their total between two visits to one node, over the time taken.
Real long_run_average(const Graph& loop, const Reals& amounts, const Monitor& monitor) {
  if (std::ranges::min(amounts) == std::ranges::max(amounts)) return amounts[0];
  DeterministicPolicy policy = first_choices(loop);
  policy[0] = no_choice;
  const Chain chain(loop, policy, monitor);
  const auto per_round = [&](Reals rewards) {
    const Real first = std::exchange(rewards[0], 0);
    return advantage(loop, 0, first, chain.evaluate(rewards));
  };
  return per_round(amounts) / per_round(Reals(loop.size(), 1));
}

/// With the right to stop anywhere for nothing, the best total is finite exactly when no loop gains.
Optimum best_with_free_stop(const Graph& component, double margin, const Monitor& monitor) {
  if (reward_range(component).second <= margin) return {.values = Reals(component.size())};
  return best_policy(component, Reals(component.size()), DeterministicPolicy(component.size(), no_choice), margin,
                     monitor);
}

/// The running total of a periodic class settles only if `totals` has a mean of 0 in each of its phases.
bool oscillates(const Graph& loop, const Reals& totals, double margin, const Monitor& monitor) {
  if (std::ranges::any_of(loop.choices, [](const Choice& choice) { return choice.out < 1 - 1e-12; })) return false;
  std::vector<int> depth(loop.size(), -1);
  std::vector<Node> queue = {0};
  depth[0] = 0;
  int period = 0;
  for (std::size_t done = 0; done != queue.size();) {
    const Node node = queue[done++];
    for (const Edge& edge : loop.edges(node)) {
      if (depth[edge.to] < 0) {
        depth[edge.to] = depth[node] + 1;
        queue.push_back(edge.to);
      }
      period = std::gcd(period, depth[node] + 1 - depth[edge.to]);
    }
  }
  for (int phase = 1; phase < period; ++phase) {
    Reals in_phase = totals;
    for (Node node = 0; node < loop.size(); ++node)
      if (depth[node] % period != phase) in_phase[node] = 0;
    if (abs(long_run_average(loop, in_phase, monitor)) > margin) return true;
  }
  return false;
}

/// In `level`, every step pays the drop in `potential`. So the best place to stay is where its mean is lowest.
Rest best_rest(const Subgraph& level, const Reals& potential, double margin, const Monitor& monitor) {
  Graph depths = level;
  for (Choice& choice : depths.choices) choice.reward = static_cast<double>(-potential[level.parent_node[choice.from]]);
  RecurrentClass deepest = best_recurrent_class(depths, monitor);
  deepest.lift(level);
  Rest rest{deepest};
  for (const Node node : deepest.parent_node) rest.totals.push_back(potential[node] + deepest.gain);
  rest.oscillates = oscillates(deepest, rest.totals, margin, monitor);
  return rest;
}

RecurrentClass with_gain(const Graph& component, const Subgraph& loop, const Monitor& monitor) {
  Reals rewards;
  for (const ChoiceId id : loop.parent_choice) rewards.emplace_back(component.choices[id].reward);
  return {loop, static_cast<double>(long_run_average(loop, rewards, monitor))};
}

RecurrentClass any_recurrent_class(const Graph& component, const Monitor& monitor) {
  return with_gain(component, end_components(component, component.chosen(first_choices(component)), monitor).front(),
                   monitor);
}

}  // namespace

RecurrentClass witness_class(const Graph& component, const Monitor& monitor) {
  const std::optional<Subgraph> loop = best_with_free_stop(component, margin_for(component), monitor).gainful_loop;
  if (loop) return with_gain(component, *loop, monitor);
  // A gain too slight to tell from rounding needs the full search.
  return reward_range(component).first >= 0 ? best_recurrent_class(component, monitor)
                                            : any_recurrent_class(component, monitor);
}

// Dinkelbach's method: take the best gain so far off every reward, and look for a loop that still gains.
RecurrentClass best_recurrent_class(const Graph& component, const Monitor& monitor) {
  RecurrentClass best = any_recurrent_class(component, monitor);
  const double margin = margin_for(component);
  Graph shifted = component;
  while (component.choice_count() > component.size()) {
    for (ChoiceId id = 0; id < component.choice_count(); ++id)
      shifted.choices[id].reward = component.choices[id].reward - best.gain;
    const std::optional<Subgraph> loop = best_with_free_stop(shifted, margin, monitor).gainful_loop;
    if (!loop) break;
    RecurrentClass better = with_gain(component, *loop, monitor);
    if (!(better.gain > best.gain)) break;
    best = std::move(better);
  }
  return best;
}

BestGain best_gain_of(const Graph& component, const Monitor& monitor) {
  const auto [least, most] = reward_range(component);
  if (least >= 0 && most > 0) return {.gains = true};
  BestGain best_gain;
  if (most > 0) {
    const double margin = margin_for(component);
    const Optimum free = best_with_free_stop(component, margin, monitor);
    if (free.gainful_loop) return {.gains = true};
    Flags tight(component.choices.size());
    for (ChoiceId id = 0; id < component.choice_count(); ++id) tight[id] = is_tight(component, id, free.values, margin);
    for (const Subgraph& level : end_components(component, tight, monitor)) {
      if (reward_range(level).second <= 0) continue;  // It pays nothing at all, which is the case below.
      best_gain.rests.push_back(best_rest(level, free.values, margin, monitor));
      best_gain.margin = margin;
    }
  }
  Flags unrewarded(component.choices.size());
  for (ChoiceId id = 0; id < component.choice_count(); ++id) unrewarded[id] = component.choices[id].reward == 0;
  for (Subgraph& loop : end_components(component, unrewarded, monitor)) {
    Reals zeros(loop.size());
    best_gain.rests.push_back({std::move(loop), std::move(zeros)});
  }
  return best_gain;
}

}  // namespace gridsweep::exact
