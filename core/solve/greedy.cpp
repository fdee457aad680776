#include "core/solve/greedy.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <utility>

#include "core/exact/choose.hpp"
#include "core/fast/fastest.hpp"
#include "core/fast/parallel_loop.hpp"
#include "core/model/baseline.hpp"
#include "core/model/parameter.hpp"

namespace gridsweep {
namespace {

/// Rewards are multiplied by this, which is exact, so that values underflow 60 digits later.
constexpr double magnification = 0x1p200;
/// The exact solver would take more than several seconds on more cells, which is too long for arrows alone.
constexpr State most_cells_solved_again = 400 * 400;

/// A copy of the world whose values are `unit` × (V − `baseline`).
struct Measure {
  Model model;
  double baseline = 0;
  double unit = 1;
};

Measure measure_from(StepReward step, const World& world) {
  if (step.total() == 0 && step.leaving() == 0) return {Model(scaled_by(magnification, world)), 0, magnification};
  const double rate = 1 - world.gamma;
  return {Model(measured_from(step, world, magnification)), step.total() / rate, magnification * rate};
}

/// That of most cells, and the floor's if it is another.
std::vector<StepReward> step_rewards_of(const Model& model) {
  if (model.gamma() == 1) return {{}};
  const StepReward usual = usual_step_reward(model);
  const StepReward floor{model.world().reward.on_leave, model.world().reward.on_enter};
  if (usual.total() == floor.total()) return {usual};
  return {usual, floor};
}

/// Whether some value is so small that the next step away from it may have been rounded to 0.
bool underflows(const Model& model, const Values& values) {
  const double least_probability =
      std::ranges::min(model.drifts(Action::up, true), {}, &Drift::probability).probability;
  const double least = 1e6 * smallest_value / model.gamma() / least_probability;
  const auto is_tiny = [&](double value) { return value != 0 && std::abs(value) < least; };
  return model.gamma() > 0 && std::ranges::any_of(values, is_tiny);
}

class Search {
 public:
  Search(const Model& model, const Policy* policy, Solution solution, double tolerance, const Monitor& monitor)
      : model_(model),
        policy_(policy),
        solution_(std::move(solution)),
        tolerance_(tolerance),
        monitor_(monitor),
        steps_(step_rewards_of(model)) {}

  Solution run(const ExactSolver& solve) {
    const bool came_from_sweeps = solution_.margin != nullptr;
    solution_.greedy.assign(model_.size(), {.possible = model_.actions(), .undecided = true});
    narrow({model_}, solution_);

    std::vector<StepReward> origins = steps_;
    if (came_from_sweeps && model_.gamma() > most_gamma_for_baseline && origins.front().total() != 0)
      origins.insert(origins.begin(), StepReward());
    for (const StepReward origin : origins)
      if (is_open_ && came_from_sweeps) sweep_again(measure_from(origin, model_.world()));
    for (const StepReward origin : origins) {
      if (!is_open_ || (came_from_sweeps && model_.size() > most_cells_solved_again)) break;
      if (came_from_sweeps && monitor_.preview) monitor_.preview(solution_);
      const Measure measure = measure_from(origin, model_.world());
      take(measure, solve(measure.model, policy_, {monitor_.cancelled}));
    }
    solution_.undecided = std::ranges::count(solution_.greedy, true, &Greedy::undecided);
    return std::move(solution_);
  }

 private:
  void sweep_again(const Measure& measure) {
    Monitor watching = monitor_;
    watching.preview = [&](const Solution& so_far) {
      narrow(measure, so_far);
      if (monitor_.preview) monitor_.preview(solution_);
    };
    double largest = 0;
    Values start(model_.size());
    for (State state = 0; state < model_.size(); ++state) {
      const double distance = solution_.values[state] - measure.baseline;
      if (!model_.is_state(state) || !std::isfinite(distance)) continue;
      largest = std::max(largest, std::abs(distance));
      if (std::abs(distance) > solution_.error_bound || model_.gamma() == 1) start[state] = distance * measure.unit;
    }
    const double rounding = 64 * std::numeric_limits<double>::epsilon() * (largest + solution_.error_bound);
    const Accuracy finest{rounding * solution_.horizon * measure.unit, true, &start};
    if (const auto found = solve_by_sweeps(measure.model, policy_, finest, watching)) take(measure, *found);
  }

  void take(const Measure& measure, const Solution& found) {
    narrow(measure, found);
    // The second term covers the rounding of the changed rewards, and of the way back.
    const double error_bound = found.error_bound / measure.unit +
                               (measure.unit == magnification ? 0 : 16 * std::numeric_limits<double>::epsilon()) *
                                   largest_reward(model_.world()) * std::min(1 / (1 - model_.gamma()), 1e300);
    if (!solution_.margin || error_bound >= solution_.error_bound) return;
    solution_.error_bound = error_bound;
    for (State state = 0; state < model_.size(); ++state) {
      if (model_.role(state) > Role::jump || model_.role(state) == Role::terminal) continue;
      const double value = measure.baseline + found.values[state] / measure.unit;
      // Arithmetic on subnormal numbers is slow, and some readers of JSON refuse them.
      solution_.values[state] = std::fpclassify(value) == FP_SUBNORMAL ? 0 : value + 0.0;
    }
  }

  /// Takes from `found` what it can tell about the cells that are still undecided.
  void narrow(const Measure& measure, const Solution& found) {
    Judgement judgement{.tolerance = tolerance_ * measure.unit,
                        .underflow = underflows(measure.model, found.values) ? 1e12 * smallest_value : 0};
    for (const StepReward step : steps_)
      if (const double baseline = step.total() / (1 - model_.gamma());
          step.total() != 0 && baseline != measure.baseline)
        judgement.baselines.push_back((baseline - measure.baseline) * measure.unit);

    // Where a magnified value underflows, nothing more can be done.
    const auto is_hopeless = [&](State state) {
      const double value = std::abs(found.values[state]);
      return measure.unit != 1 && value + (found.margin ? found.margin(value) : 0) < 1e30 * smallest_value;
    };
    std::atomic<bool> is_open = false;
    const int columns = model_.map().columns();
    fast::ParallelLoop(monitor_).run(model_.map().rows(), fast::Work{300} * model_.size(), [&](int row) {
      for (State state = row * columns; state < (row + 1) * columns; ++state) {
        Greedy& greedy = solution_.greedy[state];
        if (!greedy.undecided) continue;
        const Greedy judged = judge_actions(measure.model, found, state, judgement);
        if (!judged.undecided || judged.possible.size() <= greedy.possible.size()) greedy = judged;
        if (greedy.undecided && !is_open.load(std::memory_order_relaxed) && !is_hopeless(state)) is_open = true;
      }
    });
    is_open_ = is_open;
  }

  const Model& model_;
  const Policy* policy_;
  Solution solution_;
  double tolerance_;
  const Monitor& monitor_;
  std::vector<StepReward> steps_;
  /// Whether more exact values could decide some cell.
  bool is_open_ = true;
};

}  // namespace

Solution with_greedy_actions(const Model& model, const Policy* policy, Solution solution, double tolerance,
                             const Monitor& monitor, const ExactSolver& solve) {
  return Search(model, policy, std::move(solution), tolerance, monitor).run(solve);
}

Solution solve_with_greedy_actions(const Model& model, const Policy* policy, double tolerance, const Monitor& monitor) {
  return with_greedy_actions(model, policy, solve_fastest(model, policy, tolerance, monitor), tolerance, monitor);
}

}  // namespace gridsweep
