#include "app/document/files.hpp"

#include "app/document/dialogs.hpp"
#include "app/document/errands.hpp"
#include "app/document/safekeeping.hpp"
#include "app/document/world_files.hpp"

namespace gridsweep {

Files::Files(Workspace& workspace)
    : dialogs(std::make_shared<Dialogs>(workspace)),
      worlds(std::make_shared<WorldFiles>(workspace)),
      safekeeping(std::make_shared<Safekeeping>(workspace)),
      errands(std::make_shared<Errands>(workspace)) {}

// NOLINTBEGIN(readability-make-member-function-const): these change the parts, which are held by pointer

void Files::ask_path(PathRequest request, PathCallback then) {
  dialogs->ask_path(std::move(request), std::move(then));
}

void Files::in_background(Errand errand, bool writes) {
  errands->start(std::move(errand), writes);
}

void Files::open_generated(std::function<World()> generate) {
  worlds->open_generated(std::move(generate));
}

void Files::tick() {
  dialogs->tick();
  errands->tick();
  worlds->tick();
  safekeeping->tick();
}

// NOLINTEND(readability-make-member-function-const)

double Files::seconds_until_due() const {
  return safekeeping->seconds_until_due();
}

bool Files::is_settled() const {
  return !errands->is_busy() && safekeeping->is_settled();
}

bool Files::has_dialog() const {
  return dialogs->is_open() || worlds->preview;
}

}  // namespace gridsweep
