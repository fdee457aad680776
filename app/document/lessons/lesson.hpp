// A lesson: a row of scenes, each a state of the window with a caption. docs/lessons.md describes the file.
#pragma once

#include "app/document/state/viewpoint.hpp"

namespace gridsweep {

inline constexpr std::string_view lesson_ending = ".lesson.toml";

struct Scene {
  Study study;
  /// The preset that the world is, apart from its sliders. Empty for any other world.
  std::string preset;
  Viewpoint viewpoint;
  std::string caption;
  /// For `typeset`.
  std::vector<std::string> equations;
  /// The scene goes on to this sweep, backup or episode, whichever it steps by, and then perhaps to the limit.
  std::int64_t last_step = 0;
  bool ends_at_limit = false;
  /// What a presentation shows beside the grid: the sliders of these names, the timeline, and the detail card.
  std::vector<std::string> sliders;
  bool shows_timeline = false;
  bool shows_detail = false;
  /// The file's comments on this scene, as whole lines.
  std::string comments;

  friend bool operator==(const Scene&, const Scene&) = default;
};

struct Lesson {
  std::string title;
  std::vector<Scene> scenes;
  std::string comments;

  friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// Has at least one scene. `name` is for messages. Throws InputError.
Lesson parse_lesson(std::string_view text, std::string_view name);
std::string format_lesson(const Lesson& lesson);

struct ShippedLesson {
  std::string_view name;
  std::string_view title;

  Lesson lesson() const;
};

/// In the order of a course.
std::span<const ShippedLesson> shipped_lessons();

/// The caption with its numbers filled in: {v 2,0}, {true 2,0}, {q 2,0 up}, {gamma}, {slip} and {step}.
/// Any other braces stay as they are.
std::string fill_caption(std::string_view caption, const Moment& moment);

}  // namespace gridsweep
