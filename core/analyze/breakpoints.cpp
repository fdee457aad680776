#include "core/analyze/breakpoints.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analyze/trace.hpp"
#include "core/analyze/warm_solver.hpp"
#include "core/model/baseline.hpp"
#include "core/solve/parallel.hpp"

namespace gridsweep {
namespace {

using exact::resolution;

/// γ and slip stay this far inside 0 and 1, where whole sets of actions tie or values diverge.
constexpr double end_margin = 1e-7;
constexpr int scan_samples = 64;

struct Sample : Optimal {
  double x;
};

enum class Extent : std::uint8_t { finite, above, below, undefined };

Extent extent_of(double value) {
  if (std::isfinite(value)) return Extent::finite;
  return std::isnan(value) ? Extent::undefined : value > 0 ? Extent::above : Extent::below;
}

bool diverge_alike(const Sample& a, const Sample& b) {
  return std::ranges::equal(a.solution.values, b.solution.values, {}, extent_of, extent_of);
}

ActionSet shared(ActionSet a, ActionSet b) {
  ActionSet both;
  for (const Action action : a)
    if (b.contains(action)) both.insert(action);
  return both;
}

/// `later`, with only those of its ties that held in `earlier` too. A sample that falls on a change must not hide it.
Sample continued(const Sample& earlier, Sample later) {
  for (std::size_t state = 0; state < later.best.size(); ++state)
    if (const ActionSet both = shared(earlier.best[state], later.best[state]); !both.empty()) later.best[state] = both;
  return later;
}

class Search {
 public:
  Search(const World& world, const ParameterRange& range, const BreakpointOptions& options, const Monitor& monitor)
      : world_(world),
        parameter_(range.parameter),
        options_(options),
        monitor_(monitor),
        width_(range.to - range.from) {
    from_ = range.from + gap(range.from);
    to_ = range.to - gap(range.to);
    if (parameter_.is_reward()) return;
    from_ = std::max(from_, end_margin);
    to_ = std::min(to_, 1 - end_margin);
  }

  std::vector<Breakpoint> run() {
    if (!(from_ < to_)) return {};
    if (!finds_every_breakpoint(world_))
      scan();
    else if (world_.gamma == 1 && parameter_.field != Parameter::Field::gamma)
      trace_undiscounted();
    else
      trace_discounted();
    return wanted();
  }

 private:
  double gap(double x) const { return 10 * resolution(x, width_); }

  Sample sample(double x) { return {solver_.solve(Model(parameter_.with(world_, x)), monitor_, options_.cell), x}; }

  std::vector<Breakpoint> wanted() const {
    if (!options_.cell) return found_;
    std::vector<Breakpoint> kept;
    for (const Breakpoint& breakpoint : found_)
      if (const CellChange* change = breakpoint.change_of(*options_.cell))
        kept.push_back({breakpoint.at, {*change}, breakpoint.diverges});
    return kept;
  }

  void report(double reached) const {
    monitor_.check();
    if (!options_.progress) return;
    if (options_.cell)
      options_.progress(wanted(), reached);
    else
      options_.progress(found_, reached);
  }

  /// Cells that have no best action in common, or whose values diverge differently.
  std::vector<CellChange> changes(const Sample& low, const Sample& high, bool with_ties) const {
    std::vector<CellChange> cells;
    const State end = options_.cell ? *options_.cell + 1 : world_.map.size();
    for (State state = options_.cell.value_or(0); state < std::min(end, world_.map.size()); ++state) {
      const ActionSet before = low.best[state];
      const ActionSet after = high.best[state];
      const bool is_kept = before == after || (!with_ties && !shared(before, after).empty());
      if (!is_kept || extent_of(low.solution.values[state]) != extent_of(high.solution.values[state]))
        cells.push_back({state, before, after});
    }
    return cells;
  }

  void add(double at, const Sample& low, const Sample& high, bool with_ties) {
    std::vector<CellChange> cells = changes(low, high, with_ties);
    if (!cells.empty())
      found_.push_back({std::abs(at) <= gap(0) ? 0 : at, std::move(cells), !diverge_alike(low, high)});
  }

  /// Brings two samples together around the first point from which `differ` holds against the lower.
  void narrow(Sample& low, Sample& high, double width, const auto& differ) {
    const Sample first = low;
    while (high.x - low.x > std::max(width, 3 * gap(low.x))) {
      // Values mostly diverge where a reward changes its sign.
      double x = (low.x + high.x) / 2;
      for (const double guess : {gap(0), -gap(0)})
        if (low.x < guess && guess < high.x) x = guess;
      Sample middle = sample(x);
      (differ(first, middle) ? high : low) = std::move(middle);
    }
  }

  /// For large worlds: even samples, and bisection between those that differ.
  void scan() {
    const auto differ = [&](const Sample& a, const Sample& b) { return !changes(a, b, false).empty(); };
    Sample settled = sample(from_);
    for (int index = 1; index <= scan_samples; ++index) {
      report(settled.x);
      const Sample next = sample(std::lerp(from_, to_, static_cast<double>(index) / scan_samples));
      while (differ(settled, next)) {
        Sample low = settled;
        Sample high = next;
        narrow(low, high, 2e-7 * std::min(1.0, width_), differ);
        add((low.x + high.x) / 2, settled, high, false);
        settled = continued(settled, std::move(high));
        report(settled.x);
      }
      settled = continued(settled, next);
    }
  }

  void trace_discounted() {
    const auto trace = [&](double from, double to, bool from_baseline) {
      if (from >= to) return;
      exact::Family family(world_, parameter_, from_baseline);
      exact::trace(family, exact::first_policy(family.graph()), from, to, found_, [&](double x) { report(x); });
    };
    if (parameter_.field == Parameter::Field::gamma) {
      trace(from_, std::min(to_, most_gamma_for_baseline), true);
      trace(std::max(from_, most_gamma_for_baseline), to_, false);
    } else {
      trace(from_, to_, world_.gamma <= most_gamma_for_baseline);
    }
  }

  /// Moves `low` up to where values first diverge differently, and returns the sample beyond, if that is before `end`.
  std::optional<Sample> find_divergence(Sample& low, double end) {
    // V* never falls as a reward rises, so the two ends tell all. Slip has no such order.
    const int count = parameter_.is_reward() ? 1 : scan_samples / 2;
    const double start = low.x;
    for (int index = 1; index <= count; ++index) {
      Sample high = sample(std::lerp(start, end, static_cast<double>(index) / count));
      if (!diverge_alike(low, high)) {
        narrow(low, high, 0, [](const Sample& a, const Sample& b) { return !diverge_alike(a, b); });
        return high;
      }
      low = std::move(high);
    }
    return {};
  }

  /// At γ = 1 the range falls into stretches, in each of which the same cells are finite.
  void trace_undiscounted() {
    const exact::Family whole(world_, parameter_);
    Sample start = sample(from_);
    for (double reach = 1; start.x < to_;) {
      const auto is_finite = [](double value) { return std::isfinite(value); };
      Sample low = start;
      // Where all are finite, the trace itself meets the first loop that gains.
      std::optional<Sample> high;
      if (!std::ranges::all_of(start.solution.values, is_finite)) high = find_divergence(low, to_);
      double at = high ? (low.x + high->x) / 2 : to_;
      // Between −∞ and +∞ lies one point where a loop gains exactly nothing, which a sample may have hit.
      if (high) high = sample(std::min(to_, high->x + gap(at)));

      exact::Family family = whole;
      family.move_to(start.x);
      exact::DeterministicPolicy policy = family.keep_finite(start.solution, monitor_);
      if (const auto stop = exact::trace(family, std::move(policy), start.x, high ? low.x : to_, found_,
                                         [&](double x) { report(x); })) {
        at = stop->at;
        low = sample(std::max(start.x, at - gap(at)));
        high = sample(std::min(to_, stop->beyond + reach * gap(at)));
        // A gain that is lost in rounding shows further on.
        reach = diverge_alike(low, *high) ? 4 * reach : 1;
      }
      if (!high) return;
      if (!diverge_alike(low, *high)) {
        while (!found_.empty() && found_.back().at > at - gap(at)) found_.pop_back();
        add(at, low, *high, true);
      }
      start = std::move(*high);
    }
  }

  const World& world_;
  Parameter parameter_;
  const BreakpointOptions& options_;
  const Monitor& monitor_;
  double width_;
  double from_;
  double to_;
  WarmSolver solver_;
  std::vector<Breakpoint> found_;
};

auto* find_change(auto& cells, State state) {
  const auto found = std::ranges::lower_bound(cells, state, {}, &CellChange::state);
  return found != cells.end() && found->state == state ? &*found : nullptr;
}

}  // namespace

const CellChange* Breakpoint::change_of(State state) const {
  return find_change(cells, state);
}

CellChange* Breakpoint::change_of(State state) {
  return find_change(cells, state);
}

ParameterRange usual_range(const World& world, Parameter parameter) {
  if (!parameter.is_reward()) return {parameter, 0, 1};
  const double largest = largest_reward(world);
  const double reach = largest == 0 ? 2 : std::min(2 * largest, max_reward);
  return {parameter, -reach, reach};
}

std::vector<Breakpoint> find_breakpoints(const World& world, const ParameterRange& range,
                                         const BreakpointOptions& options, const Monitor& monitor) {
  return Search(world, range, options, monitor).run();
}

std::vector<std::vector<Breakpoint>> find_all_breakpoints(const World& world, std::span<const ParameterRange> ranges,
                                                          std::optional<State> cell, const Monitor& monitor) {
  std::vector<std::vector<Breakpoint>> lists(ranges.size());
  run_in_parallel(static_cast<int>(ranges.size()), monitor, [&](int index, const Monitor& own) {
    lists[index] = find_breakpoints(world, ranges[index], {cell}, own);
  });
  return lists;
}

bool finds_every_breakpoint(const World& world) {
  return exact::is_small(Model(world));
}

}  // namespace gridsweep
