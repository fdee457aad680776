#include "core/fast/tree_elimination.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <ranges>
#include <utility>
#include <vector>

#include "core/fast/routes.hpp"
#include "core/model/backup.hpp"

namespace gridsweep::fast {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Correction {
  double shift = 0;
  /// The share of a nearer cell's correction that this one does not follow. It is 0 while the cell itself is nearer.
  double unfollowed = 1;
};

class TreeElimination {
 public:
  TreeElimination(const Model& model, const Policy* policy, const Monitor& monitor)
      : model_(model),
        policy_(policy),
        monitor_(monitor),
        is_tree_(is_labyrinth(model)),
        values_(model.size(), std::numeric_limits<double>::quiet_NaN()),
        corrections_(model.size()),
        is_nearer_(model.size()) {
    std::vector<State> terminals = terminals_of(model);
    for (const State terminal : terminals) values_[terminal] = model.on_leave(terminal);
    if (!is_tree_) {
      spread_from(terminals);
      return;
    }
    // Where the fronts from two terminals met, a cell would have two nearer neighbours.
    std::ranges::stable_sort(terminals, std::greater(), [&](State state) { return worth_of_entering(state); });
    for (const State terminal : terminals) spread_from({terminal});
  }

  std::optional<Values> run(double tolerance) {
    if (is_tree_ ? improve_policies(tolerance) : repeat_outward(tolerance)) return std::move(values_);
    return std::nullopt;
  }

 private:
  /// A backup, with the further cells' corrections put in.
  struct Pull {
    double gain = 0;
    /// The probabilities of a move to a nearer cell, and of one to a cell that will not follow this one.
    double to_nearer = 0;
    double unfollowed = 0;
  };

  double worth_of_entering(State terminal) const {
    return model_.on_enter(terminal) + model_.gamma() * values_[terminal];
  }

  /// Each cell starts out worth as much as its terminal, so the first pass heads for good ones and shuns bad ones.
  void spread_from(const std::vector<State>& terminals) {
    const auto reach_around = [&](State state, double value) {
      int known = 0;
      for (unsigned turns = 0; turns < 4; ++turns) {
        const Cell cell = model_.map().cell(state) + action_offsets[turned(Action::up, turns)];
        if (!model_.map().contains(cell)) continue;
        const State beside = model_.map().state(cell);
        known += is_nearer_[beside];
        if (model_.role(beside) != Role::acts || is_nearer_[beside]) continue;
        is_nearer_[beside] = 1;
        corrections_[beside].unfollowed = 0;
        values_[beside] = value;
        order_.push_back(beside);
      }
      has_loops_ |= known > 1 && model_.role(state) == Role::acts;
    };
    std::size_t done = order_.size();
    for (const State terminal : terminals) reach_around(terminal, worth_of_entering(terminal));
    for (; done < order_.size(); ++done) {
      if (done % 16384 == 0) monitor_.check();
      reach_around(order_[done], values_[order_[done]]);
    }
  }

  Pull pull_of(const Step& step, Action action) const {
    Pull pull;
    const double q = q_value(step, action, values_, [&](const Term& term) {
      const State next = term.outcome.next;
      pull.gain += term.outcome.probability * corrections_[next].shift;
      pull.to_nearer += term.outcome.probability * is_nearer_[next];
      pull.unfollowed += term.outcome.probability * corrections_[next].unfollowed;
    });
    pull.gain = q - values_[step.state()] + model_.gamma() * pull.gain;
    return pull;
  }

  Correction correction_by(const Pull& pull) const {
    if (!is_tree_ && pull.to_nearer + pull.unfollowed == 0) return {-infinity};
    const double gamma = model_.gamma();
    const double unfollowed = (1 - gamma) + gamma * pull.unfollowed;
    const double leaving = unfollowed + gamma * pull.to_nearer;
    return leaving > 0 ? Correction{pull.gain / leaving, unfollowed / leaving} : Correction{-infinity};
  }

  Correction correction_at(State state) const {
    const Step step(model_, state);
    if (!policy_) {
      PerAction<Correction> options;
      Action best = Action::up;
      for (const Action action : model_.actions()) {
        options[action] = correction_by(pull_of(step, action));
        best = options[action].shift > options[best].shift ? action : best;
      }
      return options[best];
    }
    const PerAction<double> probabilities = policy_->probabilities(state, model_.actions());
    Pull mean;
    for (const Action action : model_.actions()) {
      const Pull pull = pull_of(step, action);
      mean.gain += probabilities[action] * pull.gain;
      mean.to_nearer += probabilities[action] * pull.to_nearer;
      mean.unfollowed += probabilities[action] * pull.unfollowed;
    }
    return correction_by(mean);
  }

  /// Without loops each round gives the true values of a better policy, so even the last of too few is a good start.
  /// With a few, the rounds either settle soon or run away.
  bool improve_policies(double tolerance) {
    const auto length = static_cast<double>(order_.size());
    const double horizon = std::min(1 / (1 - model_.gamma()), length);
    double last_shift = infinity;
    // The longer the passages, the worse sweeps would do instead.
    for (int round = 0; round < 8 + std::sqrt(length) / 16; ++round) {
      if (pass_inward() * horizon <= tolerance / 2) return true;
      const double shift = pass_outward();
      if (shift == infinity || (has_loops_ && shift > 2 * last_shift)) return false;
      if (is_negligible(shift, tolerance)) return true;
      last_shift = shift;
    }
    return !has_loops_;
  }

  bool repeat_outward(double tolerance) {
    double least_shift = infinity;
    for (int setbacks = 0; setbacks < 3;) {
      std::ranges::fill(is_nearer_, 0);
      const double shift = pass_outward();
      if (shift == infinity) break;
      if (is_negligible(shift, tolerance)) return true;
      if (shift > least_shift / 2) ++setbacks;
      least_shift = std::min(least_shift, shift);
    }
    return false;
  }

  /// The roundings along a passage add up, and no further pass removes them.
  bool is_negligible(double shift, double tolerance) const {
    return shift <= std::max(tolerance / 16, 1e-11 * magnitude_);
  }

  /// Each pass returns the largest shift, or ∞ if one is not finite.
  template <class States>
  double pass(const States& states, bool is_outward) {
    double largest = 0;
    std::size_t done = 0;
    for (const State state : states) {
      if (done++ % 16384 == 0) monitor_.check();
      // Staying in the cell is then left out of both sums.
      corrections_[state] = {0, 0};
      is_nearer_[state] = 0;
      corrections_[state] = correction_at(state);
      if (is_outward) {
        corrections_[state].unfollowed = 0;
        is_nearer_[state] = 1;
      }
      if (!std::isfinite(corrections_[state].shift)) return infinity;
      largest = std::max(largest, std::abs(corrections_[state].shift));
    }
    return largest;
  }

  double pass_inward() { return pass(order_ | std::views::reverse, false); }

  double pass_outward() {
    const double largest = pass(order_, true);
    magnitude_ = 0;
    for (const State state : order_) {
      values_[state] += std::exchange(corrections_[state].shift, 0);
      magnitude_ = std::max(magnitude_, std::abs(values_[state]));
    }
    return largest;
  }

  const Model& model_;
  const Policy* policy_;
  const Monitor& monitor_;
  /// Whether there are few enough loops for the inward pass, and whether there are any.
  bool is_tree_;
  bool has_loops_ = false;
  Values values_;
  std::vector<Correction> corrections_;
  /// Whether a cell comes before the one in hand.
  std::vector<std::uint8_t> is_nearer_;
  /// The cells that are joined to a terminal, nearest first.
  std::vector<State> order_;
  double magnitude_ = 0;
};

}  // namespace

std::optional<Values> eliminate_along_tree(const Model& model, const Policy* policy, double tolerance,
                                           const Monitor& monitor) {
  return TreeElimination(model, policy, monitor).run(tolerance);
}

}  // namespace gridsweep::fast
