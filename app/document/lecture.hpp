// The lesson that is open: going through its scenes, and changing them.
#pragma once

#include <filesystem>

#include "app/document/lesson.hpp"
#include "app/document/origin.hpp"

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
  void edit(const std::function<void(Lesson&, Scene&)>& change_scene);
  void move_scene(int direction);
  void remove_scene();
  bool can_undo() const { return !past_.empty(); }
  void undo();

  bool is_unsaved() const { return is_open() && !unsaved_text_.empty(); }
  void save(bool under_a_new_name);

  bool shows_editor = false;

 private:
  Scene with_present_state(Scene scene) const;
  void after_asking(const std::function<void()>& go_on);
  void replace(Lesson lesson, Origin origin);
  void write(const std::filesystem::path& file);
  void change(const std::function<void()>& make);

  Workspace& workspace_;
  Lesson lesson_;
  std::size_t index_ = 0;
  Origin origin_;
  std::vector<std::pair<Lesson, std::size_t>> past_;
  /// The lesson as a file, while that differs from what is saved.
  std::string unsaved_text_;
};

}  // namespace gridsweep
