// What the rest of the program asks of files: a path from the user, work off the window's thread, and safekeeping.
#pragma once

#include <functional>
#include <memory>

#include "app/document/state/host.hpp"
#include "app/document/state/origin.hpp"
#include "core/model/solution.hpp"
#include "core/model/world.hpp"

namespace gridsweep {

class Dialogs;
class IoTasks;
class Autosaver;
class Workspace;
class WorldFiles;

using PathCallback = std::function<void(const std::filesystem::path&)>;

/// Runs on a thread of its own. What it returns, if anything, then runs on the window's.
using IoTask = std::function<std::function<void()>(const Monitor&)>;

/// A document besides the world, which takes part in the question on closing and in crash recovery.
struct OtherDocument {
  /// Such as "lesson". The user reads it, and recovered text finds its owner by it.
  std::string name;
  std::function<bool()> is_unsaved;
  /// Asked on every frame while there is unsaved work.
  std::function<std::string()> text;
  /// Is not called while the document has unsaved work.
  std::function<void(const std::string&, const Origin&)> restore;
  /// May ask for a path and use an I/O task. Closing goes on if `is_unsaved` is false after those.
  std::function<void()> save;
  std::function<Origin()> origin = [] { return Origin(); };
};

class Files {
 public:
  explicit Files(Workspace& workspace);

  /// Asks with the system's dialog, or else for a typed path. Unless the user cancels, `then` runs on the window's
  /// thread inside `Workspace::attempt`. A path for saving has one of the endings, and the user has agreed to replace
  /// it.
  void ask_path(PathRequest request, PathCallback then);
  /// A failure becomes a notice. Closing waits for an I/O task that `writes`.
  void in_background(IoTask io_task, bool writes = false);
  /// Makes the world in the background, and opens it unless another has been asked for meanwhile.
  void open_generated(std::function<World()> generate);

  void tick();
  double seconds_until_due() const;
  bool is_settled() const;
  /// Whether a dialog has the keyboard.
  bool has_dialog() const;

  /// Gets the `*.lesson.toml` files that are opened or dropped.
  PathCallback open_lesson;
  std::vector<OtherDocument> others;

  std::shared_ptr<Dialogs> dialogs;
  std::shared_ptr<WorldFiles> worlds;
  std::shared_ptr<Autosaver> autosaver;
  std::shared_ptr<IoTasks> io_tasks;
};

}  // namespace gridsweep
