#include "app/document/state/snapshot.hpp"

#include <algorithm>

#include "app/document/tasks/latest.hpp"
#include "app/document/tasks/memory_budget.hpp"
#include "core/fast/fastest.hpp"
#include "core/solve/greedy.hpp"

namespace gridsweep {
namespace {

using namespace std::chrono_literals;

/// Up to this size the true values come so soon that the sweeps can wait for them, and for their colour scale.
constexpr State most_cells_solved_first = 128 * 128;

/// Completes `truth`, which may be null, as far as the request needs. `show`, if there is one, draws `moment`
/// meanwhile.
void solve(std::shared_ptr<const Solution>& truth, Moment& moment, const Request& request, const Monitor& monitor,
           Pace& pace, const std::function<void()>& show) {
  const bool is_large = moment.problem->model->size() > most_cells_solved_first;
  const bool shows_progress = show && moment.is_limit();
  Monitor watching = monitor;
  watching.wants_preview = [&] { return shows_progress && pace.is_due(); };
  watching.preview = [&](const Solution& so_far) {
    if (!shows_progress) return;
    moment.truth = std::make_shared<const Solution>(so_far);
    moment.refining = true;
    show();
  };
  if (!truth) {
    if (show && !moment.is_limit() && is_large) show();
    truth = std::make_shared<const Solution>(moment.problem->true_values(default_tolerance / 10, watching));
  }
  // The arrows of an evaluated policy are its own, so on a large world its greedy actions wait until they are shown.
  const Policy* evaluated = moment.problem->evaluated_policy();
  const bool shows_greedy = request.arrows == ArrowMode::greedy || info(request.view).per_action;
  if (truth->greedy.empty() && (!evaluated || shows_greedy || !truth->margin)) {
    if (shows_progress && is_large) {
      moment.truth = truth;
      moment.refining = true;
      show();
    }
    truth = std::make_shared<const Solution>(
        with_greedy_actions(*moment.problem->model, evaluated, *truth, default_tolerance, watching));
  }
}

}  // namespace

std::int64_t pass_length_of(const Model& model) {
  std::int64_t count = 0;
  for (State state = 0; state < model.size(); ++state) count += model.is_state(state) ? 1 : 0;
  return std::max<std::int64_t>(count, 1);
}

void SnapshotMaker::prepare(const Request& request, const Monitor& monitor) {
  runs_.resize(request.study.lanes.size());
  for (std::size_t lane = 0; lane < runs_.size(); ++lane) {
    Run& run = runs_[lane];
    World world = request.study.world_of(lane);
    const Lane& wanted = request.study.lanes[lane];
    const bool is_same_world = run.problem && run.problem->model->world() == world;
    const bool is_same_way = wanted.learning ? run.learning && run.learning->settings == wanted.learn_settings()
                                             : !run.learning && run.problem && run.problem->settings == wanted.settings;
    if (is_same_world && is_same_way) continue;
    const auto learning =
        wanted.learning ? std::make_shared<const LearnProblem>(world, wanted.learn_settings(), monitor) : nullptr;
    auto problem = learning ? std::shared_ptr<const Problem>(learning, &learning->planning)
                            : std::make_shared<const Problem>(std::move(world), wanted.settings, monitor);
    if (lane == 0 && !is_same_world) pass_length_ = pass_length_of(*problem->model);
    if (!is_same_world) run.optimal.reset();
    run.truth = problem->evaluated_policy() ? nullptr : run.optimal;
    run.timeline.reset();
    run.improving_rounds = 0;
    run.learn_timeline.reset();
    run.learning = learning;
    run.problem = std::move(problem);
  }
}

void SnapshotMaker::seek(Run& run, const Lane& lane, const Request& request, Moment& moment,
                         const Monitor& monitor) const {
  const std::size_t cap = history_cap / runs_.size();
  if (run.learning) {
    LearnTimeline& timeline = run.learn_timeline ? *run.learn_timeline : run.learn_timeline.emplace(run.learning, cap);
    moment.learner = std::make_shared<const Learner>(request.position ? timeline.seek(*request.position, monitor)
                                                                      : timeline.seek_episode(lane.episodes, monitor));
    moment.learned = std::make_shared<const Values>(moment.learner->values());
  } else if (request.position) {
    Timeline& timeline = run.timeline ? *run.timeline : run.timeline.emplace(run.problem, cap);
    std::int64_t position = *request.position;
    // Policy iteration is over once no arrow improves, however far the other lanes or the user go on.
    while (lane.settings.method == MethodId::policy_iteration &&
           lane.settings.eval_sweeps == Settings::exact_evaluation) {
      const std::int64_t round_end = 2 * (run.improving_rounds + 1) * pass_length_;
      if (position <= round_end) break;
      if (timeline.seek(round_end, request.watched, monitor).method().round()->flipped.empty())
        position = round_end;
      else
        ++run.improving_rounds;
    }
    moment.solver = std::make_shared<const Solver>(timeline.seek(position, request.watched, monitor));
  }
}

Snapshot SnapshotMaker::make(const Request& request, const Monitor& monitor,
                             const std::function<void(Snapshot)>& preview) {
  const Study& study = request.study;
  const double regrets = request.view == ViewId::regret ? bytes_to_solve * static_cast<double>(study.lanes.size()) : 0;
  require_memory(study.lanes.size() > 1 ? "these lanes" : "this method", study.world,
                 bytes_of_study(study, request.position.has_value()) + regrets);
  prepare(request, monitor);
  std::vector<Moment> moments;
  for (const Run& run : runs_) moments.push_back({.problem = run.problem, .truth = run.truth});
  Pace pace(12ms, 120ms);
  const auto show = [&] {
    const Worker::Clock::time_point start = Worker::Clock::now();
    for (Moment& moment : moments) {
      if (!moment.is_limit() || moment.truth) continue;
      moment.truth = std::make_shared<const Solution>(
          Solution{Values(moment.model().size()), std::numeric_limits<double>::infinity()});
      moment.refining = true;
    }
    preview(assemble(request, moments, false));
    // Colouring a huge map is slow, and must leave most of the time to the solver.
    const auto rest = std::max<Worker::Clock::duration>(120ms, 5 * (Worker::Clock::now() - start));
    pace = Pace(rest, rest);
  };

  for (std::size_t lane = 0; lane < runs_.size(); ++lane)
    seek(runs_[lane], request.study.lanes[lane], request, moments[lane], monitor);

  for (std::size_t lane = 0; lane < runs_.size(); ++lane) {
    Run& run = runs_[lane];
    Moment& moment = moments[lane];
    solve(run.truth, moment, request, monitor, pace, preview ? std::function<void()>(show) : nullptr);
    if (!run.problem->evaluated_policy()) run.optimal = run.truth;
    moment.truth = run.truth;
    moment.refining = false;
    if (!moment.is_limit()) moment.error = largest_distance(moment.values(), run.truth->values);
    if (request.view == ViewId::regret) moment.regret = regret_of(run, moment, request.arrows, monitor);
  }
  return assemble(request, std::move(moments), true);
}

std::shared_ptr<const Values> SnapshotMaker::regret_of(Run& run, const Moment& moment, ArrowMode arrows,
                                                       const Monitor& monitor) {
  const Model& model = moment.model();
  if (!run.optimal)
    run.optimal =
        std::make_shared<const Solution>(solve_with_greedy_actions(model, nullptr, default_tolerance / 10, monitor));
  Values regret(model.size());
  if (moment.is_limit() && !moment.policy()) return std::make_shared<const Values>(std::move(regret));

  const Policy shown = moment.shown_policy(arrows, monitor);
  const Solution earned = solve_fastest(model, &shown, default_tolerance / 10, monitor);
  for (const State state : model.states())
    if (distance(run.optimal->values[state], earned.values[state]) > earned.error_bound + run.optimal->error_bound)
      regret[state] = run.optimal->values[state] - earned.values[state];
  return std::make_shared<const Values>(std::move(regret));
}

Snapshot SnapshotMaker::assemble(const Request& request, std::vector<Moment> moments, bool is_final) const {
  Snapshot snapshot{.pass_length = pass_length_, .is_final = is_final};
  const bool is_alone = moments.size() == 1;
  for (std::size_t lane = 0; lane < moments.size(); ++lane) {
    Panel panel{.moment = moments[lane], .view = request.view};
    if (!is_alone) {
      panel.name = request.study.name_of(lane);
      panel.lane = lane;
    }
    if (request.view == ViewId::three_panel && is_alone) {
      for (const ViewId view : {ViewId::reward, ViewId::value, ViewId::policy})
        snapshot.panels.push_back(
            {.moment = panel.moment, .view = view, .name = view == ViewId::reward ? panel.moment.world().title : ""});
      continue;
    }
    if (request.view == ViewId::three_panel || (request.view == ViewId::difference && is_alone))
      panel.view = ViewId::value;
    if (panel.view == ViewId::difference) {
      if (lane == 0) continue;
      panel.moment.other = std::make_shared<const Moment>(moments.front());
      panel.name += "  minus  " + request.study.name_of(0);
    }
    snapshot.panels.push_back(std::move(panel));
  }
  colour_panels(snapshot.panels);
  snapshot.moments = std::move(moments);
  return snapshot;
}

}  // namespace gridsweep
