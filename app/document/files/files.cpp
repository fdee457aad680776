#include "app/document/files/files.hpp"

#include "app/document/files/autosaver.hpp"
#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/tasks/io_tasks.hpp"

namespace gridsweep {

Files::Files(Workspace& workspace)
    : dialogs(std::make_shared<Dialogs>(workspace)),
      worlds(std::make_shared<WorldFiles>(workspace)),
      autosaver(std::make_shared<Autosaver>(workspace)),
      io_tasks(std::make_shared<IoTasks>(workspace)) {}

// NOLINTBEGIN(readability-make-member-function-const): these change the parts, which are held by pointer

void Files::ask_path(PathRequest request, PathCallback then) {
  dialogs->ask_path(std::move(request), std::move(then));
}

void Files::in_background(IoTask io_task, bool writes) {
  io_tasks->start(std::move(io_task), writes);
}

void Files::open_generated(std::function<World()> generate) {
  worlds->open_generated(std::move(generate));
}

void Files::tick() {
  dialogs->tick();
  io_tasks->tick();
  worlds->tick();
  autosaver->tick();
}

// NOLINTEND(readability-make-member-function-const)

double Files::seconds_until_due() const {
  return autosaver->seconds_until_due();
}

bool Files::is_settled() const {
  return !io_tasks->is_busy() && autosaver->is_settled();
}

bool Files::has_dialog() const {
  return dialogs->is_open() || worlds->preview;
}

}  // namespace gridsweep
