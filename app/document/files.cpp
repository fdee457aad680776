#include "app/document/files.hpp"

#include <limits>

#include "app/document/dialogs.hpp"
#include "app/document/errands.hpp"

namespace gridsweep {

Files::Files(Workspace& workspace)
    : dialogs(std::make_shared<Dialogs>(workspace)), errands(std::make_shared<Errands>(workspace)) {}

// NOLINTBEGIN(readability-make-member-function-const): these change the parts, which are held by pointer

void Files::ask_path(PathRequest request, PathCallback then) {
  dialogs->ask_path(std::move(request), std::move(then));
}

void Files::in_background(Errand errand, bool writes) {
  errands->start(std::move(errand), writes);
}

void Files::tick() {
  dialogs->tick();
  errands->tick();
}

// NOLINTEND(readability-make-member-function-const)

double Files::seconds_until_due() const {
  return std::numeric_limits<double>::infinity();
}

bool Files::is_settled() const {
  return !errands->is_busy();
}

bool Files::has_dialog() const {
  return dialogs->is_open();
}

}  // namespace gridsweep
