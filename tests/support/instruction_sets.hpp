// Runs a check once for each kind of vector kernel that this processor can run.
#pragma once

#include <gtest/gtest.h>

#include "core/fast/targets.hpp"

// After the choice of targets.
#include <hwy/targets.h>

namespace gridsweep::testing {

template <class Check>
void on_each_instruction_set(Check check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace gridsweep::testing
