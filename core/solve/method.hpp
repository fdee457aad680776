// What sets one stepped method apart from another: its update of a single cell. `Solver` does the walking.
#pragma once

#include <cmath>
#include <limits>
#include <memory>
#include <optional>

#include "core/model/backup.hpp"
#include "core/solve/problem.hpp"

namespace gridsweep {

/// What one pass over the cells does.
enum class Phase : std::uint8_t {
  sweep,    ///< A Bellman backup in each cell.
  solve,    ///< Writes down the exact values of a policy.
  improve,  ///< Makes the policy greedy, and leaves the values alone.
};

/// |a − b|, which is 0 between equal infinities or two undefined values, and ∞ between one of them and a number.
inline double distance(double a, double b) {
  if (a == b || (std::isnan(a) && std::isnan(b))) return 0;
  return std::isnan(a - b) ? std::numeric_limits<double>::infinity() : std::abs(a - b);
}

/// The largest `distance`, over the cells where `reference` is finite.
double largest_distance(const Values& values, const Values& reference);

/// Where policy iteration stands.
struct Round {
  /// Counted from 1.
  int number = 1;
  /// Evaluation passes begun in this round.
  int evaluations = 0;
  /// The cells whose action the latest improvement has changed, rising.
  std::vector<State> flipped;
  /// No single change helped, and the analysis of loops supplied the improvement. This happens only at γ = 1.
  bool escaped = false;
};

class Method {
 public:
  explicit Method(const Problem& problem) : model_(problem.model), given_policy_(problem.policy) {}
  virtual ~Method() = default;
  virtual std::unique_ptr<Method> clone() const = 0;

  virtual Phase begin_pass(const Values& /*values*/, const Monitor& /*monitor*/) { return Phase::sweep; }

  /// The cell's new value.
  virtual double update(State state, const Values& values) = 0;

  /// The arithmetic that `update` is about to do.
  virtual Backup explain(State state, const Values& values) const {
    return recorded_backup(*model_, state, values, policy());
  }

  /// How much `update` would change. The prioritized order takes the largest first.
  virtual double urgency(State state, const Values& values) const {
    return distance(backup(*model_, state, values, policy()), values[state]);
  }

  /// In a synchronous sweep, a vector kernel stands in for every `update` with a plain `backup` by `policy()`.
  /// This tells the method which values it read.
  virtual void note_sweep(const Values& /*from*/) {}

  /// Whether what the method keeps beside V has come to rest too.
  virtual bool is_settled(const Values& /*values*/, double /*tolerance*/) const { return true; }

  /// The method's own Q(s, ·), if it keeps a table.
  virtual std::optional<ActionValues> own_q(State /*state*/) const { return {}; }

  /// The policy's exact values, in a method that has them.
  virtual const Solution* evaluation() const { return nullptr; }

  virtual const Round* round() const { return nullptr; }

  /// The memory that a copy takes.
  virtual std::size_t bytes() const { return 0; }

  /// The policy in force, or null in a method that takes the maximum.
  virtual const Policy* policy() const { return given_policy_.get(); }

 protected:
  Method(const Method&) = default;

  std::shared_ptr<const Model> model_;

 private:
  std::shared_ptr<const Policy> given_policy_;
};

/// Supplies `clone` to a method that can be copied.
template <class Derived>
class Copyable : public Method {
 public:
  std::unique_ptr<Method> clone() const override {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }

 private:
  friend Derived;
  explicit Copyable(const Problem& problem) : Method(problem) {}
  Copyable(const Copyable&) = default;
};

}  // namespace gridsweep
