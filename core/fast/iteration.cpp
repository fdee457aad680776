#include "core/fast/iteration.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/fast/extrapolator.hpp"
#include "core/fast/read_values.hpp"
#include "core/fast/routes.hpp"
#include "core/fast/scheduler.hpp"
#include "core/fast/small_values.hpp"
#include "core/fast/tree_elimination.hpp"

namespace gridsweep::fast {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Long enough that taking a snapshot costs little beside it.
constexpr double sweeps_between_snapshots = 12;
/// About what an elimination costs, so that one in vain at most doubles the time.
constexpr double sweeps_before_elimination = 800;
/// Where an elimination is not in vain, it waits only for the short horizons that sweeps do better on.
constexpr double sweeps_before_labyrinths = 140;

/// Over-relaxation by ω speeds up a walk on a chessboard, but sets off waves beyond ω = 2 / (1 + drift). Beside a wall
/// a slip to one side is a drift too.
double safe_relaxation_factor(const Board& board) {
  if (board.lattice.slants) return 1;
  const Stencil& stencil = board.stencil;
  const double drift = std::max({std::abs(stencil.probability(Slip::none) - stencil.probability(Slip::back)),
                                 stencil.probability(Slip::left), stencil.probability(Slip::right), 0.2});
  // A short horizon needs no help. With a long one, the best action circles on any value that overshoots.
  const double gamma = board.model.gamma();
  const double share = gamma * gamma * gamma * gamma * (board.policy ? 1 : std::min(1.0, 1000 * (1 - gamma)));
  return 1 + 0.65 * share * (2 / (1 + drift) - 1);
}

class Iteration {
 public:
  Iteration(const Model& model, const Policy* policy, double tolerance, std::optional<StepCost> cost,
            std::vector<State> trapped, const Monitor& monitor)
      : monitor_(monitor),
        tolerance_(tolerance),
        cost_(cost),
        parallel_(monitor),
        board_(model, policy, std::move(trapped), parallel_),
        kernels_(kernels_for(board_)),
        certifier_(board_, kernels_, cost, parallel_),
        scheduler_(board_, kernels_, certifier_.largest_rewards() / std::max(1 - model.gamma(), 1e-17), parallel_) {
    board_.relaxation_factor = safe_relaxation_factor(board_);
    // A guess that errs on the long side, since a second approach costs more than a slightly longer first.
    const double walk = cost ? 16.0 * (model.map().rows() + model.map().columns()) : infinity;
    threshold_ = 0.8 * tolerance / std::min(walk, model.gamma() < 1 ? 1 / (1 - model.gamma()) : infinity);
  }

  std::optional<Solution> run(bool each_cell, const Values* start) {
    if (start) board_.adopt(*start);
    if (!settle_plainly() && !settle_with_extrapolation()) return std::nullopt;
    const double gamma = board_.model.gamma();
    Margin margin;
    if (each_cell) {
      margin = own_margin(resolve_small_values(board_, kernels_, latest_, parallel_, [&](double error) {
        if (!wants_preview()) return;
        Solution so_far{read_values(board_, kernels_, monitor_), infinity};
        so_far.margin = own_margin(error);
        monitor_.preview(so_far);
      }));
      latest_ = certifier_.certify();
    }
    Values values = take_values(board_, kernels_, monitor_);
    double error_bound = latest_.error_bound;
    if (gamma == 1 && error_bound > tolerance_) {
      // The horizon holds for any residual up to the one that it was worked out for.
      const double residual = fine_residual(board_.model, board_.policy, values, monitor_);
      if (residual <= latest_.residual + latest_.rounding)
        error_bound = std::min(error_bound, residual * latest_.horizon);
    }
    return Solution{.values = std::move(values),
                    .error_bound = error_bound,
                    .margin = margin ? margin : common_margin(error_bound),
                    .horizon = latest_.horizon,
                    .sweeps = static_cast<std::int64_t>(std::ceil(scheduler_.sweeps()))};
  }

 private:
  using Margin = decltype(Solution::margin);

  /// Either of two Q may be off by γ times the error.
  Margin common_margin(double error) const {
    return [margin = board_.model.gamma() > 0 ? 2 * board_.model.gamma() * error : 0](double) { return margin; };
  }

  /// Adds what each cell's own rounding can grow to. A value that is e^−k of the largest comes from rewards at most
  /// (1 + k) / (1 − γ) steps away. Where steps cost, the value limits their number too.
  Margin own_margin(double error) const {
    return [common = common_margin(error)(0), gamma = board_.model.gamma(), cost = cost_,
            largest = latest_.magnitude + certifier_.largest_rewards()](double size) {
      if (size == 0) return common;
      const double discounted = size * (1 + std::max(0.0, std::log(largest) - std::log(size))) / (1 - gamma);
      const double costly = cost ? std::pow(size + cost->best_end, 2) / cost->least : infinity;
      return common + settled_share * std::min(discounted, costly);
    };
  }

  bool wants_preview() const { return monitor_.wants_preview && monitor_.preview && monitor_.wants_preview(); }

  bool settle_plainly() {
    // Most worlds are done by then, and never pay for the extrapolator's memory.
    const double sweeps_before_extrapolation = 200 + std::sqrt(board_.model.size()) / 3;
    const auto settles_by = [&](double sweeps) {
      while (scheduler_.sweeps() < sweeps)
        if (!run_round(threshold_) && is_done(true)) return true;
      return false;
    };
    if (settles_by(sweeps_before_labyrinths)) return true;
    is_labyrinth_ = is_reversible(board_.model) && is_labyrinth(board_.model);
    return !is_labyrinth_ && settles_by(sweeps_before_extrapolation);
  }

  bool settle_with_extrapolation() {
    Extrapolator extrapolator({board_.arrivals, static_cast<std::size_t>(board_.lattice.size())}, parallel_);
    // By then an exact solve would have been about as quick. It tries one policy after another unless it is given one.
    const double budget = 4000 + (board_.policy ? 8 : 100) * std::sqrt(board_.model.size());
    double interval = sweeps_between_snapshots;
    bool may_eliminate = is_labyrinth_ || (cost_ && !board_.policy && is_reversible(board_.model));
    while (scheduler_.sweeps() < budget) {
      if (may_eliminate && (is_labyrinth_ || scheduler_.sweeps() > sweeps_before_elimination)) {
        may_eliminate = false;
        if (try_elimination() && is_done(false)) return true;
      }
      // Tiles that doze off would blur the pattern that an extrapolation follows.
      const double threshold = threshold_ / 32;
      // The snapshots must be equally many rounds apart, and the rounds alternate in direction.
      const double until = scheduler_.sweeps() + interval;
      int rounds = 0;
      bool moving = true;
      for (; moving && (scheduler_.sweeps() < until || rounds % 2 != 0); ++rounds) moving = run_round(threshold);
      extrapolator.begin();
      do {
        for (int round = 0; moving && round < rounds; ++round) moving = run_round(threshold);
      } while (moving && !extrapolator.record());

      if (is_done(!moving)) return true;
      const bool extrapolated = moving && extrapolate(extrapolator);
      // Where extrapolations are of no use, fall back by degrees on plain sweeps, which are sure to converge.
      if (stalls_ > 2) board_.relaxation_factor = 1;
      interval = !extrapolated || stalls_ > 2 ? std::min(interval * 1.25, 1000.0)
                                              : std::max(interval / 1.25, sweeps_between_snapshots);
    }
    return false;
  }

  bool try_elimination() {
    const std::optional<Values> values = eliminate_along_tree(board_.model, board_.policy, tolerance_, monitor_);
    if (!values) return false;
    board_.adopt(*values);
    scheduler_.wake_all();
    return true;
  }

  bool extrapolate(Extrapolator& extrapolator) {
    // Where steps cost, a value that overshoots sinks by one step's cost at a time. So extrapolations wait until value
    // has reached every cell from its far lower start, and stop at the best that any cell can be worth.
    const bool is_wary = cost_ && !board_.policy;
    if (is_wary && latest_.magnitude > std::abs(board_.start) / 2 && latest_.residual > 100 * cost_->least)
      return false;
    if (!extrapolator.extrapolate(is_wary ? cost_->best_end : infinity)) return false;
    board_.refresh();
    scheduler_.wake_all();
    return true;
  }

  bool run_round(double threshold) {
    const bool moving = scheduler_.run_round(threshold);
    if (moving && wants_preview()) preview();
    return moving;
  }

  void preview() {
    const double error_bound = certifier_.certify().error_bound;
    Values values = read_values(board_, kernels_, monitor_);
    // Cells that value has not reached yet are at a start so low that it would flatten the rest of the picture.
    if (cost_ && error_bound == infinity) {
      const double lowest = -4.0 * (board_.lattice.lines + board_.lattice.places) * cost_->least;
      for (State state = 0; state < board_.model.size(); ++state)
        if (board_.model.role(state) != Role::terminal && values[state] > -infinity)
          values[state] = std::max(values[state], lowest);
    }
    monitor_.preview({std::move(values), error_bound, common_margin(error_bound)});
  }

  /// If not, and the tiles are `at_rest`, it sets them going again with a finer threshold.
  bool is_done(bool at_rest) {
    latest_ = certifier_.certify();
    if (latest_.error_bound <= tolerance_) return true;

    stalls_ = latest_.residual < least_residual_ ? 0 : stalls_ + 1;
    least_residual_ = std::min(least_residual_, latest_.residual);
    const bool only_rounding = latest_.residual <= latest_.rounding;
    if (only_rounding && latest_.error_bound < infinity && (stalls_ > 2 || (at_rest && is_finest()))) return true;
    if (only_rounding) board_.relaxation_factor = 1;
    if (at_rest) {
      threshold_ = std::min(threshold_ / 4, 0.5 * tolerance_ / latest_.horizon);
      scheduler_.wake_all();
    }
    return false;
  }

  /// Where rounding alone rules out the tolerance, cells of a modest size should meet it all the same.
  bool is_finest() const {
    return latest_.rounding * latest_.horizon > 0.9 * tolerance_ && threshold_ * latest_.horizon <= tolerance_;
  }

  const Monitor& monitor_;
  double tolerance_;
  std::optional<StepCost> cost_;
  ParallelLoop parallel_;
  Board board_;
  Kernels kernels_;
  Certifier certifier_;
  Scheduler scheduler_;
  /// A tile that changes by less than this may rest.
  double threshold_;
  Certificate latest_{};
  double least_residual_ = infinity;
  /// How many certificates in a row have not lowered the residual.
  int stalls_ = 0;
  bool is_labyrinth_ = false;
};

}  // namespace

std::optional<Solution> iterate(const Model& model, const Policy* policy, Accuracy accuracy,
                                std::optional<StepCost> cost, std::vector<State> trapped, const Monitor& monitor) {
  return Iteration(model, policy, accuracy.tolerance, cost, std::move(trapped), monitor)
      .run(accuracy.each_cell, accuracy.start);
}

}  // namespace gridsweep::fast
