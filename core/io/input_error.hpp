// Bad input, in words for the person who wrote it.
#pragma once

#include <stdexcept>

namespace gridsweep {

/// `what()` is one message that names the file, the place and the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace gridsweep
