#include "core/fast/march.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/model/backup.hpp"

namespace gridsweep::fast {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The terminals, and then the cells that are joined to one, nearest first.
std::vector<State> outward_order(const Model& model, const Monitor& monitor) {
  std::vector<State> order;
  std::vector<bool> seen(model.size());
  for (State state = 0; state < model.size(); ++state) {
    seen[state] = model.role(state) != Role::acts;
    if (model.role(state) == Role::terminal) order.push_back(state);
  }
  for (std::size_t done = 0; done < order.size(); ++done) {
    if (done % 16384 == 0) monitor.check();
    for (unsigned turns = 0; turns < 4; ++turns) {
      const Cell beside = model.map().cell(order[done]) + action_offsets[turned(Action::up, turns)];
      if (!model.map().contains(beside) || seen[model.map().state(beside)]) continue;
      seen[model.map().state(beside)] = true;
      order.push_back(model.map().state(beside));
    }
  }
  return order;
}

double best_shift(const Model& model, State state, const Values& values, const std::vector<bool>& passed) {
  const Step step(model, state);
  double best = -infinity;
  for (const Action action : model.actions()) {
    double nearing = 0;
    const double q = q_value(step, action, values, [&](const Term& term) {
      if (term.outcome.next == episode_end || passed[term.outcome.next]) nearing += term.outcome.probability;
    });
    if (nearing > 0) best = std::max(best, (q - values[state]) / (1 - model.gamma() * (1 - nearing)));
  }
  return best;
}

}  // namespace

std::optional<Values> march(const Model& model, double tolerance, const Monitor& monitor) {
  const std::vector<State> order = outward_order(model, monitor);
  Values values(model.size(), std::numeric_limits<double>::quiet_NaN());
  for (const State state : order) values[state] = 0;

  double last_shift = infinity;
  for (int setbacks = 0; setbacks < 3;) {
    std::vector<bool> passed(model.size());
    double largest_shift = 0;
    double magnitude = 0;
    for (std::size_t done = 0; done < order.size(); ++done) {
      if (done % 16384 == 0) monitor.check();
      const double shift = best_shift(model, order[done], values, passed);
      if (!std::isfinite(shift)) return std::nullopt;
      values[order[done]] += shift;
      passed[order[done]] = true;
      largest_shift = std::max(largest_shift, std::abs(shift));
      magnitude = std::max(magnitude, std::abs(values[order[done]]));
    }
    if (largest_shift <= tolerance / 16) return values;
    if (largest_shift > last_shift / 2) {
      // The roundings along a passage add up, and no further pass removes them.
      if (largest_shift < 1e-11 * magnitude) return values;
      ++setbacks;
    }
    last_shift = std::min(last_shift, largest_shift);
  }
  return std::nullopt;
}

}  // namespace gridsweep::fast
