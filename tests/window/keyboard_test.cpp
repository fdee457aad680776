// The shortcuts on US, German and French keyboards, pressed by the places of their keys.
#include <ranges>

#include <gmock/gmock.h>

#include "app/figure/grid/views.hpp"
#include "tests/window/real_user.hpp"

namespace gridsweep::testing {
namespace {

/// Keys are X11's codes: the digit row is 10 to 21, and the rows of letters begin at 24, 38 and 52.
struct Layout {
  std::string name;
  std::string before_a_digit;
  std::string plus;
  std::string minus;
  std::string question_mark;
  std::string period;
  std::string left_bracket;
  std::string right_bracket;
  std::string m;
  std::string q;
  std::string y;
  std::string z;
  /// Keys that have no command here, though most of them stand where a US keyboard has one.
  std::vector<std::string> idle;
};

constexpr std::string_view shift = "50+";
constexpr std::string_view control = "37+";
constexpr std::string_view alt_gr = "108+";

std::string with(std::string_view modifier, const std::string& key) {
  return std::string(modifier) + key;
}

std::vector<Layout> layouts() {
  return {{"us",
           "",
           with(shift, "21"),
           "20",
           with(shift, "61"),
           "60",
           "34",
           "35",
           "58",
           "24",
           "29",
           "52",
           {with(shift, "11"), with(shift, "20"), with(shift, "34"), with(shift, "60"), "61", with(control, "38")}},
          {"de",
           "",
           "35",
           "61",
           with(shift, "20"),
           "60",
           with(alt_gr, "17"),
           with(alt_gr, "18"),
           "58",
           "24",
           "52",
           "29",
           {"20", "34", with(shift, "35"), with(shift, "61"), with(alt_gr, "26"), with(alt_gr, "58"),
            with(alt_gr, "24"), with(control, "20"), with(control, "21")}},
          {"fr",
           std::string(shift),
           with(shift, "21"),
           "15",
           with(shift, "58"),
           with(shift, "59"),
           with(alt_gr, "14"),
           with(alt_gr, "20"),
           "47",
           "38",
           "29",
           "25",
           {"11", "13", "20", "35", "58", "60", with(shift, "61"), with(alt_gr, "26"), with(control, "20"),
            with(control, "24")}}};
}

class Keyboards : public ::testing::TestWithParam<std::size_t> {
 protected:
  Layout keys = layouts()[GetParam()];
  Desktop desktop{keys.name};
  RealUser user{desktop};

  std::string digit(int number) const { return keys.before_a_digit + std::to_string(number == 0 ? 19 : 9 + number); }

  /// Whether the key makes a control wider (1) or narrower (−1).
  bool resizes(const std::string& key, const std::string& name, int direction) {
    const double before = user.control(name).width;
    user.press(key);
    return user.sees([&] { return direction * (user.control(name).width - before) > 0; });
  }
};

TEST_P(Keyboards, SignsGoByTheCharacterTyped) {
  const std::string keypad_plus = "86";
  const std::string keypad_minus = "82";
  for (const auto& [modifier, sized] : {std::pair("", "Grid 1"), std::pair(control.data(), "Menu")}) {
    SCOPED_TRACE(sized);
    EXPECT_TRUE(resizes(modifier + keys.plus, sized, 1));
    EXPECT_TRUE(resizes(modifier + keys.minus, sized, -1));
    EXPECT_TRUE(resizes(modifier + keypad_plus, sized, 1));
    EXPECT_TRUE(resizes(modifier + keypad_minus, sized, -1));
    EXPECT_TRUE(resizes(modifier + keys.plus, sized, 1));
    EXPECT_TRUE(resizes(modifier + digit(0), sized, -1));
  }
  user.press(keys.question_mark);
  EXPECT_TRUE(user.shows("On the grid: click"));
  user.press("Escape");
  user.press(keys.period);
  EXPECT_TRUE(user.lacks("Slip"));
  user.press(keys.period);
  EXPECT_TRUE(user.shows("0.705"));
  // Russell & Norvig's policy holds for step rewards from −0.0448 to −0.0274.
  user.press(keys.left_bracket);
  EXPECT_TRUE(user.shows("below −0.0448"));
  user.press("R");
  EXPECT_TRUE(user.shows("0.705"));
  user.press(keys.right_bracket);
  EXPECT_TRUE(user.shows("above −0.027"));
}

TEST_P(Keyboards, DigitsChooseTheViewsAlsoOnTheKeypad) {
  std::map<int, std::string> screens;
  for (const int number : {4, 6, 2}) {
    const std::string before = user.screen_text();
    user.choose("Views", std::string(views()[number - 1].title));
    user.move_to({4, 4});
    ASSERT_TRUE(user.sees([&] { return user.screen_text() != before; }) && user.lacks("Greedy arrows"));
    screens[number] = user.screen_text();
  }
  const auto shows_view = [&](int number) { return user.sees([&] { return user.screen_text() == screens[number]; }); };
  for (const auto& [number, screen] : std::views::reverse(screens)) {
    user.press(digit(number));
    EXPECT_TRUE(shows_view(number)) << number;
  }
  user.press("Num_Lock");
  user.press("83");
  EXPECT_TRUE(shows_view(4));
}

TEST_P(Keyboards, LettersGoByTheirLabelsWhateverCapsLockSays) {
  user.press("Caps_Lock");
  user.press(keys.m);
  EXPECT_TRUE(user.shows("0.7053"));
  user.press(with(control, keys.z));
  EXPECT_TRUE(user.lacks("0.7053"));
  user.press(with(control, keys.y));
  EXPECT_TRUE(user.shows("0.7053"));
  user.press(with(shift, keys.m));
  EXPECT_TRUE(user.lacks("0.7053"));
  user.press(with(control, keys.q));
  EXPECT_EQ(user.program.wait(), 0);
}

TEST_P(Keyboards, OtherKeysDoNothing) {
  const auto picture = [&] {
    return std::tuple(user.screen_text(), user.control("Grid 1").width, user.control("Menu").width);
  };
  // Zoomed in, so that zooming out would show too.
  ASSERT_TRUE(resizes(keys.plus, "Grid 1", 1));
  const auto before = picture();
  for (const std::string& key : keys.idle) {
    user.press(key);
    user.press("Home");
    ASSERT_TRUE(user.shows("at the start")) << key;
    user.press("End");
    ASSERT_TRUE(user.lacks("at the start"));
    ASSERT_EQ(picture(), before) << key;
  }
}

INSTANTIATE_TEST_SUITE_P(Layouts, Keyboards, ::testing::Range<std::size_t>(0, layouts().size()),
                         [](const auto& test) { return layouts()[test.param].name; });

}  // namespace
}  // namespace gridsweep::testing
