// The lesson that is open: going through its scenes, and changing them.
#pragma once

#include <filesystem>

#include "app/document/files/file_watch.hpp"
#include "app/document/lessons/lesson.hpp"

namespace gridsweep {

class Workspace;

class Lecture {
 public:
  /// Joins the workspace's files, so that lessons can be opened, recovered and asked about on closing.
  explicit Lecture(Workspace& workspace);

  bool is_open() const { return !lesson_.scenes.empty(); }
  const Lesson& lesson() const { return lesson_; }
  std::size_t index() const { return index_; }
  /// Null unless a lesson is open.
  const Scene* scene() const { return is_open() ? &lesson_.scenes[index_] : nullptr; }

  /// Each of these asks first if there are unsaved scenes.
  void open(Lesson lesson, Origin origin = {});
  void open_file(const std::filesystem::path& file);
  void close() { open({}); }

  /// Puts the window back as the scene has it.
  void show(std::size_t index);
  /// What the keys of a remote do: reveal, step, or go to the next scene; and the way back.
  void forward();
  void back();

  /// Adds the window as it is now after the current scene.
  void capture();
  /// Replaces the current scene's state, and keeps its words and steps.
  void recapture();
  /// Changes to one scene that follow each other with the same `gesture` undo as one.
  void edit(const std::function<void(Lesson&, Scene&)>& change_scene, std::string_view gesture = {});
  void move_scene(int direction);
  void remove_scene();
  bool can_undo() const { return !past_.empty(); }
  void undo();

  /// Whether a scene has been captured and none has been turned to since, so that the next is being set up.
  bool is_being_made() const { return is_being_made_; }

  bool is_unsaved() const { return is_open() && !unsaved_text_.empty(); }
  void save(bool under_a_new_name);
  /// Follows the lesson's file on disk.
  void tick();
  /// For when the lesson is about to close, and cannot wait to be told.
  void check_file();

  bool shows_editor = false;

 private:
  Scene with_present_state(Scene scene) const;
  void after_asking(const std::function<void()>& go_on);
  void take_as_saved(Origin origin);
  void read(const std::filesystem::path& file, std::function<void(const Lesson&, const Origin&)> then);
  void replace(Lesson lesson, Origin origin);
  void write(const std::filesystem::path& file);
  void reload();
  void change(const std::function<void()>& make, std::string_view gesture = {});
  void mark_changed();

  Workspace& workspace_;
  Lesson lesson_;
  std::size_t index_ = 0;
  Origin origin_;
  std::vector<std::pair<Lesson, std::size_t>> past_;
  /// The lesson as a file, while that differs from what is saved.
  std::string unsaved_text_;
  /// Whether it differs through changes made here, and not only because its file has changed.
  bool has_changes_ = false;
  bool is_being_made_ = false;
  std::string gesture_;
  FileWatch watch_;
};

}  // namespace gridsweep
