// The whole course, with a remote.
#include <gtest/gtest.h>

#include "app/document/lessons/lesson.hpp"
#include "tests/window/real_user.hpp"

namespace gridsweep::testing {
namespace {

class Course : public ::testing::TestWithParam<std::size_t> {};

// Remotes send either pair of keys, so the lessons take turns.
TEST_P(Course, ARemoteWalksEverySceneAndBack) {
  const auto [forward, back] = GetParam() % 2 == 0 ? std::pair("Right", "Left") : std::pair("PageDown", "PageUp");
  const ShippedLesson& shipped = shipped_lessons()[GetParam()];
  const Desktop desktop;
  RealUser user(desktop);
  user.choose("Lessons", std::to_string(GetParam() + 1) + "  " + std::string(shipped.title));
  const auto is_showing = [&](const std::string& words) { return user.screen_text().find(words) != std::string::npos; };

  std::vector<std::string> openings;
  for (const Scene& scene : shipped.lesson().scenes)
    openings.push_back(scene.caption.substr(0, std::min<std::size_t>(30, scene.caption.find('{'))));
  openings.emplace_back("That was the last scene.");
  ASSERT_TRUE(user.shows(openings.front()));
  const auto walk = [&](const char* key) {
    for (std::size_t next = 1; next < openings.size(); ++next) {
      for (int presses = 0; !is_showing(openings[next]); ++presses) {
        ASSERT_LT(presses, 20) << openings[next];
        ASSERT_TRUE(is_showing(openings[next - 1]));
        ASSERT_FALSE(is_showing("Working…")) << openings[next - 1];
        const std::string before = user.screen_text();
        user.press(key);
        ASSERT_TRUE(user.sees([&] { return user.screen_text() != before; }))
            << "a press did nothing in: " << openings[next - 1];
      }
    }
  };
  ASSERT_NO_FATAL_FAILURE(walk(forward));
  ASSERT_TRUE(user.lacks(openings.back()));
  openings.pop_back();
  std::ranges::reverse(openings);
  walk(back);
}

INSTANTIATE_TEST_SUITE_P(Lessons, Course, ::testing::Range<std::size_t>(0, shipped_lessons().size()));

}  // namespace
}  // namespace gridsweep::testing
