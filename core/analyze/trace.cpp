#include "core/analyze/trace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analyze/series.hpp"

namespace gridsweep::exact {
namespace {

/// A `distinctness` that rounding cannot have turned into a tie.
constexpr double clearly_distinct = 200;
/// The tangent finds a root that is this near to within far less.
constexpr double longest_overshoot = 1e-7;

/// Where an advantage passed 0.
struct Crossing {
  double at;
  /// How far rounding may have moved it.
  double doubt;
  /// Whether it lies too far back to be found from here.
  bool overshot = false;
};

class Tracer {
 public:
  Tracer(Family& family, DeterministicPolicy policy, double from, double to, std::vector<Breakpoint>& found)
      : family_(family),
        graph_(family.graph()),
        policy_(std::move(policy)),
        width_(to - from),
        to_(to),
        x_(from),
        found_(found),
        first_found_(found.size()),
        beaten_(graph_.choices.size()),
        latest_(graph_.size(), none) {}

  std::optional<Divergence> run(const std::function<void(double)>& reached) {
    std::optional<Divergence> divergence;
    if (!evaluate(x_) || !optimise()) divergence = {x_, x_};
    // Many tiny steps in a row mean that the series has lost its digits. Ever longer ones then get past the place.
    for (int tiny_steps = 0; !divergence && x_ < to_;) {
      reached(x_);
      series_.finish(family_, policy_);
      const double step = series_.safe_step(longest_step());
      note_beaten(step / 2);
      const double least = resolution(x_ + step, width_);
      tiny_steps = step < 1000 * least ? tiny_steps + 1 : 0;
      divergence = advance(std::min(to_, x_ + step + std::ldexp(least, std::max(0, tiny_steps - 200) / 4)));
    }
    for (Node node = 0; node < graph_.size(); ++node) close(node);
    drop_ties();
    return divergence;
  }

 private:
  static constexpr std::size_t none = -1;

  /// Near 0 and 1 the terms of high order can outweigh all that the series holds.
  double longest_step() const {
    return family_.is_linear() ? to_ - x_ : std::min({to_ - x_, 1.0 / 8, 0.002 + std::min(x_, 1 - x_) / 2});
  }

  bool evaluate(double x) {
    family_.move_to(x);
    iteration_.reward_sizes = family_.reward_sizes();
    if (!iteration_.evaluate(graph_, policy_)) return false;
    series_.begin(family_, policy_, iteration_);
    return true;
  }

  bool optimise() {
    if (!iteration_.improve(graph_, policy_)) return true;
    if (!iteration_.optimise(graph_, policy_)) return false;
    series_.begin(family_, policy_, iteration_);
    return true;
  }

  void note_beaten(double step) {
    for (ChoiceId id = 0; id < graph_.choice_count(); ++id)
      if (!beaten_[id] && !series_.is_tied(id) && (series_.is_worse_after(id, 0) || series_.is_worse_after(id, step)))
        beaten_[id] = 1;
  }

  /// The best placed crossing since `x_`. A choice that wins without ever having lost has only come out of a tie that
  /// rounding made, as happens far from any reward at a small γ.
  std::optional<Crossing> crossing_before(double x) const {
    std::optional<Crossing> best;
    for (ChoiceId id = 0; id < graph_.choice_count(); ++id) {
      const double advantage = series_.advantage(id);
      const double slope = series_.slope(id);
      if (!beaten_[id] || !(advantage > series_.noise(id))) continue;
      Crossing crossing{x, x - x_};
      if (slope > 0 && x - advantage / slope > x_ - 4 * series_.noise(id) / slope - longest_overshoot)
        crossing = {x - advantage / slope, series_.noise(id) / slope};
      else if (x - x_ > longest_overshoot)
        crossing.at = (x_ + x) / 2;
      crossing.overshot =
          !family_.is_linear() && x - crossing.at > longest_overshoot && advantage > 8 * series_.noise(id);
      if (crossing.overshot) return crossing;
      if (!best || crossing.doubt < best->doubt) best = crossing;
    }
    return best;
  }

  std::optional<Divergence> advance(double x) {
    std::optional<Crossing> crossing;
    for (int tries = 0; tries < 60; ++tries) {
      if (!evaluate(x)) return Divergence{x, x};
      crossing = crossing_before(x);
      if (!crossing || !crossing->overshot || tries == 59) break;
      x = std::max(crossing->at, (x_ + x) / 2);
    }
    x_ = x;
    old_distinctness_.resize(graph_.choices.size());
    if (crossing)
      for (ChoiceId id = 0; id < graph_.choice_count(); ++id) old_distinctness_[id] = series_.distinctness(id);
    if (!optimise()) return Divergence{crossing ? crossing->at : x, x};
    if (crossing) record(*crossing);
    // Coming out of a tie that rounding made can bring back a choice which had lost only to that tie.
    for (Node node = 0; node < graph_.size(); ++node)
      if (policy_[node] != no_choice && beaten_[policy_[node]]) start_afresh(node);
    return {};
  }

  bool has_changed(Node node) const {
    return std::ranges::any_of(graph_.choices_of(node), [&](ChoiceId id) {
      if (beaten_[id]) return id == policy_[node] || (series_.is_tied(id) && old_distinctness_[id] > clearly_distinct);
      return old_distinctness_[id] <= 2 && series_.distinctness(id) > clearly_distinct;
    });
  }

  /// The actions that have been among the best ever since the node last changed.
  ActionSet unbeaten(Node node) const {
    ActionSet actions;
    for (const ChoiceId id : graph_.choices_of(node))
      if (!beaten_[id] && !family_.is_rest(id)) actions.insert(graph_.choices[id].action);
    return actions;
  }

  void start_afresh(Node node) {
    for (const ChoiceId id : graph_.choices_of(node)) beaten_[id] = id != policy_[node] && !series_.is_tied(id);
  }

  /// Only the whole of an interval shows which actions tie all through it.
  void close(Node node) {
    if (latest_[node] != none) found_[latest_[node]].change_of(node)->after = unbeaten(node);
  }

  void record(const Crossing& crossing) {
    const double least = resolution(crossing.at, width_);
    if (found_.size() == first_found_ || crossing.at - found_.back().at > 10 * least + 8 * crossing.doubt)
      found_.push_back({.at = std::abs(crossing.at) < least ? 0 : crossing.at});
    Breakpoint& breakpoint = found_.back();
    for (Node node = 0; node < graph_.size(); ++node) {
      if (!has_changed(node)) continue;
      if (latest_[node] != found_.size() - 1) {
        close(node);
        breakpoint.cells.insert(std::ranges::upper_bound(breakpoint.cells, node, {}, &CellChange::state),
                                {node, unbeaten(node)});
        latest_[node] = found_.size() - 1;
      }
      start_afresh(node);
      close(node);
    }
  }

  void drop_ties() {
    for (Breakpoint& breakpoint : found_ | std::views::drop(first_found_))
      std::erase_if(breakpoint.cells, [](const CellChange& change) { return change.before == change.after; });
    std::erase_if(found_, [](const Breakpoint& breakpoint) { return breakpoint.cells.empty(); });
  }

  Family& family_;
  const Graph& graph_;
  DeterministicPolicy policy_;
  double width_;
  double to_;
  double x_;
  WarmIteration iteration_;
  Series series_;
  std::vector<Breakpoint>& found_;
  std::size_t first_found_;
  /// Per choice: whether it has been surely worse than the policy's since its node last changed.
  Flags beaten_;
  /// Per node: the index of its latest breakpoint.
  std::vector<std::size_t> latest_;
  Values old_distinctness_;
};

}  // namespace

std::optional<Divergence> trace(Family& family, DeterministicPolicy policy, double from, double to,
                                std::vector<Breakpoint>& found, const std::function<void(double)>& reached) {
  return Tracer(family, std::move(policy), from, to, found).run(reached);
}

double resolution(double x, double width) {
  return std::max({1e-10 * std::min(1.0, width), 1e-12 * std::abs(x), 1e-200});
}

}  // namespace gridsweep::exact
