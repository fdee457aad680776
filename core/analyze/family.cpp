#include "core/analyze/family.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/exact/reach.hpp"
#include "core/exact/small_chain.hpp"
#include "core/model/baseline.hpp"

namespace gridsweep::exact {
namespace {

Graph graph_in(const World& world) {
  const Model model(world);
  return graph_of(model, model.gamma(), [&](State) { return model.actions(); });
}

}  // namespace

Family::Family(const World& world, Parameter parameter, bool from_baseline) : linear_(parameter.is_reward()) {
  // With every other reward at 0, R′ needs no subtraction, which large rewards would spoil.
  std::array ends = {parameter.with(world, 0), parameter.with(linear_ ? with_rewards_mapped(world, 0, 0) : world, 1)};
  const std::array steps = {usual_step_reward(Model(ends[0])), usual_step_reward(Model(ends[1]))};
  if (from_baseline && (steps[0].total() != 0 || steps[1].total() != 0))
    ends = {measured_from(steps[0], ends[0], 1), measured_from(steps[1], ends[1], 1)};
  const Graph low = graph_in(ends[0]);
  Graph high = graph_in(ends[1]);
  if (linear_)
    for (Choice& choice : high.choices) choice = {choice.from, choice.action, choice.reward};
  for (ChoiceId id = 0; id < low.choice_count(); ++id) add(low, high, id);
  low_.first_choice = low.first_choice;
  finish();
}

void Family::clear() {
  low_ = {};
  high_ = {};
  rest_.clear();
}

void Family::add(const Graph& low, const Graph& high, ChoiceId id) {
  const auto first = static_cast<int>(low_.all_edges.size());
  for (const Edge& edge : low.edges(id)) {
    low_.all_edges.push_back(edge);
    high_.all_edges.push_back({edge.to, 0});
  }
  for (const Edge& edge : high.edges(id)) {
    const auto same = std::ranges::find(high_.all_edges.begin() + first, high_.all_edges.end(), edge.to, &Edge::to);
    if (same != high_.all_edges.end()) {
      same->probability = edge.probability;
    } else {
      low_.all_edges.push_back({edge.to, 0});
      high_.all_edges.push_back(edge);
    }
  }
  Choice& choice = low_.choices.emplace_back(low.choices[id]);
  choice.first_edge = first;
  choice.edge_count = static_cast<int>(low_.all_edges.size()) - first;
  Choice& other = high_.choices.emplace_back(high.choices[id]);
  other.first_edge = first;
  other.edge_count = choice.edge_count;
  rest_.push_back(0);
}

void Family::finish() {
  graph_ = low_;
  slope_ = low_;
  blend(linear_ ? 0 : -1, 1, slope_);
  if (linear_)
    for (Choice& choice : slope_.choices) choice.edge_count = 0;
  reward_sizes_.resize(low_.choices.size());
  move_to(x_);
}

void Family::blend(double low_share, double high_share, Graph& into) const {
  for (ChoiceId id = 0; id < low_.choice_count(); ++id)
    for (const auto field : {&Choice::reward, &Choice::exit, &Choice::out})
      into.choices[id].*field = low_share * low_.choices[id].*field + high_share * high_.choices[id].*field;
  for (std::size_t edge = 0; edge < low_.all_edges.size(); ++edge) {
    into.all_edges[edge].probability =
        low_share * low_.all_edges[edge].probability + high_share * high_.all_edges[edge].probability;
  }
}

void Family::move_to(double x) {
  x_ = x;
  const double low_share = linear_ ? 1 : 1 - x;
  blend(low_share, x, graph_);
  for (ChoiceId id = 0; id < low_.choice_count(); ++id)
    reward_sizes_[id] = std::abs(low_share * low_.choices[id].reward) + std::abs(x * high_.choices[id].reward);
}

DeterministicPolicy Family::keep_finite(const Solution& solution, const Monitor& monitor) {
  const auto is_finite = [&](Node node) { return std::isfinite(solution.values[node]); };
  Flags kept(graph_.choices.size());
  Flags unrewarded = kept;
  for (ChoiceId id = 0; id < graph_.choice_count(); ++id) {
    kept[id] = is_finite(graph_.choices[id].from) && std::ranges::all_of(graph_.edges(id), is_finite, &Edge::to);
    unrewarded[id] = kept[id] && low_.choices[id].reward == 0 && high_.choices[id].reward == 0;
  }
  std::vector<std::optional<double>> prizes(graph_.size());
  for (const Subgraph& loop : end_components(graph_, unrewarded, monitor))
    for (const Node node : loop.parent_node) prizes[node] = 0;
  DeterministicPolicy best = policy_of(graph_, solution.policy);
  for (const Subgraph& loop : end_components(graph_, graph_.chosen(best), monitor)) {
    for (const Node node : loop.parent_node) {
      if (is_finite(node)) prizes[node] = solution.values[node];
      best[node] = no_choice;
    }
  }

  const Graph low = low_;
  const Graph high = high_;
  clear();
  DeterministicPolicy policy(low.size(), no_choice);
  for (Node node = 0; node < low.size(); ++node) {
    for (const ChoiceId id : low.choices_of(node)) {
      if (!kept[id]) continue;
      if (id == best[node] || (policy[node] == no_choice && !prizes[node])) policy[node] = low_.choice_count();
      add(low, high, id);
    }
    if (const std::optional<double> prize = prizes[node]) {
      if (policy[node] == no_choice) policy[node] = low_.choice_count();
      low_.choices.push_back({.from = node, .reward = *prize, .exit = 1, .out = 1});
      high_.choices.push_back(linear_ ? Choice{.from = node} : low_.choices.back());
      rest_.push_back(1);
    }
    low_.first_choice.push_back(low_.choice_count());
  }
  finish();
  return policy;
}

}  // namespace gridsweep::exact
