// A stepped method at one point of its run. It is a value: a copy goes on exactly as the original would.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/fast/sweep.hpp"
#include "core/solve/sweep_order.hpp"

namespace gridsweep {

/// One cell's latest backup.
struct Recording {
  Backup backup;
  Phase phase = Phase::sweep;
  /// The pass that did it, and the sweep whose values it made, both counted from 1.
  std::int64_t pass = 0;
  std::int64_t sweep = 0;
};

/// A run is a row of passes, each of one step per state. Most passes are sweeps; see `Phase`.
class Solver {
 public:
  explicit Solver(std::shared_ptr<const Problem> problem);

  /// Takes `steps` steps of one cell each. After `Cancelled` the solver must be thrown away.
  void advance(std::int64_t steps, const Monitor& monitor = {});
  /// Goes on to the end of the next pass.
  void finish_pass(const Monitor& monitor = {}) { advance(pass_length() - position_ % pass_length(), monitor); }
  /// Goes on until `sweeps()` is `count`.
  void run_to_sweep(std::int64_t count, const Monitor& monitor = {});

  /// Steps taken.
  std::int64_t position() const { return position_; }
  std::int64_t pass_length() const { return std::max<std::int64_t>(1, std::ssize(order_.states())); }
  /// Passes begun.
  std::int64_t passes() const { return (position_ + pass_length() - 1) / pass_length(); }
  /// Passes begun that change values: the k of V_k.
  std::int64_t sweeps() const { return sweeps_; }
  bool is_mid_pass() const { return position_ % pass_length() != 0; }

  const Problem& problem() const { return *problem_; }
  const Method& method() const { return *method_; }
  const Values& values() const { return values_; }

  // These describe the latest pass, finished or not.
  Phase phase() const { return phase_; }
  /// The values that it began with.
  const Values& before() const { return before_.empty() ? values_ : before_; }
  double largest_change() const { return largest_change_; }
  /// The cell of the latest step.
  std::optional<State> cursor() const { return cursor_; }

  /// Q(s, ·): the method's own table, or one step ahead on `values()`.
  ActionValues q(State state) const;
  /// The best actions by `q`.
  Greedy greedy(State state) const;

  /// Records this cell's backups from now on.
  void watch(std::optional<State> state);
  std::optional<State> watched() const { return watched_; }
  /// The watched cell's latest backup, if it had one since the latest finished pass began.
  const Recording* recording() const;

  /// A smaller copy of a solver that is between passes. It has forgotten `before()`.
  Solver checkpoint() const;
  std::size_t checkpoint_bytes() const { return sizeof(Solver) + sizeof(double) * values_.size() + method_->bytes(); }

 private:
  /// Copies the method with the solver.
  struct OwnMethod : std::unique_ptr<Method> {
    explicit OwnMethod(std::unique_ptr<Method> method) : std::unique_ptr<Method>(std::move(method)) {}
    OwnMethod(const OwnMethod& other) : std::unique_ptr<Method>(other->clone()) {}
    OwnMethod(OwnMethod&&) = default;
    OwnMethod& operator=(const OwnMethod& other) { return *this = OwnMethod(other); }
    OwnMethod& operator=(OwnMethod&&) = default;
  };

  void begin_pass(const Monitor& monitor);
  void sweep_at_once();
  void step();
  void record(const Values& read);

  std::shared_ptr<const Problem> problem_;
  OwnMethod method_;
  SweepOrder order_;
  SynchronousSweep kernel_;
  Values values_;
  Values before_;
  std::int64_t position_ = 0;
  std::int64_t sweeps_ = 0;
  Phase phase_ = Phase::sweep;
  double largest_change_ = 0;
  std::optional<State> cursor_;
  std::optional<State> watched_;
  std::optional<Recording> recording_;
};

}  // namespace gridsweep
