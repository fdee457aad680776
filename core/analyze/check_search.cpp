#include "core/analyze/check_search.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/solve/methods.hpp"
#include "core/solve/solver.hpp"

namespace gridsweep {
namespace {

using Kind = Cause::Kind;
using Terminals = Reading::Terminals;

constexpr std::size_t most_changes = 2;
constexpr std::int64_t most_sweeps = 2000;
/// On a world of more cells than this, time may run out, so the early sweeps of every candidate go first.
constexpr State large_world = 1000;
constexpr std::int64_t early_sweeps = 20;
/// Once sweeps change this little, what they print is the limit.
constexpr double settled = 1e-8;

struct Candidate {
  Scenario scenario;
  std::vector<Cause> causes;
};

/// Where `misfit` is least, by a scan and then ever finer scans around the best point.
double best_fit(double lowest, double highest, const std::function<double(double)>& misfit) {
  constexpr int steps = 8;
  double best = lowest;
  for (int round = 0; round < 40 && highest - lowest > 1e-5; ++round) {
    const double stride = (highest - lowest) / steps;
    double least = std::numeric_limits<double>::infinity();
    for (int i = 0; i <= steps; ++i) {
      const double x = std::min(highest, lowest + i * stride);
      if (const double error = misfit(x); error < least) {
        least = error;
        best = x;
      }
    }
    lowest = std::max(lowest, best - stride);
    highest = std::min(highest, best + stride);
  }
  return best;
}

class Search {
 public:
  Search(const Scenario& scenario, const std::vector<TableView>& flips, const Monitor& monitor,
         std::vector<Diagnosis>& found)
      : given_(scenario), flips_(flips), monitor_(monitor), found_(found) {
    for (const TableView& flipped : flips) {
      for (const bool truncated : {false, true}) {
        for (const Terminals terminals : {Terminals::value, Terminals::reward, Terminals::zero}) {
          TableView view = flipped.printed(terminals, truncated);
          if (const std::size_t changes = view.reading().causes().size(); changes <= most_changes)
            views_[changes].push_back(std::move(view));
        }
      }
    }
  }

  void run() {
    const Candidate plain{given_};
    const std::vector<Candidate> singles = successors(plain);
    try_as_is(plain, 1);
    for (const Candidate& single : singles) try_as_is(single, 0);
    if (given_.world.map.size() > large_world && found_.empty()) try_early_sweeps(plain, singles);
    if (!found_.empty() && given_.world.map.size() > large_world) return;
    try_other_times(plain, 0);
    if (!found_.empty()) return;

    try_as_is(plain, 2);
    for (const Candidate& single : singles) try_as_is(single, 1);
    for (const Candidate& single : singles)
      for (const Candidate& pair : successors(single)) try_as_is(pair, 0);
    try_other_times(plain, 1);
    for (const Candidate& single : singles) try_other_times(single, 0);
    if (found_.empty()) try_every_discount();
  }

 private:
  std::shared_ptr<const Problem> problem_of(const Scenario& scenario) const {
    monitor_.check();
    return std::make_shared<const Problem>(scenario.world, scenario.settings, monitor_);
  }

  /// The values of γ, the slip or the step reward that make the table satisfy the Bellman equation, at a few roundings.
  void add_fitted(const Scenario& scenario, const TableView& view, std::vector<Change>& changes) const {
    const auto problem = problem_of(scenario);
    const Policy* policy = problem->evaluated_policy();
    if (!view.misfit(*problem->model, policy)) return;
    for (const Parameter& parameter : free_parameters(scenario.world)) {
      const auto model_at = [&](double value) {
        monitor_.check();
        World world = scenario.world;
        parameter.set(world, value);
        return Model(std::move(world));
      };
      const double reach = 1 + 2 * view.scale() + largest_reward(scenario.world);
      const double best =
          best_fit(std::max(parameter.lowest(), -reach), std::min(parameter.highest(), reach), [&](double value) {
            return view.misfit(model_at(value), policy).value_or(std::numeric_limits<double>::infinity());
          });
      double last = parameter.get(scenario.world);
      for (const double unit : {10.0, 100.0, 1000.0, 10000.0}) {
        const double value = std::round(best * unit) / unit;
        if (value != last && view.could_solve(model_at(value), policy))
          changes.push_back(with_parameter(scenario, parameter, value));
        last = value;
      }
    }
  }

  std::vector<Candidate> successors(const Candidate& from) const {
    std::vector<Change> changes = usual_changes(from.scenario);
    for (const TableView& view : flips_)
      if (!given_.sweep && (from.causes.empty() || view.reading().flip == Flip::none))
        add_fitted(from.scenario, view, changes);
    std::vector<Candidate> next;
    for (Change& change : changes) {
      if (!from.causes.empty() && change.cause.kind <= from.causes.back().kind) continue;
      next.push_back({std::move(change.result), from.causes});
      next.back().causes.push_back(std::move(change.cause));
    }
    return next;
  }

  void record(const Candidate& candidate, const TableView& view) {
    Diagnosis explanation{candidate.causes, candidate.scenario, view.reading()};
    for (Cause& cause : view.reading().causes()) explanation.causes.push_back(std::move(cause));
    found_.push_back(std::move(explanation));
  }

  void try_as_is(const Candidate& candidate, std::size_t reading_changes) {
    if (views_[reading_changes].empty()) return;
    const auto problem = problem_of(candidate.scenario);
    Values values;
    for (const TableView& view : views_[reading_changes]) {
      if (!candidate.scenario.sweep && !view.could_solve(*problem->model, problem->evaluated_policy())) continue;
      if (values.empty()) values = values_of(problem, candidate.scenario.sweep, monitor_);
      if (view.agrees(values)) record(candidate, view);
    }
  }

  void try_other_times(const Candidate& candidate, std::size_t reading_changes) {
    if (views_[reading_changes].empty()) return;
    if (given_.sweep) {
      Candidate limit = candidate;
      limit.scenario.sweep.reset();
      limit.causes.push_back({Kind::sweep, fmt::format("the values are the limit, not sweep {}", *given_.sweep)});
      const std::size_t before = found_.size();
      try_as_is(limit, reading_changes);
      if (found_.size() > before) return;
    }
    // The order in force goes first: where it will do, the others add nothing.
    std::vector<Order> orders = {Order::synchronous, Order::row_major, Order::column_major, Order::reverse};
    std::erase(orders, given_.settings.order);
    orders.insert(orders.begin(), given_.settings.order);
    for (const Order order : orders)
      if (try_sweeps(candidate, order, views_[reading_changes])) return;
  }

  void try_early_sweeps(const Candidate& plain, const std::vector<Candidate>& singles) {
    if (views_[0].empty() || try_sweeps(plain, given_.settings.order, views_[0], early_sweeps)) return;
    for (const Candidate& single : singles) try_sweeps(single, given_.settings.order, views_[0], early_sweeps);
  }

  bool try_sweeps(Candidate candidate, Order order, const std::vector<TableView>& views,
                  std::int64_t last_sweep = most_sweeps) {
    Settings& settings = candidate.scenario.settings;
    const bool evaluates = info(settings.method).policy_use == PolicyUse::evaluates;
    settings.method = evaluates ? MethodId::policy_evaluation : MethodId::value_iteration;
    settings.order = order;
    Solver solver(problem_of(candidate.scenario));
    for (std::int64_t sweep = 1; sweep <= last_sweep; ++sweep) {
      monitor_.check();
      solver.run_to_sweep(sweep, monitor_);
      const auto view =
          std::ranges::find_if(views, [&](const TableView& each) { return each.agrees(solver.values()); });
      if (view != views.end()) {
        candidate.scenario.sweep = sweep;
        add_time_causes(candidate.causes, sweep, order);
        record(candidate, *view);
        return true;
      }
      if (solver.largest_change() < settled) break;
    }
    return false;
  }

  // γ cannot be fitted to V_k, which satisfies no equation on its own, so it is tried in steps of 0.01.
  // A table of only a few different numbers would be hit by chance.
  void try_every_discount() {
    constexpr std::size_t least_variety = 4;
    if (views_[0].empty() || views_[0][0].variety() < least_variety) return;
    for (int percent = 99; percent > 0 && found_.empty(); --percent) {
      Change change = with_parameter(given_, {Parameter::Field::gamma}, percent / 100.0);
      try_sweeps({std::move(change.result), {change.cause}}, given_.settings.order, views_[0]);
    }
  }

  void add_time_causes(std::vector<Cause>& causes, std::int64_t sweep, Order order) const {
    const std::string instead = given_.sweep ? fmt::format("sweep {}", *given_.sweep) : "the limit";
    if (sweep != given_.sweep || order == given_.settings.order)
      causes.push_back({Kind::sweep, fmt::format("the values are those after sweep {}, not {}", sweep, instead)});
    if (order == given_.settings.order) return;
    causes.push_back({Kind::order, order == Order::synchronous
                                       ? "the sweeps are synchronous, not in place"
                                       : fmt::format("the sweeps are in place, in {} order",
                                                     order_names[static_cast<std::size_t>(order)])});
  }

  const Scenario& given_;
  const std::vector<TableView>& flips_;
  const Monitor& monitor_;
  std::vector<Diagnosis>& found_;
  /// By how many changes their reading makes.
  std::array<std::vector<TableView>, most_changes + 1> views_;
};

}  // namespace

Values values_of(const std::shared_ptr<const Problem>& problem, std::optional<std::int64_t> sweep,
                 const Monitor& monitor) {
  if (!sweep) return problem->true_values(default_tolerance / 100, monitor).values;
  Solver solver(problem);
  solver.run_to_sweep(*sweep, monitor);
  return solver.values();
}

void search_explanations(const Scenario& scenario, const std::vector<TableView>& views, const Monitor& monitor,
                         std::vector<Diagnosis>& found) {
  Search(scenario, views, monitor, found).run();
}

}  // namespace gridsweep
