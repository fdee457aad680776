#include "app/document/state/workspace.hpp"

#include <algorithm>
#include <utility>

#include "app/document/explore/checker.hpp"
#include "app/document/export/exporter.hpp"
#include "app/document/files/autosaver.hpp"
#include "app/document/state/editor.hpp"
#include "app/document/state/presets.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {

using namespace std::chrono_literals;

Workspace::Workspace(Host& desktop, Study study, Origin origin, Viewpoint first)
    : host(desktop),
      document(std::move(study), std::move(origin)),
      viewpoint(std::move(first)),
      preferences(Preferences::load(host.settings_folder())),
      files(*this),
      editor(std::make_shared<Editor>()),
      checker(std::make_shared<Checker>(*this)),
      exporter(std::make_shared<Exporter>(*this)),
      explorer([this] { host.wake(); }),
      lecture(*this),
      snapshots_([this](const Request& request, const Monitor& monitor,
                        const auto& publish) { publish(snapshot_maker_.make(request, monitor, publish)); },
                 [this] { host.wake(); }, 250ms),
      traces_(
          std::bind_front(&TraceMaker::follow, &trace_maker_), [this] { host.wake(); }, 40ms),
      saved_preferences_(preferences) {}

void Workspace::tick(double now) {
  now_ = now;
  files.tick();
  lecture.tick();
  const Shown before = std::exchange(shown_, snapshots_.newest());
  if (before != shown_ || is_current()) current_at_ = now;
  shown_traces_ = traces_.newest();
  play();
  const bool shows_walk = viewpoint.detail == Detail::rollouts && viewpoint.rollout_tab == RolloutTab::episode;
  if (!shows_walk) walk.detach();
  if (!shows_walk && tool == Tool::drive) tool = Tool::select;
  if (moment()) walk.leave_unless_on(moment()->world().map);
  walk.tick(now, preferences.speed);
  request_work();
  if (preferences != saved_preferences_) {
    saved_preferences_ = preferences;
    attempt([&] { preferences.save(host.settings_folder()); });
  }
}

void Workspace::request_work() {
  snapshots_.request(request_for(document.study(), viewpoint));
  if (shown_ && shown_->is_final)
    traces_.request(trace_request_within_budget(*shown_, shown_->key->study, shown_->key->position));
  if (shown_ && !shown_->is_final) traces_.cancel();
  checker->request_work();
  files.autosaver->autosave();
}

double Workspace::seconds_until_due() const {
  double due = now_ + files.seconds_until_due();
  if (playing_ && is_current()) due = std::min(due, next_step_time_);
  if (walk.is_moving(now_)) due = now_ + 0.01;
  if (!is_current() && now_ < current_at_ + patience) due = std::min(due, current_at_ + patience);
  if (notice()) due = std::min(due, notice_.until);
  return std::max(0.0, due - now_);
}

bool Workspace::is_settled() const {
  if (!files.is_settled() || !checker->is_settled() || !exporter->preview.is_settled()) return false;
  const bool is_drawn = shown_ == snapshots_.newest() && shown_traces_ == traces_.newest();
  return !playing_ && !walk.is_moving(now_) && explorer.is_settled() && !snapshots_.is_busy() && !traces_.is_busy() &&
         is_drawn;
}

const Moment* Workspace::moment() const {
  return shown_ ? &shown_->moments[std::min(viewpoint.lane, shown_->moments.size() - 1)] : nullptr;
}

const Lane& Workspace::lane() const {
  return document.study().lanes[lane_index()];
}

void Workspace::adjust_lane(const std::function<void(Lane&)>& change, std::string_view gesture) {
  document.adjust([&](Study& study) { change(study.lanes[lane_index()]); }, gesture);
}

void Workspace::open(World world, Origin origin, const Policies& drawn) {
  Settings settings = lane().settings;
  // A policy belongs to its world, so a method that evaluates one does not carry over.
  const bool keeps_method = info(settings.method).policy_use != PolicyUse::evaluates;
  if (!keeps_method) settings = {};
  Study study{document.study().world,
              {{.settings = settings, .learning = keeps_method ? lane().learning : std::nullopt}}};
  study.replace_world(std::move(world));
  study.set_drawn_policies(drawn);
  Viewpoint kept = {.view = viewpoint.view == ViewId::difference ? ViewId::value : viewpoint.view,
                    .arrows = keeps_method && drawn.empty() ? viewpoint.arrows : ArrowMode::policy,
                    .selected = only_choice(study.world),
                    .detail = usual_detail(study.lanes.front().settings.method),
                    .steps_by_cell = viewpoint.steps_by_cell};
  open(std::move(study), std::move(origin), std::move(kept));
}

void Workspace::open(Study study, Origin origin, Viewpoint seen_from) {
  document.open(std::move(study), std::move(origin));
  viewpoint = std::move(seen_from);
  playing_ = wants_ticks = false;
  if (tool != Tool::edit) tool = Tool::select;
  walk.detach();
  if (viewpoint.detail == Detail::rollouts) walk.begin_soon();
}

void Workspace::open(const Preset& preset) {
  open(preset.world(), {.preset = std::string(preset.name)});
}

void Workspace::choose_method(MethodId method) {
  adjust_lane([&](Lane& changed) { changed.choose(method); });
  if (viewpoint.detail <= Detail::rounds) viewpoint.detail = usual_detail(method);
  if (method == MethodId::q_iteration) viewpoint.view = ViewId::q;
  if (info(method).policy_use == PolicyUse::none && tool == Tool::draw_policy) tool = Tool::select;
}

void Workspace::choose_method(LearnMethod method) {
  adjust_lane([&](Lane& changed) { changed.choose(method); });
  if (viewpoint.detail <= Detail::rounds) viewpoint.detail = Detail::backup;
  if (tool == Tool::draw_policy) tool = Tool::select;
}

StepScale Workspace::step_scale(bool by_cell) const {
  if (by_cell) return {};
  const bool has_episodes = lane().learning && traces() && lane_index() < traces()->lanes.size();
  return {pass_length(),
          has_episodes ? std::span(traces()->lanes[lane_index()].episode_ends) : std::span<const std::int64_t>()};
}

std::optional<std::int64_t> Workspace::end_position() const {
  if (!traces_.is_current(shown_traces_) || !shown_traces_->have_ended()) return {};
  const StepScale scale = step_scale(false);
  return scale.ends.empty() ? shown_traces_->last_pass() * pass_length() : scale.ends.back();
}

void Workspace::go_to(Position position) {
  playing_ = false;
  viewpoint.position = position;
}

void Workspace::step(int direction, bool by_cell) {
  playing_ = false;
  move_by(direction, by_cell);
}

void Workspace::move_by(std::int64_t count, bool by_cell) {
  Position& position = viewpoint.position;
  const std::optional<std::int64_t> end = end_position();
  if (!position) {
    position = count > 0 ? 0 : end.value_or(traces() ? traces()->last_pass() * pass_length() : 0);
  } else if (count > 0 && end && *position >= *end) {
    position.reset();
  } else {
    const StepScale scale = step_scale(by_cell);
    position = scale.position_of(count + (count > 0 ? scale.finished(*position) : scale.begun(*position)));
    if (count > 0 && end) position = std::min(*position, *end);
  }
}

void Workspace::set_playing(bool is_on) {
  playing_ = is_on;
  if (is_on && !viewpoint.position) viewpoint.position = 0;
  next_step_time_ = now_ + std::min(0.5, 1 / preferences.speed);
}

// A slow world sets the pace: the next step waits until this one has been shown.
void Workspace::play() {
  if (!playing_ || now_ < next_step_time_ || !is_current()) return;
  const double late = std::min(now_ - next_step_time_, 0.05);
  const double steps = 1 + std::floor(late * preferences.speed);
  next_step_time_ = now_ - late + steps / preferences.speed;
  if (viewpoint.position) move_by(static_cast<std::int64_t>(steps), viewpoint.steps_by_cell);
  playing_ = viewpoint.position.has_value();
}

void Workspace::set_presenting(bool is_on) {
  if (std::exchange(presenting_, is_on) != is_on) host.set_full_screen(is_on, preferences.monitor);
}

void Workspace::choose_next_monitor() {
  const std::vector<std::string> monitors = host.monitors();
  const auto next = std::ranges::find(monitors, preferences.monitor) - monitors.begin() + 1;
  preferences.monitor = next == std::ssize(monitors) ? "" : monitors[next % (std::ssize(monitors) + 1)];
  notify("Presenting on " +
         (preferences.monitor.empty() ? "the window's own monitor" : "monitor " + preferences.monitor));
  if (presenting_) host.set_full_screen(true, preferences.monitor);
}

void Workspace::notify(std::string text, bool is_error) {
  const double seconds = (is_error ? 6 : 3) + static_cast<double>(text.size()) / 30;
  notice_ = {std::move(text), is_error, now_ + seconds};
}

void Workspace::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& failure) {
    notify(failure.what(), true);
  }
}

}  // namespace gridsweep
