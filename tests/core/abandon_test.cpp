#include "core/exact/abandon.hpp"

#include <atomic>
#include <memory>
#include <stdexcept>

#include <gtest/gtest.h>

namespace gridsweep::exact {
namespace {

TEST(Abandon, ReturnsWhileTheWorkGoesOnAndStartsNoMoreMeanwhile) {
  const auto may_end = std::make_shared<std::atomic<bool>>(false);
  const Monitor impatient{.cancelled = [] { return true; }};
  const Monitor patient;
  bool has_run = false;
  // The first waits for its turn if need be, and gives up only once its work has begun.
  const auto has_begun = std::make_shared<std::atomic<bool>>(false);
  const auto work = [may_end, has_begun] {
    *has_begun = true;
    may_end->wait(false);
  };
  EXPECT_THROW(run_or_abandon(work, {.cancelled = [&] { return has_begun->load(); }}), Cancelled);
  EXPECT_THROW(run_or_abandon([&] { has_run = true; }, impatient), Cancelled);
  EXPECT_FALSE(has_run);

  *may_end = true;
  may_end->notify_all();
  run_or_abandon([&] { has_run = true; }, patient);
  EXPECT_TRUE(has_run);
}

TEST(Abandon, PassesOnAFailure) {
  EXPECT_THROW(run_or_abandon([] { throw std::length_error("too long"); }, {}), std::length_error);
}

}  // namespace
}  // namespace gridsweep::exact
