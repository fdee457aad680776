#include <gmock/gmock.h>

#include "app/document/lessons/lesson.hpp"

namespace gridsweep::testing {
namespace {

TEST(LessonComments, GoWhereTheirSceneGoes) {
  Lesson lesson = parse_lesson(R"(title = "Week #3" # for Monday
# ask first
[[scene]]
preset = "cliff" # the edge
# then the wind
[[scene]] # slowly
preset = "windy"
# the end)",
                               "a");
  std::swap(lesson.scenes[0], lesson.scenes[1]);
  const std::string saved = format_lesson(lesson);
  EXPECT_EQ(saved, R"(# for Monday
format = 1
title = "Week #3"

# then the wind
# slowly
# the end
[[scene]]
preset = "windy"

# ask first
# the edge
[[scene]]
preset = "cliff"
)");
  EXPECT_EQ(format_lesson(parse_lesson(saved, "a")), saved);
}

}  // namespace
}  // namespace gridsweep::testing
