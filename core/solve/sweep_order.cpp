#include "core/solve/sweep_order.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/graph.hpp"
#include "core/model/rng.hpp"

namespace gridsweep {

/// Who reads whose value.
struct SweepOrder::Sources {
  explicit Sources(const Model& model)
      : graph(exact::graph_of(model, 1, [&](State) { return model.actions(); })), arrivals(graph) {}

  exact::Graph graph;
  exact::Arrivals arrivals;
};

SweepOrder::SweepOrder(const Problem& problem)
    : order_(problem.settings.order),
      seed_(problem.settings.seed),
      states_(std::make_shared<const std::vector<State>>(problem.model->states())),
      sequence_(states_) {
  if (order_ == Order::prioritized) sources_ = std::make_shared<const Sources>(*problem.model);
  if (order_ == Order::reverse)
    sequence_ = std::make_shared<const std::vector<State>>(states_->rbegin(), states_->rend());
  if (order_ == Order::column_major) {
    const Grid<KindId>& map = problem.model->map();
    std::vector<State> sequence;
    for (int column = 0; column < map.columns(); ++column)
      for (State state = column; state < map.size(); state += map.columns())
        if (problem.model->is_state(state)) sequence.push_back(state);
    sequence_ = std::make_shared<const std::vector<State>>(std::move(sequence));
  }
}

void SweepOrder::begin_sweep(std::int64_t number, const Method& method, const Values& values) {
  if (order_ == Order::random) {
    // std::shuffle differs between platforms, and a seed must give the same run everywhere.
    Rng rng(seed_, 1 + number);
    std::vector<State> sequence = *states_;
    for (auto left = static_cast<int>(sequence.size()); left > 1; --left)
      std::swap(sequence[left - 1], sequence[rng.below(left)]);
    sequence_ = std::make_shared<const std::vector<State>>(std::move(sequence));
  } else if (order_ == Order::prioritized) {
    urgency_.assign(values.size(), -1);
    for (const State state : *states_) reconsider(state, method, values);
  }
}

State SweepOrder::next(std::int64_t index) {
  if (order_ != Order::prioritized) return (*sequence_)[index];
  while (queue_.top().first != urgency_[-queue_.top().second]) queue_.pop();
  return -queue_.top().second;
}

void SweepOrder::after_backup(State state, const Method& method, const Values& values) {
  if (order_ != Order::prioritized) return;
  State last = state;
  reconsider(state, method, values);
  for (const exact::ChoiceId id : sources_->arrivals.at(state)) {
    const State source = sources_->graph.choices[id].from;
    if (std::exchange(last, source) != source) reconsider(source, method, values);
  }
}

void SweepOrder::end_sweep() {
  if (order_ == Order::random) sequence_ = states_;
  urgency_ = std::vector<double>();
  queue_ = {};
}

void SweepOrder::reconsider(State state, const Method& method, const Values& values) {
  const double urgency = method.urgency(state, values);
  if (std::exchange(urgency_[state], urgency) != urgency) queue_.emplace(urgency, -state);
}

}  // namespace gridsweep
