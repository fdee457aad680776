#include "core/analyze/check_search.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gridsweep {
namespace {

using Kind = Cause::Kind;
using Terminals = Reading::Terminals;

/// The sweep and its order come on top of these.
constexpr std::size_t most_changes = 2;
constexpr std::int64_t most_sweeps = 2000;
/// Nobody works out more sweeps or cells than these on paper.
constexpr std::int64_t sweeps_on_paper = 10;
constexpr State cells_on_paper = 150;
/// The most backups in one run, which keeps a large world quick. Synchronous sweeps are far faster than the others.
constexpr std::int64_t most_backups = 300'000'000;
constexpr std::int64_t most_backups_in_place = 8'000'000;
/// One free number could be made to fit one or two equations whatever they said.
constexpr int fewest_equations = 3;

struct Candidate {
  Scenario scenario;
  std::vector<Cause> causes;

  /// The world is the one that was given, and at most the policy is not.
  bool is_plain() const { return causes.empty() || (causes.size() == 1 && causes[0].kind == Kind::policy); }
};

/// A way to read the table, and how well the table then satisfies one candidate's Bellman equation.
struct Trial {
  const TableView* view;
  double bits;
  TableView::Residuals residuals;
  std::size_t most_mistakes;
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

/// The least power of ten that is not below `change`.
double threshold_above(double change) {
  return std::pow(10.0, std::ceil(std::log10(change)));
}

Diagnosis diagnosis_of(const Candidate& candidate, const TableView& view) {
  Diagnosis diagnosis{candidate.causes, candidate.scenario, view.reading()};
  for (Cause& cause : view.reading().causes()) diagnosis.causes.push_back(std::move(cause));
  std::ranges::stable_sort(diagnosis.causes, {}, &Cause::kind);
  return diagnosis;
}

class Search {
 public:
  Search(const Scenario& scenario, const Values& expected, const std::vector<TableView>& flips, const Monitor& monitor,
         Findings& findings)
      : given_(scenario),
        expected_(expected),
        flips_(flips),
        monitor_(monitor),
        findings_(findings),
        bits_for_changes_(bits_for_changes(flips[0], scenario.world)) {
    for (const TableView& flipped : flips) {
      for (const Terminals terminals : {Terminals::value, Terminals::reward, Terminals::zero}) {
        for (const auto& [truncated, negated] : {std::pair{false, false}, {true, false}, {false, true}}) {
          TableView view = flipped.printed({.terminals = terminals, .truncated = truncated, .negated = negated});
          std::vector<Cause> causes = view.reading().causes();
          views_.emplace_back(std::move(view), std::move(causes));
        }
      }
    }
    const double decimals = std::round(-std::log10(2 * flips[0].finest_rounding()));
    if (is_small() && decimals >= 1 && decimals <= 4) decimals_ = static_cast<int>(decimals);
  }

  // The simplest go first, since what they find rules out most of the rest.
  void run() {
    const Candidate plain{given_};
    try_all({plain}, true);
    const std::vector<Candidate> singles = successors(plain);
    try_all(singles, true);
    std::vector<Candidate> others;
    for (const Candidate& single : singles) std::ranges::move(successors(single), std::back_inserter(others));
    // γ cannot be fitted to V_k, which satisfies no equation on its own.
    for (int percent = 99; percent > 0; --percent) {
      Change change = with_parameter(given_, {Parameter::Field::gamma}, percent / 100.0, 9);
      others.push_back({std::move(change.result), {change.cause}});
    }
    try_all(others, false);
  }

 private:
  /// Changes of this many bits or more would not be reported. A large table is not fitted twice.
  double bound() const {
    return !is_small() && findings_.has_close_fit() ? 0 : std::min(findings_.bound(), bits_for_changes_);
  }
  bool is_small() const { return given_.world.map.size() <= cells_on_paper; }

  /// The values of γ, the slip or the step reward that make the table satisfy the Bellman equation, at a few roundings.
  void add_fitted(const Scenario& scenario, const TableView& view, std::vector<Change>& changes) const {
    const Bellman bellman(scenario, monitor_);
    if (view.residuals(bellman, view.sample()).equations < fewest_equations) return;
    for (const Parameter& parameter : free_parameters(scenario.world)) {
      const auto residuals_at = [&](double value) {
        return view.residuals(bellman.with(parameter, value), view.sample());
      };
      const double reach = 1 + 2 * view.scale() + largest_reward(scenario.world);
      const double best = best_fit(std::max(parameter.lowest(), -reach), std::min(parameter.highest(), reach),
                                   [&](double value) { return residuals_at(value).sum_of_squares; });
      double last = parameter.get(scenario.world);
      for (const int decimals : {1, 2, 3, 4}) {
        const double value = std::round(best * std::pow(10.0, decimals)) / std::pow(10.0, decimals);
        if (value != last && residuals_at(value).too_large == 0)
          changes.push_back(with_parameter(scenario, parameter, value, 3 + 3 * decimals));
        last = value;
      }
    }
  }

  std::vector<Candidate> successors(const Candidate& from) const {
    const double room = bound() - bits_of(from.causes);
    if (room <= 2) return {};
    std::vector<Change> changes = usual_changes(from.scenario, decimals_);
    const bool may_fit = !given_.sweep && room > 6 && (from.causes.empty() || from.causes.back().kind < Kind::gamma);
    for (const TableView& view : flips_)
      if (may_fit && (from.causes.empty() || view.reading().flip == Flip::none))
        add_fitted(from.scenario, view, changes);
    std::vector<Candidate> next;
    for (Change& change : changes) {
      if (!from.causes.empty() && change.cause.kind <= from.causes.back().kind) continue;
      next.push_back({std::move(change.result), from.causes});
      next.back().causes.push_back(std::move(change.cause));
    }
    std::ranges::stable_sort(next, {}, [](const Candidate& candidate) { return bits_of(candidate.causes); });
    return next;
  }

  std::vector<Trial> trials_of(const Candidate& candidate, const Bellman& bellman, bool with_mistakes) const {
    std::vector<Trial> trials;
    for (const auto& [view, causes] : views_) {
      const double bits = bits_of(candidate.causes) + bits_of(causes);
      const std::size_t changes = candidate.causes.size() + causes.size();
      if (bits >= bound() || changes > most_changes) continue;
      std::size_t most_mistakes = 0;
      if (with_mistakes && changes <= 1 && !view.reading().negated && !view.reading().truncated) {
        const bool is_plain = candidate.is_plain() && causes.empty();
        most_mistakes = std::min<std::size_t>(12, is_plain ? view.cells().size() / 2 : view.unknowns() / 4);
      }
      trials.push_back({&view, bits, view.residuals(bellman, view.sample()), most_mistakes});
    }
    return trials;
  }

  /// Beyond a small world, only the candidates with the least residuals are swept in every order. The others are swept
  /// in the given order if they are `usual`.
  void try_all(const std::vector<Candidate>& candidates, bool usual) {
    std::vector<std::pair<const Candidate*, std::vector<Trial>>> ranked;
    for (const Candidate& candidate : candidates) {
      if (bits_of(candidate.causes) >= bound()) continue;
      const Bellman bellman(candidate.scenario, monitor_);
      const std::vector<Trial> trials = trials_of(candidate, bellman, usual);
      if (trials.empty()) continue;
      if (try_limit(candidate, bellman, trials)) continue;
      if (is_small())
        try_orders(candidate, trials);
      else if (bellman.offered == Offered::all)
        ranked.emplace_back(&candidate, trials);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.second[0].residuals.sum_of_squares; });
    for (std::size_t rank = 0; const auto& [candidate, trials] : ranked) {
      if (++rank <= 2)
        try_orders(*candidate, trials);
      else if (usual)
        try_sweeps(*candidate, given_.settings.order, trials);
    }
  }

  /// Returns whether the true values give the table exactly.
  bool try_limit(Candidate candidate, const Bellman& bellman, const std::vector<Trial>& trials) {
    if (candidate.scenario.rules.starts_at_terminal_rewards || candidate.scenario.rules.decimals) return false;
    Values values = candidate.causes.empty() && !given_.sweep ? expected_ : Values();
    candidate.scenario.sweep.reset();
    if (given_.sweep)
      candidate.causes.push_back(
          {Kind::sweep, fmt::format("the values are the limit, not sweep {}", *given_.sweep), 2});
    bool is_exact = false;
    for (const Trial& trial : trials) {
      const TableView& view = *trial.view;
      // A wrong number spoils its own residual and those of four neighbours.
      const bool may_fit = trial.residuals.too_large <= (is_small() || trial.bits <= 2 ? 5 * trial.most_mistakes : 0);
      const bool may_be_near = trial.residuals.excess <= view.scale() / 200 && (is_small() || candidate.is_plain());
      if (values.empty() && !may_fit && !may_be_near) continue;
      if (values.empty()) values = values_of(candidate.scenario, bellman, monitor_);
      if (trial.residuals.excess <= view.scale() / 200 && try_threshold(candidate, bellman, view, values)) continue;
      if (const auto wrong = view.mismatches(values, trial.most_mistakes)) {
        Diagnosis diagnosis = diagnosis_of(candidate, view);
        diagnosis.mistakes = mistakes_in_limit(view, bellman, values, *wrong);
        is_exact |= !is_given(diagnosis) && findings_.add(std::move(diagnosis), view, values) && wrong->empty();
      }
      if (findings_.is_nearer(trial.bits, view.distance_to(values, view.sample()), view))
        findings_.add_near(diagnosis_of(candidate, view), view, values);
    }
    return is_exact;
  }

  static bool is_given(const Diagnosis& diagnosis) { return diagnosis.causes.empty() && diagnosis.mistakes.empty(); }

  /// Whatever the method, a run that stops once its changes are below θ leaves no residual above θ.
  bool try_threshold(Candidate candidate, const Bellman& bellman, const TableView& view, const Values& values) {
    if (view.reading().truncated || view.distance_to(values, view.sample()) > view.scale() / 10) return false;
    const double away = view.distance_to(values, view.cells());
    const TableView::Residuals residuals = view.residuals(bellman, view.cells());
    const double threshold = threshold_above(std::max({residuals.excess, view.finest_rounding(), solver_slack(0)}));
    if (away > view.scale() / 10 || residuals.excess > view.scale() / 200 || threshold > view.scale() / 20 ||
        residuals.equations < fewest_equations)
      return false;
    // Stopping early leaves many cells off, or a few by their last digit. A few that are further off are mistakes.
    if (const auto wrong = view.mismatches(values, std::min<std::size_t>(12, view.unknowns() / 4));
        wrong && (wrong->empty() || away > std::max(3 * view.slack(wrong->front()), view.scale() / 1e4) ||
                  threshold > view.scale() / 200))
      return false;
    candidate.causes.push_back(
        {Kind::threshold,
         fmt::format("the values are right to a threshold of {:g}, as when a run stops there: none is more than "
                     "{:.2g} from the limit",
                     threshold, away * 1.05),
         8 + std::clamp(3 * std::log2(away / (view.finest_rounding() + solver_slack(view.scale()))) - 3, 0.0, 10.0)});
    Diagnosis diagnosis = diagnosis_of(candidate, view);
    diagnosis.distance = away;
    return findings_.add(std::move(diagnosis), view, values);
  }

  void try_orders(const Candidate& candidate, const std::vector<Trial>& trials) {
    // The order in force goes first: where it will do, the others add nothing.
    std::vector<Order> orders = {Order::synchronous, Order::row_major, Order::column_major, Order::reverse};
    std::erase(orders, given_.settings.order);
    orders.insert(orders.begin(), given_.settings.order);
    for (const Order order : orders)
      if (try_sweeps(candidate, order, trials)) return;
  }

  /// Returns whether a sweep gives the table exactly.
  bool try_sweeps(Candidate candidate, Order order, std::vector<Trial> trials) {
    Settings& settings = candidate.scenario.settings;
    if (order != settings.order || !Sweeps::can_follow(candidate.scenario))
      settings.method = candidate.scenario.evaluates() ? MethodId::policy_evaluation : MethodId::value_iteration;
    settings.order = order;
    std::erase_if(trials, [&](const Trial& trial) { return trial.bits + (given_.sweep ? 0 : 2) >= findings_.bound(); });
    if (trials.empty() || bound() == 0) return false;

    Sweeps run(candidate.scenario, Bellman(candidate.scenario, monitor_));
    const bool is_fast = order == Order::synchronous && run.bellman().offered == Offered::all;
    const std::int64_t last = std::min(
        most_sweeps,
        std::max<std::int64_t>(
            1, (is_fast ? most_backups
                        : most_backups_in_place / (candidate.is_plain() && order == Order::row_major ? 1 : 8)) /
                   given_.world.map.size()));
    std::vector<Sweeps> on_paper;
    while (!trials.empty() && run.count() < last) {
      monitor_.check();
      run.advance();
      if (is_small() && candidate.is_plain() && run.count() <= sweeps_on_paper) on_paper.push_back(run);
      for (const Trial& trial : trials)
        if (try_sweep(candidate, run, trial)) return true;
      std::erase_if(trials, [&](const Trial& trial) { return !may_fit_later(candidate, run, trial, last); });
    }
    if (flips_[0].reading().flip == Flip::none && (order == given_.settings.order || order == Order::row_major))
      try_earlier_mistakes(candidate, on_paper);
    return false;
  }

  bool may_fit_later(const Candidate& candidate, const Sweeps& run, const Trial& trial, std::int64_t last) const {
    const double change = run.largest_change();
    if (change < solver_slack(0) / 100) return false;
    const std::int64_t last_with_mistakes =
        std::max(given_.sweep.value_or(0), candidate.is_plain() ? 3 * sweeps_on_paper : sweeps_on_paper);
    const bool is_cheap =
        is_small() || (candidate.is_plain() && candidate.scenario.settings.order == given_.settings.order);
    if (trial.most_mistakes > 0 && is_cheap && run.count() < last_with_mistakes) return true;
    // Where the digits cannot tell a late sweep from the limit, a far-fetched change need not be tried at every one.
    if (trial.residuals.excess == 0 && trial.bits > 7 && run.count() >= 3 * sweeps_on_paper) return false;
    // Changes never grow, and no residual of V_k is larger than the change that made it.
    const double gamma = candidate.scenario.world.gamma;
    const double reach = change * std::min(gamma / (1 - gamma), static_cast<double>(last - run.count()));
    const TableView& view = *trial.view;
    return change >= trial.residuals.excess && std::ranges::all_of(view.sample(), [&](State state) {
             return distance(view.at(state).value, view.as_printed(state, run.values()[state])) <=
                    reach + view.slack(state);
           });
  }

  bool try_sweep(const Candidate& candidate, const Sweeps& run, const Trial& trial) {
    const TableView& view = *trial.view;
    const auto wrong = view.mismatches(run.values(), trial.most_mistakes);
    if (wrong && wrong->empty()) {
      Diagnosis diagnosis = diagnosis_of(stopped(candidate, run, view), view);
      if (!is_given(diagnosis) && findings_.add(std::move(diagnosis), view, run.values())) return true;
    }
    // In place, one mistake can spoil every cell after it.
    const bool may_spread = candidate.scenario.settings.order != Order::synchronous && is_small() && trial.bits <= 2 &&
                            run.count() <= sweeps_on_paper && trial.most_mistakes > 0;
    if (((wrong && !wrong->empty()) || may_spread) && trial.bits + 5 < findings_.bound()) {
      if (auto mistakes = mistakes_in_sweep(view, run, trial.most_mistakes); mistakes && !mistakes->empty()) {
        Diagnosis diagnosis = diagnosis_of(at_sweep(candidate, run.count()), view);
        diagnosis.mistakes = std::move(*mistakes);
        findings_.add(std::move(diagnosis), view, run.values());
      }
    }
    if (view.reading() == Reading() &&
        findings_.is_nearer(trial.bits + sweep_bits(run.count()), view.distance_to(run.values(), view.sample()), view))
      findings_.add_near(diagnosis_of(at_sweep(candidate, run.count()), view), view, run.values());
    return false;
  }

  /// For the two sweeps that are nearest to the table, looks for one mistake up to three sweeps before.
  void try_earlier_mistakes(const Candidate& candidate, const std::vector<Sweeps>& runs) {
    const TableView& view = flips_[0];
    std::vector<std::pair<double, std::int64_t>> nearest;
    for (const Sweeps& run : runs) {
      double above = 0;
      double below = 0;
      const std::vector<State> wrong = view.mismatches(run.values());
      for (const State state : wrong)
        (run.values()[state] > view.at(state).value ? above : below) +=
            distance(run.values()[state], view.at(state).value);
      // One mistake moves every value the same way.
      if (wrong.size() > 1 && std::min(above, below) == 0) nearest.emplace_back(above + below, run.count());
    }
    std::ranges::sort(nearest);
    nearest.resize(std::min<std::size_t>(nearest.size(), 2));
    for (const auto& [away, last] : nearest) {
      Diagnosis diagnosis = diagnosis_of(at_sweep(candidate, last), view);
      for (std::int64_t sweep = last - 1; sweep >= std::max<std::int64_t>(1, last - 3); --sweep) {
        monitor_.check();
        if (bits_of(diagnosis.causes) + 6 >= findings_.bound()) break;
        if (auto mistake = spreading_mistake(view, runs[sweep - 1], last)) {
          diagnosis.mistakes = {std::move(*mistake)};
          findings_.add(diagnosis, view, runs[last - 1].values());
        }
      }
    }
  }

  double sweep_bits(std::int64_t sweep) const {
    return sweep == given_.sweep ? 0 : 2 + std::min(3.5, std::log2(sweep) / 2);
  }

  Candidate at_sweep(Candidate candidate, std::int64_t sweep, const std::string& remark = {}) const {
    candidate.scenario.sweep = sweep;
    if (sweep != given_.sweep) {
      const std::string instead = given_.sweep ? fmt::format("sweep {}", *given_.sweep) : "the limit";
      candidate.causes.push_back({Kind::sweep,
                                  fmt::format("the values are those after sweep {}, not {}{}", sweep, instead, remark),
                                  sweep_bits(sweep)});
    } else if (!Sweeps::can_follow(given_)) {
      candidate.causes.push_back({Kind::sweep, "the values are those of plain sweeps, not of the given method", 2});
    }
    const Order order = candidate.scenario.settings.order;
    if (order == given_.settings.order) return candidate;
    candidate.causes.push_back({Kind::order,
                                order == Order::synchronous ? "the sweeps are synchronous, not in place"
                                                            : fmt::format("the sweeps are in place, in {} order",
                                                                          order_names[static_cast<std::size_t>(order)]),
                                order <= Order::row_major ? 1.0 : 3.25});
    return candidate;
  }

  /// Of the sweeps from this one on that all give the table, takes the one at which a threshold would stop the run.
  Candidate stopped(const Candidate& candidate, const Sweeps& first, const TableView& view) const {
    if (first.count() > sweeps_on_paper / 2 && !given_.sweep) {
      for (Sweeps run = first; run.count() < first.count() + 100 && view.mismatches(run.values(), 0); run.advance()) {
        const double threshold = threshold_above(run.largest_change());
        if (threshold > 0 && threshold <= view.scale() / 20 && run.change_before() >= threshold)
          return at_sweep(candidate, run.count(), fmt::format(": they are right to a threshold of {:g}", threshold));
      }
    }
    return at_sweep(candidate, first.count());
  }

  const Scenario& given_;
  const Values& expected_;
  const std::vector<TableView>& flips_;
  const Monitor& monitor_;
  Findings& findings_;
  double bits_for_changes_;
  /// Every way to read the table, with the causes that say so.
  std::vector<std::pair<TableView, std::vector<Cause>>> views_;
  std::optional<int> decimals_;
};

}  // namespace

void search_explanations(const Scenario& scenario, const Values& expected, const std::vector<TableView>& flips,
                         const Monitor& monitor, Findings& findings) {
  Search(scenario, expected, flips, monitor, findings).run();
}

}  // namespace gridsweep
