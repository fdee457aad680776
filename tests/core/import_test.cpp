#include "core/io/import.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/io/world_file.hpp"
#include "core/model/model.hpp"
#include "tests/support/files.hpp"
#include "tests/support/import_samples.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

/// All that decides the values, and nothing of how the kinds of cell are named.
std::string meaning(const World& world) {
  const Model model(world);
  std::string text = fmt::format("γ {} slip {}:", world.gamma, world.moves.slip);
  for (State state = 0; state < model.size(); ++state) {
    text += state % world.map.columns() == 0 ? "\n" : " ";
    text += world.map[state] == start_kind ? "S" : model.role(state) == Role::terminal ? "T" : "";
    text += model.is_state(state) ? fmt::format("{}/{}", model.on_leave(state), model.on_enter(state)) : "#";
  }
  return text;
}

std::string imported(std::string_view text, const ImportAnswers& answers = {}) {
  try {
    return meaning(import_world(text, "grid.txt", answers).world);
  } catch (const InputError& error) {
    return error.what();
  }
}

ImportQuestion question_on(std::string_view text) {
  try {
    import_world(text, "grid.txt");
  } catch (const Ambiguity& ambiguity) {
    EXPECT_THAT(ambiguity.what(), HasSubstr(ambiguity.question.flag));
    for (const auto& choice : ambiguity.question.choices)
      EXPECT_THAT(imported(text, {{ambiguity.question.flag, choice.answer}}), ::testing::StartsWith("γ"));
    return ambiguity.question;
  }
  return {};
}

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos; text.remove_prefix(at + old.size()))
    result.append(text.substr(0, at)).append(with);
  return result.append(text);
}

std::string book_without_slip() {
  World world = preset("cs188-book");
  world.moves.slip = 0;
  return meaning(world);
}

TEST(Import, EachFormatMeansItsCoursesWorldHoweverItWasSaved) {
  const std::vector<std::array<std::string, 3>> cases = {
      {std::string(samples::aima), "AIMA list", meaning(preset("russell-norvig"))},
      {std::string(samples::cs188_list), "CS188 list", meaning(preset("cs188-book"))},
      {std::string(samples::cs188_test), "CS188 test file", meaning(preset("cs188-book"))},
      {std::string(samples::lake_lines), "FrozenLake map", meaning(preset("frozen-lake"))},
      {std::string(samples::lake_list), "FrozenLake map", meaning(preset("frozen-lake"))},
      {std::string(samples::moving_ai), "MovingAI map", meaning(world_of("..##/.##."))},
      {std::string(samples::sheet), "spreadsheet", book_without_slip()},
      {std::string(samples::european_sheet), "spreadsheet", book_without_slip()}};
  for (const auto& [text, format, expected] : cases) {
    EXPECT_EQ(import_world(text, "grid.txt").format, format);
    EXPECT_FALSE(import_world(text, "grid.txt").is_world_file);
    std::string lower = text;
    std::string upper = text;
    std::ranges::transform(text, lower.begin(), [](unsigned char c) { return std::tolower(c); });
    std::ranges::transform(text, upper.begin(), [](unsigned char c) { return std::toupper(c); });
    for (const std::string& variant :
         {text, lower, upper, "\uFEFF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
          replaced(text, "\n", "\n\n"), "  " + replaced(text, "\n", "  \n  "), "\t" + replaced(text, "\n", "\n\t"),
          replaced(text, "-", "−"), "Bob's grid, week 3\n" + text, "Exercise 2: a small world\n\n" + text,
          "# from the slides\n" + text + "# the end\n", "```text\n" + text + "```"})
      EXPECT_EQ(imported(variant), expected) << variant;
  }
}

TEST(Import, AWorldFileIsReadAsOne) {
  const Imported result = import_world(preset_text("cliff"), "pasted text");
  EXPECT_TRUE(result.is_world_file);
  EXPECT_TRUE(result.world == preset("cliff"));
}

TEST(Import, SheetsTakeAnySeparatorAndLabels) {
  for (const char* text :
       {"\t\t\t1\n\t#\t\t-1\nS\t\t\t", "sep=;\n;;;1\n;#;;-1\nS;;;", ". . . +1\n. # . -1\nS . . .", "|||1\n|#||-1\nS|||",
        "\"\",\"\",\"\",\"1,0\"\n\"\",\"#\",\"\",\"-1,0\"\n\"S\",\"\",\"\",\"\"",
        " , , , 1\n , Wall, , -1\nStart, , , ", "| | | | 1 |\n|---|---|---|---|\n| | # | | -1 |\n| S | | | |",
        "A,B,C,D\n,,,1\n,#,,-1\nS,,,", ",0,1,2,3\n0,,,,1\n1,,#,,-1\n2,S,,,",
        "\"Week 3,\nsheet 2\",,,\n,,,1\n,#,,-1\nS,,,", "HW3\t\t\t\n\t\t\t1\n\t#\t\t-1\nS\t\t\t\n\nDue on Monday"})
    EXPECT_EQ(imported(text), book_without_slip()) << text;
}

TEST(Import, LakesComeInManyWrappings) {
  for (const char* text :
       {"SFFF FHFH FFFH HFFG", "S,F,F,F\nF,H,F,H\nF,F,F,H\nH,F,F,G", "S F F F\nF H F H\nF F F H\nH F F G",
        "\"SFFF\",\n\"FHFH\",\n\"FFFH\",\n\"HFFG\"", "[“SFFF”, “FHFH”, “FFFH”, “HFFG”]", "Lake\nSFFF\nFHFH\nFFFH\nHFFG",
        "[[b'S' b'F' b'F' b'F']\n [b'F' b'H' b'F' b'H']\n [b'F' b'F' b'F' b'H']\n [b'H' b'F' b'F' b'G']]",
        "import gymnasium as gym\nenv = gym.make('FrozenLake-v1', desc=[\n  'SFFF',  # top\n  'FHFH', 'FFFH', "
        "'HFFG',\n], is_slippery=True)"})
    EXPECT_EQ(imported(text), meaning(preset("frozen-lake"))) << text;
}

TEST(Import, SettingsBesideTheGridCount) {
  EXPECT_EQ(imported("gym.make('FrozenLake-v1', desc=['SG'], is_slippery=False)"), "γ 0.99 slip 0:\nS0/0 T0/1");
  EXPECT_EQ(imported("m = Gridworld([['S', ' ', 5]])\nm.setLivingReward(-1)\nnoise = 0.1"),
            "γ 0.9 slip 0.1:\nS-1/0 -1/0 T5/0");
  EXPECT_EQ(imported("gamma = 0.5\nS,,5\n\nslip: 1/4"), "γ 0.5 slip 0.25:\nS0/0 0/0 T5/0");
  EXPECT_EQ(imported("r = -2\nends = [(2, 0)]\nGridMDP([[r, r, 3]], ends, (1, 0), .5)"),
            "γ 0.5 slip 0.2:\n-2/0 S-2/0 T3/0");
  EXPECT_EQ(imported(R"({"grid": [[0, null], [0, 1]], "terminals": [[1, 0]], "gamma": 1})"),
            "γ 1 slip 0.2:\n0/0 #\nS0/0 T1/0");
}

TEST(Import, TakesShortTitlesAndDrawnMazes) {
  EXPECT_EQ(imported("Q1\nS,,1"), imported("S,,1"));
  EXPECT_EQ(imported("1 by 3 grid\nS _ 1"), imported("S,,1"));
  EXPECT_EQ(imported("#####\n#S  #\n# #G#\n#####"), imported("#,#,#,#,#\n#,S,,,#\n#,,#,1,#\n#,#,#,#,#"));
}

TEST(Import, KindsGetNames) {
  const auto names = [](std::string_view text) {
    std::string list;
    for (const CellKind& kind : import_world(text, "g").world.kinds) list += kind.name.empty() ? "" : kind.name + ";";
    return list;
  };
  EXPECT_EQ(names(samples::sheet), "goal;pit;");
  EXPECT_EQ(names(samples::lake_lines), "goal;hole;");
  EXPECT_EQ(names("S,,10,,1,,0"), "goal +;goal B;exit;");
}

TEST(Import, ADifferentRewardInEveryCellIsKept) {
  std::string row = "0.5";
  for (int i = 1; i < 100; ++i) row += fmt::format(",{}.5", i);
  for (const char* terminals : {"none", "all", "0,99"}) {
    const World world = import_world(row, "g", {{"--terminals", terminals}}).world;
    for (State state = 0; state < 100; ++state) EXPECT_EQ(Model(world).on_leave(state), state + 0.5);
    EXPECT_TRUE(parse_world(format_world(world), "w") == world);
  }
}

TEST(Import, AsksWhichNumbersEndTheEpisode) {
  EXPECT_EQ(question_on(samples::all_numbers).flag, "--terminals");
  EXPECT_EQ(question_on("np.array([[0, 0], [0, 1]])").flag, "--terminals");
  EXPECT_EQ(question_on("-1,-1,5,\nS,-1,-1,").flag, "--terminals");
  EXPECT_EQ(question_on(",,\n-10,-10,5").flag, "");
  const std::string expected =
      "γ 0.9 slip 0:\n-0.04/0 -0.04/0 -0.04/0 T1/0\n-0.04/0 # -0.04/0 T-1/0\n-0.04/0 -0.04/0 -0.04/0 -0.04/0";
  for (const char* answer : {"uncommon", "0,3 1,3", "[[0, 3], [1, 3]]"})
    EXPECT_EQ(imported(samples::all_numbers, {{"--terminals", answer}}), expected);
  EXPECT_THAT(imported(samples::all_numbers, {{"--terminals", "1,1"}}), HasSubstr("[1, 1], which is a wall"));
  EXPECT_THAT(imported(samples::all_numbers, {{"--terminals", "1"}}), HasSubstr("row,column"));
}

TEST(Import, ARowOfSeparatorsIsFloorExceptUnderATitle) {
  EXPECT_EQ(imported(",\nS,1\n,"), "γ 0.9 slip 0:\n0/0 0/0\nS0/0 T1/0\n0/0 0/0");
  EXPECT_EQ(imported("Week 3,\n\n,\nS,1"), imported(",\nS,1"));
  const std::string text = "Week 3,\n,\nS,1";
  EXPECT_EQ(question_on(text).flag, "--first-line");
  EXPECT_EQ(imported(text, {{"--first-line", "2"}}), imported(",\nS,1"));
  EXPECT_EQ(imported(text, {{"--first-line", "3"}}), imported("S,1"));
}

TEST(Import, AsksAboutOtherDoubts) {
  EXPECT_EQ(question_on("0,1,2\nS,,5").flag, "--first-line");
  EXPECT_EQ(question_on("MAPS = {\n'a': ['SG'],\n'b': ['SFG']}").choices.size(), 2);
  EXPECT_EQ(question_on("S\t\t1,000").flag, "--decimal-mark");
  EXPECT_EQ(imported("S\t\t1,000", {{"--decimal-mark", "point"}}), imported("S,,1000"));
  EXPECT_EQ(imported("S\t\t1,000\t0,5"), imported("S,,1,0.5"));
  EXPECT_THAT(imported(samples::lake_lines, {{"--decimal-mark", "point"}}), HasSubstr("has no meaning"));
}

TEST(Import, AMovingAiMapHasNoGoalUntilOneIsPlaced) {
  EXPECT_THAT(import_world(samples::moving_ai, "m").notes, ::testing::Contains(HasSubstr("no goal")));
  EXPECT_EQ(imported(samples::moving_ai, {{"--terminals", "0,1"}}), "γ 0.9 slip 0:\n0/0 T1/0 # #\n0/0 # # 0/0");
}

TEST(Import, MistakesAreErrorsWithAPlace) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "no grid"},
      {",Week 3,\nS,,1", "add --first-line 2"},
      {"gamma: NaN\nSFG", "must be a number"},
      {"mpa = '''\nS.\n'''", "unknown key \"mpa\""},
      {",,1\nS,", "line 2, column 1: this row has 2 cells"},
      {",,1O\nS,,", "line 1, column 3: \"1O\" is not a cell"},
      {"NaN,,1\nS,,", "line 1, column 1: \"NaN\""},
      {"#DIV/0!,,\nS,,1", "line 1, column 1: \"#DIV/0!\""},
      {"strat,,\n,,1", "did you mean start?"},
      {"S,,1\noops,,\n,,", "line 2, column 1"},
      {"S,,1e16", "line 1, column 4: a reward must be"},
      {"SFFF\nFHXH\nFFFG", "line 2, column 3"},
      {"SXXX\nFHFH\nFFFG", "line 1, column 2"},
      {"SFFF\nFHF\nFFFG", "line 2, column 1: this row has 3 cells"},
      {"['SFFF', 'FHF']", "line 1, column 11: this row has 3 cells"},
      {"[[' ', 1], ['S', ' ']", "never closed"},
      {replaced(samples::cs188_test, "noise", "nosie"), "did you mean noise?"},
      {replaced(samples::cs188_test, "0.9", "1.5"), "line 8, column 12"},
      {replaced(samples::aima, "gamma", "gama"), "did you mean gamma?"},
      {replaced(samples::aima, "terminals", "termnals"), "did you mean terminals?"},
      {replaced(samples::moving_ai, "height 2", "height 3"), "the height is 3"},
      {replaced(samples::moving_ai, "width 4", "width 99999999999"), "limit of 4096"},
      {replaced(samples::moving_ai, "@", "?"), "line 5, column 3"},
      {std::string(max_side, ',') + "1", "4096×4096"},
      {std::string(max_side + 1, 'F'), "4096×4096"},
      {replaced(std::string(3 * max_side, '.'), ".", "S,,1\n"), "4096×4096"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(imported(text), HasSubstr(message)) << text.substr(0, 200);
}

TEST(Pitfall, ARewardOfZeroIsNoWall) {
  EXPECT_EQ(imported("GridMDP([[0, 0, 1], [0, None, 0.0]], terminals=[(2, 1)])"),
            "γ 0.9 slip 0.2:\n0/0 0/0 T1/0\nS0/0 # 0/0");
  EXPECT_EQ(imported("0,0,1", {{"--terminals", "uncommon"}}), "γ 0.9 slip 0:\n0/0 0/0 T1/0");
}

TEST(Pitfall, TerminalsGivenAsRowAndColumnAreCaught) {
  EXPECT_THAT(imported(replaced(samples::aima, "(3, 2), (3, 1)", "(0, 3), (1, 3)")),
              ::testing::AllOf(HasSubstr("terminal (0, 3)"), HasSubstr("(x, y)"), HasSubstr("write (3, 2)")));
  EXPECT_THAT(question_on("GridMDP([[0, 0, 0], [0, 0, 1], [0, 0, 0]], terminals=[(1, 2)])").text, HasSubstr("(x, y)"));
}

}  // namespace
}  // namespace gridsweep::testing
