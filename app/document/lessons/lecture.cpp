#include "app/document/lessons/lecture.hpp"

#include "app/document/files/dialogs.hpp"
#include "app/document/files/recent_files.hpp"
#include "app/document/files/world_files.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

bool is_veiled(const Veil& veil) {
  return veil.values || veil.arrows;
}

}  // namespace

Lecture::Lecture(Workspace& workspace) : workspace_(workspace), watch_([this] { workspace_.host.wake(); }) {
  workspace.files.open_lesson = [this](const std::filesystem::path& file) { open_file(file); };
  const auto restore = [this](const std::string& text, const Origin& origin) {
    replace(parse_lesson(text, "the recovered lesson"), origin);
    mark_changed();
  };
  workspace.files.others.push_back({"lesson", [this] { return is_unsaved(); }, [this] { return unsaved_text_; },
                                    restore, [this] { save(false); }, [this] { return origin_; }});
}

void Lecture::after_asking(const std::function<void()>& go_on) {
  check_file();
  if (!is_unsaved()) {
    go_on();
    return;
  }
  workspace_.files.dialogs->ask({"Save the lesson?",
                                 "The open lesson has scenes that are not saved.",
                                 {{"Save it", "Saves the open lesson, and keeps it open", [this] { save(false); }},
                                  {"Discard them", "Goes on without saving", go_on},
                                  {"Cancel", "Keeps the open lesson", [] {}}}});
}

void Lecture::open(Lesson lesson, Origin origin) {
  after_asking([this, opened = std::move(lesson), from = std::move(origin)] { replace(opened, from); });
}

void Lecture::take_as_saved(Origin origin) {
  origin_ = std::move(origin);
  watch_.note(origin_);
  unsaved_text_.clear();
  has_changes_ = false;
}

void Lecture::replace(Lesson lesson, Origin origin) {
  lesson_ = std::move(lesson);
  take_as_saved(std::move(origin));
  past_.clear();
  shows_editor = false;
  show(0);
}

void Lecture::read(const std::filesystem::path& file, std::function<void(const Lesson&, const Origin&)> then) {
  workspace_.files.in_background([file, then = std::move(then)](const Monitor&) {
    const Origin origin = {.file = file, .stamp = stamp_of(file)};
    return [then, origin, lesson = parse_lesson(read_text_file(file), file_name(file))] { then(lesson, origin); };
  });
}

void Lecture::open_file(const std::filesystem::path& file) {
  read(file, [this](const Lesson& lesson, const Origin& origin) { open(lesson, origin); });
}

void Lecture::reload() {
  read(origin_.file, [this](const Lesson& lesson, const Origin& origin) {
    if (origin.file != origin_.file) return;
    if (has_changes_) {
      workspace_.notify(file_name(origin.file) + " has changed on disk. Your unsaved scenes stay.", true);
      return;
    }
    past_.emplace_back(std::exchange(lesson_, lesson), index_);
    take_as_saved(origin);
    show(std::min(index_, lesson_.scenes.size() - 1));
    workspace_.notify("Reloaded " + file_name(origin.file) + ".");
  });
}

void Lecture::tick() {
  const std::optional<FileStamp> change = watch_.take_change(origin_);
  if (!change) return;
  // Until the file has been read, there is no telling whether it still holds a lesson.
  if (!has_changes_) unsaved_text_ = *change == origin_.stamp ? "" : format_lesson(lesson_);
  if (change->size == 0)
    workspace_.notify(gone_from_disk(origin_.file), true);
  else if (*change != origin_.stamp)
    reload();
}

void Lecture::check_file() {
  if (watch_.has_missed_change(origin_)) unsaved_text_ = format_lesson(lesson_);
}

void Lecture::write(const std::filesystem::path& file) {
  write_file(file, format_lesson(lesson_));
  take_as_saved({.file = absolute(file), .stamp = stamp_of(file)});
  add_recent_file(workspace_.host.settings_folder(), origin_.file);
  workspace_.notify("Saved " + repaired_utf8(to_utf8(file)));
}

void Lecture::save(bool under_a_new_name) {
  const std::filesystem::path file = origin_.file;
  if (under_a_new_name || file.empty()) {
    const std::string name = file.empty() ? stem_from(lesson_.title, "my") : to_utf8(file.filename());
    workspace_.files.ask_path({.saving = true,
                               .title = "Save the lesson",
                               .suggested_name = to_utf8(with_ending(path_from_utf8(name), lesson_ending)),
                               .endings = {std::string(lesson_ending)},
                               .folder = file.parent_path()},
                              [this](const std::filesystem::path& chosen) { write(chosen); });
  } else if (has_changed(file, origin_.stamp)) {
    workspace_.files.dialogs->ask(changed_on_disk(file, [this] { save(true); }, [this, file] { write(file); }));
  } else {
    write(file);
  }
}

void Lecture::show(std::size_t index) {
  index_ = index < lesson_.scenes.size() ? index : 0;
  is_being_made_ = false;
  gesture_.clear();
  if (const Scene* current = scene()) workspace_.open(current->study, {.preset = current->preset}, current->viewpoint);
}

void Lecture::forward() {
  const Scene& current = lesson_.scenes[index_];
  Viewpoint& viewpoint = workspace_.viewpoint;
  const StepScale scale = workspace_.step_scale(viewpoint.steps_by_cell);
  if (is_veiled(viewpoint.veil))
    viewpoint.veil = {};
  else if (viewpoint.position && scale.finished(*viewpoint.position) < current.last_step)
    workspace_.step(1, viewpoint.steps_by_cell);
  else if (viewpoint.position && current.ends_at_limit)
    workspace_.go_to({});
  else if (index_ + 1 < lesson_.scenes.size())
    show(index_ + 1);
  else
    workspace_.notify("That was the last scene.");
}

void Lecture::back() {
  const Scene& current = lesson_.scenes[index_];
  Viewpoint& viewpoint = workspace_.viewpoint;
  const Position first = current.viewpoint.position;
  if (first && !viewpoint.position)
    workspace_.go_to(std::max(*first, workspace_.step_scale(viewpoint.steps_by_cell).position_of(current.last_step)));
  else if (first && viewpoint.position > first)
    workspace_.step(-1, viewpoint.steps_by_cell);
  else if (is_veiled(current.viewpoint.veil) && !is_veiled(viewpoint.veil))
    viewpoint.veil = current.viewpoint.veil;
  else if (index_ > 0)
    show(index_ - 1);
}

Scene Lecture::with_present_state(Scene scene) const {
  scene.study = workspace_.document.study();
  scene.preset = workspace_.document.origin().preset;
  scene.viewpoint = workspace_.viewpoint;
  scene.viewpoint.lane = workspace_.lane_index();
  scene.viewpoint.veil.revealed.clear();
  if (!selected_state(scene.viewpoint, scene.study.world)) scene.viewpoint.selected.reset();
  return scene;
}

void Lecture::mark_changed() {
  unsaved_text_ = format_lesson(lesson_);
  has_changes_ = true;
}

void Lecture::change(const std::function<void()>& make, std::string_view gesture) {
  std::pair before(lesson_, index_);
  make();
  if (lesson_ == before.first) return;
  if (gesture.empty() || gesture != gesture_) past_.push_back(std::move(before));
  gesture_ = gesture;
  mark_changed();
}

void Lecture::capture() {
  const Viewpoint& viewpoint = workspace_.viewpoint;
  change([&] {
    index_ = is_open() ? index_ + 1 : 0;
    lesson_.scenes.insert(
        lesson_.scenes.begin() + static_cast<std::ptrdiff_t>(index_),
        with_present_state({.shows_timeline = viewpoint.position.has_value(),
                            .shows_detail = viewpoint.selected || viewpoint.detail != Detail::backup}));
  });
  is_being_made_ = true;
}

void Lecture::recapture() {
  edit([&](Lesson&, Scene& current) { current = with_present_state(current); });
}

void Lecture::edit(const std::function<void(Lesson&, Scene&)>& change_scene, std::string_view gesture) {
  change([&] { change_scene(lesson_, lesson_.scenes[index_]); }, gesture);
}

void Lecture::move_scene(int direction) {
  const std::size_t target = index_ + direction;
  if (target < lesson_.scenes.size())
    change([&] { std::swap(lesson_.scenes[std::exchange(index_, target)], lesson_.scenes[target]); });
}

void Lecture::remove_scene() {
  if (lesson_.scenes.size() < 2) return;
  change([&] { lesson_.scenes.erase(lesson_.scenes.begin() + static_cast<std::ptrdiff_t>(index_)); });
  show(std::min(index_, lesson_.scenes.size() - 1));
}

void Lecture::undo() {
  if (!can_undo()) return;
  std::tie(lesson_, index_) = std::move(past_.back());
  past_.pop_back();
  mark_changed();
  show(index_);
}

}  // namespace gridsweep
