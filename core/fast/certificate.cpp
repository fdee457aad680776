#include "core/fast/certificate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/model/backup.hpp"

namespace gridsweep::fast {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// The longest chain in a kernel, counting those in its probabilities and rewards, has 32 roundings of ε / 2 each.
constexpr double backup_rounding = 16 * epsilon;

double largest_in(const Grid<double>& table) {
  double largest = 0;
  for (const double entry : table.entries()) largest = std::max(largest, std::abs(entry));
  return largest;
}

double largest_rewards_in(const World& world) {
  double leaving = 0;
  double entering = 0;
  for (const CellKind& kind : world.kinds) {
    leaving = std::max(leaving, std::abs(world.on_leave(kind)));
    entering = std::max(entering, std::abs(world.on_enter(kind)));
  }
  // A bump or a link takes one on_enter out of X and puts another amount in.
  return leaving + largest_in(world.reward.extra_on_leave) + 3 * (entering + largest_in(world.reward.extra_on_enter)) +
         std::abs(world.reward.on_bump.value_or(0));
}

void widen(Change& change, Change other) {
  change = {std::max(change.largest, other.largest), std::max(change.magnitude, other.magnitude)};
}

}  // namespace

std::optional<StepCost> step_cost(const Model& model) {
  const double gamma = model.gamma();
  const std::optional<double> on_bump = model.world().reward.on_bump;
  double best_end = 0;
  double best_step = -infinity;
  double best_redirect = 0;
  for (State state = 0; state < model.size(); ++state) {
    const Role role = model.role(state);
    const double reward = reward_of(model, state);
    if (role == Role::terminal) {
      best_end = std::max(best_end, reward);
    } else if (role == Role::redirect) {
      best_redirect = std::max(best_redirect, model.on_enter(state) - model.on_enter(model.after_redirect(state)));
    } else if (role == Role::jump) {
      double entering = 0;
      Step(model, state).for_each_outcome(Action::up, [&](const Outcome& outcome) {
        entering += outcome.probability * model.on_enter(outcome.next);
      });
      best_step = std::max(best_step, reward - gamma * entering);
    } else {
      const double bump = on_bump ? std::max(0.0, *on_bump - model.on_enter(state)) : 0;
      best_step = std::max(best_step, role == Role::wall ? -infinity : reward + gamma * bump);
    }
  }
  const double least = (1 - gamma) * best_end - best_step - best_redirect;
  if (least <= 0 || least == infinity) return std::nullopt;
  return StepCost{least, best_end};
}

Certifier::Certifier(const Board& board, const Kernels& kernels, std::optional<StepCost> cost, ParallelLoop& parallel)
    : board_(board),
      kernels_(kernels),
      cost_(cost),
      parallel_(parallel),
      largest_rewards_(largest_rewards_in(board.model.world())) {}

Certificate Certifier::certify() const {
  const Lattice& lattice = board_.lattice;
  std::vector<Change> bands(lattice.bands);
  parallel_.run(lattice.bands, 2 * Work{lattice.size()}, [&](int band) {
    for (int column = 0; column < lattice.tile_columns; ++column)
      widen(bands[band], kernels_.measure(board_, {band, column}));
  });
  Change change;
  for (const Change band : bands) widen(change, band);

  std::size_t most_sources = 0;
  double redirect_lag = 0;
  for (const Link& link : board_.links) {
    const double lag = std::abs(board_.mean_of_sources(link) - link.mean);
    if (link.is_jump)
      widen(change, {lag, std::abs(link.mean) + largest_rewards_});
    else
      redirect_lag = std::max(redirect_lag, lag);
    most_sources = std::max(most_sources, link.sources.size());
  }
  // A redirect is part of the step that enters it, so the two errors add.
  change.largest += redirect_lag;

  const double magnitude = change.magnitude + change.largest + largest_rewards_;
  const double rounding = (backup_rounding + epsilon * static_cast<double>(most_sources)) * magnitude;
  const double residual = change.largest + rounding;
  const double gamma = board_.model.gamma();
  double horizon = gamma < 1 ? 1 / (1 - gamma) : infinity;
  if (cost_ && residual + rounding < cost_->least)
    horizon = std::min(horizon, (cost_->best_end + magnitude) / (cost_->least - residual - rounding));

  // Reading V from X rounds once more, and so does holding a trapped state.
  double error_bound = (residual * horizon + redirect_lag + rounding) * (1 + 8 * epsilon);
  if (gamma < 1 && !board_.trapped.empty())
    error_bound += backup_rounding * std::abs(reward_of(board_.model, board_.trapped.front())) / (1 - gamma);
  return {change.largest, rounding, change.magnitude, horizon, error_bound};
}

double fine_residual(const Model& model, const Policy* policy, const Values& values, const Monitor& monitor) {
  const double largest_rewards = largest_rewards_in(model.world());
  double residual = 0;
  for (State state = 0; state < model.size(); ++state) {
    if (state % 16384 == 0) monitor.check();
    if (!model.is_state(state) || values[state] == -infinity) continue;
    const Step step(model, state);
    ActionValues gains;
    double largest_rise = 0;
    for (const Action action : model.actions()) {
      step.for_each_outcome(action, [&](const Outcome& outcome) {
        const double rise = (outcome.next == episode_end ? 0 : values[outcome.next]) - values[state];
        gains[action] += outcome.probability * (outcome.reward + rise);
        if (rise > -infinity) largest_rise = std::max(largest_rise, std::abs(rise));
      });
    }
    const double roundings = backup_rounding + epsilon * static_cast<double>(model.world().kind(state).jump.size());
    residual = std::max(
        residual, std::abs(state_value(model, state, gains, policy)) + roundings * (largest_rewards + largest_rise));
  }
  return residual;
}

}  // namespace gridsweep::fast
