// The state of the whole program, with no window: the document, how it is being looked at, and the work under way.
#pragma once

#include "app/document/explore/explorer.hpp"
#include "app/document/explore/traces.hpp"
#include "app/document/explore/walk.hpp"
#include "app/document/files/files.hpp"
#include "app/document/lessons/lecture.hpp"
#include "app/document/state/document.hpp"
#include "app/document/state/host.hpp"
#include "app/document/state/preferences.hpp"
#include "app/document/state/step_scale.hpp"
#include "app/document/state/viewpoint.hpp"
#include "app/document/tasks/latest.hpp"

namespace gridsweep {

class Checker;
struct Editor;
class Exporter;
struct Preset;

/// What a click on the grid does.
enum class Tool : std::uint8_t { select, draw_policy, edit, drive };

/// A message that shows for a few seconds.
struct Notice {
  std::string text;
  bool is_error = false;
  double until = 0;
};

class Workspace {
 public:
  using Shown = std::shared_ptr<const Latest<Request, Snapshot>::Entry>;

  Workspace(Host& desktop, Study study, Origin origin, Viewpoint first = {});

  /// Called on every frame, with the time in seconds. Plays on, asks for work and takes up its results.
  void tick(double now);
  /// Asks for the work that changes since `tick` call for, so that it is ready by the next frame.
  void request_work();
  /// The seconds until `tick` has something to do by itself; ∞ when idle.
  double seconds_until_due() const;
  /// Whether the picture is final and nothing is moving.
  bool is_settled() const;

  /// The newest picture, which may be a moment behind the controls. Null until there is one.
  const Shown& shown() const { return shown_; }
  /// Whether `shown` answers the controls as they stand.
  bool is_current() const { return snapshots_.is_current(shown_); }
  /// Whether it has been behind for long enough to say so.
  bool is_behind() const { return !is_current() && failure().empty() && now_ >= current_at_ + patience; }
  /// The active lane in `shown`.
  const Moment* moment() const;
  /// Null until there are some. They may be those of the parameters a moment ago.
  const Traces* traces() const { return shown_traces_.get(); }
  /// Why there is no picture. Mostly empty.
  std::string failure() const { return snapshots_.is_busy() ? "" : snapshots_.error(); }

  const Lane& lane() const;
  std::size_t lane_index() const { return std::min(viewpoint.lane, document.study().lanes.size() - 1); }
  void adjust_lane(const std::function<void(Lane&)>& change, std::string_view gesture = {});

  /// Opens a world at its limit. It keeps the method, unless that has no use for the policies drawn on the world.
  void open(World world, Origin origin = {}, const Policies& drawn = {});
  void open(const Preset& preset);
  void open(Study study, Origin origin, Viewpoint seen_from);
  void choose_method(MethodId method);
  void choose_method(LearnMethod method);

  std::int64_t pass_length() const { return shown_ ? shown_->pass_length : 1; }
  /// Backups, or else sweeps or the active learner's episodes.
  StepScale step_scale(bool by_cell) const;
  /// The last position before the limit, once the runs have ended.
  std::optional<std::int64_t> end_position() const;
  void go_to(Position position);
  /// One step on or back, by cell or by sweep. The limit comes after the last step, and then the start.
  void step(int direction, bool by_cell);
  void set_playing(bool is_on);
  bool is_playing() const { return playing_; }

  void set_presenting(bool is_on);
  void choose_next_monitor();
  bool is_presenting() const { return presenting_; }

  void notify(std::string text, bool is_error = false);
  const Notice* notice() const { return now_ < notice_.until ? &notice_ : nullptr; }
  /// Runs an action of the user's, and turns a failure into a notice.
  void attempt(const std::function<void()>& action);
  double now() const { return now_; }

  Host& host;
  Document document;
  Viewpoint viewpoint;
  Preferences preferences;
  Files files;
  std::shared_ptr<Editor> editor;
  std::shared_ptr<Checker> checker;
  std::shared_ptr<Exporter> exporter;
  Explorer explorer;
  Lecture lecture;
  Walk walk;
  Tool tool = Tool::select;
  bool is_blank = false;
  bool shows_mapping = false;
  bool wants_ticks = false;
  bool ticks_for_one_cell = false;
  bool shows_keys = false;

 private:
  void play();
  void move_by(std::int64_t count, bool by_cell);

  SnapshotMaker snapshot_maker_;
  TraceMaker trace_maker_;
  Latest<Request, Snapshot> snapshots_;
  Latest<TraceRequest, Traces> traces_;
  Shown shown_;
  std::shared_ptr<const Latest<TraceRequest, Traces>::Entry> shown_traces_;
  Preferences saved_preferences_;
  Notice notice_;
  static constexpr double patience = 0.4;
  /// When the picture last changed or answered the controls.
  double current_at_ = 0;
  double now_ = 0;
  double next_step_time_ = 0;
  bool playing_ = false;
  bool presenting_ = false;
};

}  // namespace gridsweep
