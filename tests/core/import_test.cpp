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
      EXPECT_THAT(imported(text, {{ambiguity.question.flag, choice.answer}}), ::testing::StartsWith("γ")) << text;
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
        "\"Week 3,\nsheet 2\",,,\n,,,1\n,#,,-1\nS,,,",
        "Homework 3\t\t\t\n\t\t\t1\n\t#\t\t-1\nS\t\t\t\n\nDue on Monday"})
    EXPECT_EQ(imported(text), book_without_slip()) << text;
}

TEST(Import, LakesComeInManyWrappings) {
  for (const char* text :
       {"S,F,F,F\nF,H,F,H\nF,F,F,H\nH,F,F,G", "S F F F\nF H F H\nF F F H\nH F F G",
        "\"SFFF\",\n\"FHFH\",\n\"FFFH\",\n\"HFFG\"", "[“SFFF”, “FHFH”, “FFFH”, “HFFG”]",
        "\x1b[41mS\x1b[0mFFF\nFHFH\nFFFH\nHFFG", "  (Down)\n[41mS[0mFFF\nFHFH\nFFFH\nHFFG",
        "['S', 'F', 'F', 'F']\n['F', 'H', 'F', 'H']\n['F', 'F', 'F', 'H']\n['H', 'F', 'F', 'G']",
        "Lake\nSFFF\nFHFH\nFFFH\nHFFG",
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
  EXPECT_EQ(imported(R"({"grid": [[0, null], [0, 1]], "terminals": [[1, 0]], "gamma": 1})", {{"--terminals", "1,1"}}),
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
  EXPECT_EQ(question_on("-1,-1,5\nS,-1,-1").flag, "--terminals");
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
  EXPECT_EQ(question_on("0,1,2\nS,,").flag, "--first-line");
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
      {"gamma: NaN\nSFG", "must be a number"},
      {"size : 3 2\nwalls : 2 1\nterminal_states : 3 2 +1 , 3 1 -1\nreward : -0.1\ndiscount_rate : 0.9", "no grid"},
      {",,1\nS,", "line 2, column 1: this row has 2 cells"},
      {"S..G  <- the top row\n....\n.#..", "make them equal"},
      {"S;;1\n,#,\n,,", "make them equal"},
      {"grid = [[0, 0, 1], [0, 0, 0]]\ngrid[1][1] = None", "line 2, column 14: code is not run"},
      {"np.array([[0, 0, 1], [0, 0, 0]]).T", "code is not run"},
      {"[[0 0 ... 1]\n [0 0 ... 0]]", "write every cell out"},
      {"+--+--+\n|  |  |\n| S| 1|\n+--+--+\n|  |  |\n| #|-1|\n+--+--+", "on one line"},
      {"S,,1e16", "line 1, column 4: a reward must be"},

      {"SFFF\nFHF\nFFFG", "line 2, column 1: this row has 3 cells"},
      {"['SFFF', 'FHF']", "line 1, column 10: this row has 3 cells"},
      {"[[' ', 1], ['S', ' ']", "never closed"},
      {replaced(samples::cs188_test, "noise", "nosie"), "did you mean noise?"},
      {replaced(samples::cs188_test, "0.9", "1.5"), "line 8: "},
      {replaced(samples::aima, "gamma", "gama"), "did you mean gamma?"},
      {replaced(samples::aima, "terminals", "termnals"), "did you mean terminals?"},
      {replaced(samples::moving_ai, "height 2", "height 3"), "the height is 3"},
      {replaced(samples::moving_ai, "width 4", "width 99999999999"), "unlike the map"},
      {replaced(samples::moving_ai, "@", "?"), "line 5: "},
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
  EXPECT_EQ(question_on(replaced(samples::aima, "(3, 2), (3, 1)", "(0, 3), (1, 3)")).choices.at(0).answer, "0,3 1,3");
  EXPECT_EQ(question_on("GridMDP([[0, 0, 0], [0, 0, 1], [0, 0, 0]], terminals=[(1, 2)])").choices.at(0).answer, "1,2");
  const std::string plain = "rewards = [[-1, -1, -1], [-1, -1, -1]]\nterminal_states = [(0, 0), (1, 1)]\ngamma = 1";
  EXPECT_EQ(question_on(plain).flag, "--terminals");
  EXPECT_EQ(imported(plain, {{"--terminals", "0,0 1,1"}}), "γ 1 slip 0:\nT-1/0 -1/0 -1/0\n-1/0 T-1/0 -1/0");
}

/// The symbols that an import asks about.
std::string open_symbols(std::string_view text, const ImportAnswers& answers = {}) {
  std::string symbols;
  try {
    import_world(text, "grid.txt", answers);
  } catch (const Ambiguity& ambiguity) {
    for (const LegendEntry& entry : ambiguity.question.legend) symbols += entry.is_open ? '<' + entry.symbol + '>' : "";
  }
  return symbols;
}

TEST(Import, AsksAboutEverySymbolThatTheFormatLeavesOpen) {
  // The text, the symbols in question, a legend, and a sheet that means the same.
  const std::vector<std::array<std::string, 4>> cases = {
      {"1 1 1\n2 0 3", "<0><1><2><3>", "0=floor,1=wall,2=start,3=exit:0", "#,#,#\nS,,0"},
      {"111\n203", "<1><2><0><3>", "0=floor,1=wall,2=start,3=goal", "#,#,#\nS,,1"},
      {"int maze[2][3] = {\n{1, 1, 1}, // top\n{2, 0, 3}};", "<0><1><2><3>", "0=floor,1.0=wall,2=start,3=pit",
       "#,#,#\nS,,-1"},
      {". . G\nS # F", "<F>", "F=pit", ",,1\nS,#,-1"},
      {"S--\n-#G", "<->", "-=floor", "S,,\n,#,1"},
      {"2,4\nXXXX\nXS.G", "<X>", "X=wall", "#,#,#,#\n#,S,,1"},
      {"F F E\nF O P\nF F F", "<E><O><P>", "E=goal, O=wall, P=exit:-1/2", ",,1\n,#,-0.5\n,,"},
      {".,.,2.0\n.,X,-1.0", "<X>", "X=wall", ",,2\n,#,-1"},
      {"S.W\n.#G", "<W>", "W=pit", "S,,-1\n,#,1"},
      {"S..\n.#G\nG = 10", "<G>", "G=exit:10", "S,,\n,#,10"},
      {"S,.,1,\n.,#,.,", "<>", "blank=wall", "S,,1,#\n,#,,#"},
      {"S,,1\nlava,,", "<lava>", "lava=pit", "S,,1\n-1,,"},
      {"S..G\n.,=.\n.\"..", "<,><=><\">", ",=wall,==pit,\"=exit:2", "S,,,1\n,#,-1,\n,2,,"},
      {"+--+\n|S G\n+  +\n+--+", "<+><-><|>", "+=wall,-=wall,|=wall", "#,#,#,#\n#,S,,1\n#,,,#\n#,#,#,#"}};
  for (const auto& [text, symbols, legend, sheet] : cases) {
    EXPECT_EQ(open_symbols(text), symbols) << text;
    EXPECT_EQ(imported(text, {{"--legend", legend}}), imported(sheet, {{"--terminals", "all"}})) << text;
  }
  EXPECT_EQ(open_symbols("1 1 1\n2 0 3", {{"--legend", "0=floor,1=wall"}}), "<2><3>");
  EXPECT_EQ(imported("S.mG", {{"--legend", "m=reward:-3"}}), "γ 0.9 slip 0:\nS0/0 0/0 -3/0 T1/0");
}

TEST(Import, TheMessageHasTheLegendReadyForAShell) {
  EXPECT_THAT(imported("S.X\n..G"), HasSubstr(R"(--legend "X=wall")"));
  EXPECT_THAT(imported("S.X\n.$G", {{"--legend", "X=pit"}}), HasSubstr("--legend 'X=exit:-1,$=floor'"));
  EXPECT_THAT(imported("S.'.\n.!.G"), HasSubstr(R"(--legend ''\''=floor,!=floor')"));
  for (const char* legend : {"X", "X=lava", "X=exit", "X=wall:1", "X=exit:1e99"})
    EXPECT_THAT(imported("S.X", {{"--legend", legend}}), HasSubstr("as in X=wall")) << legend;
}

TEST(Import, KeepsOnlyTheSettingsOfItsOwnGrid) {
  // The text, the first grid's line and γ, and the second's.
  const std::vector<std::tuple<std::string, std::string, double, std::string, double>> cases = {
      {"a = GridMDP([[0, 1]], terminals=[(1, 0)])\nb = GridMDP([[0, 1]], [(1, 0)], gamma=0.1)", "1", 0.9, "2", 0.1},
      {"a = [['S', 1]]\ngamma = 0.5\nb = [['S', 2]]\ngamma = 0.1", "1", 0.5, "3", 0.1},
      {"gamma = 0.5\na = [['S', 1]]\nb = [['S', 2]]", "2", 0.5, "3", 0.5},
      {"a = [['S', 1]]\nb = [['S', 2]]\nm = Gridworld(a)\nm.discount = 0.5", "1", 0.5, "2", 0.9},
      {"{'a': {'grid': [['S', 1]], 'gamma': 0.5},\n'b': {'grid': [['S', 2]]}}", "1", 0.5, "2", 0.9},
      {"S.G\n...\ngamma = 0.5\n\nS..G\n....\ngamma = 0.1", "1", 0.5, "5", 0.1}};
  for (const auto& [text, first, first_gamma, second, second_gamma] : cases) {
    EXPECT_EQ(question_on(text).choices.size(), 2) << text;
    EXPECT_EQ(import_world(text, "g", {{"--first-line", first}}).world.gamma, first_gamma) << text;
    EXPECT_EQ(import_world(text, "g", {{"--first-line", second}}).world.gamma, second_gamma) << text;
  }
  EXPECT_THAT(imported("a = ['SG']\nb = ['SFG']\ngamma = 0.1", {{"--first-line", "1"}}), HasSubstr("--ignore gamma"));
}

TEST(Import, PassesOverOnlyWhatSaysNothingOfTheWorld) {
  EXPECT_EQ(
      imported(std::string(samples::cs188_test) + "gridName: \"book\"\npolicy: \"\"\"\n E E E _\n N _ N _\n\"\"\""),
      imported(samples::cs188_test));
  EXPECT_EQ(import_world("lake = ['SF', 'HG']\nlearning_rate = 0.1\ndiscount_rate = 0.95", "g").world.gamma, 0.95);
  EXPECT_EQ(question_on("grid = ['S.', '.G']\nstep_cost = 1").flag, "--ignore");
  EXPECT_EQ(question_on("grid = ['S.', '.G']\nwalls = [(0, 1)]").flag, "--ignore");
  for (const std::string top : {"Gridworld,,", ",,about 1"})
    EXPECT_THAT(imported(top + "\nS,,1"),
                HasSubstr("--first-line 1 (yes, the grid begins on line 1), or --first-line 2"));
  EXPECT_EQ(open_symbols("S,,1\nbig pit,,"), "<big pit>");
  EXPECT_EQ(question_on("| | |\n|--|--|\n| S | 1 |").flag, "--first-line");
  EXPECT_EQ(question_on("3 . 1\n2 # .\n1 S .").flag, "--first-column");
  EXPECT_EQ(question_on("SFF\nFHG\n\nSFF\nHFG").choices.size(), 2);
}

TEST(Import, PairsTheNamesAndValuesOfOneAssignment) {
  for (const char* line : {"alpha, gamma = 0.1, 0.95", "gamma, noise = 0.95, 0.1", "a, gamma, b = 0.1, 0.95, 0.2"})
    EXPECT_EQ(import_world(std::string("grid = [['S', 1]]\n") + line, "g").world.gamma, 0.95) << line;
  EXPECT_EQ(import_world("maps = {'a': ['SG'],\n'b': ['SFG']}\ngamma = 0.8", "g", {{"--first-line", "1"}}).world.gamma,
            0.8);
}

TEST(Import, AsksAboutASettingThatItCannotRead) {
  for (const char* text :
       {"Gridworld 4x3, γ=1\nS . 1\n. . .", "S . 1\n. . .\nUse γ = 0.95.", "Homework 3 (discount 0.8)\nS . 1\n. . .",
        "grid = ['S.G']\nadd_argument('--gamma', default=0.95)", "grid = ['S.G']\nfor gamma in [0.5, 0.9]:\n  run()",
        "grid = ['S.G']\ngamma = 0.9\ngamma *= 0.5", "grid = ['S.G']\nR_GOAL = 10",
        "grid = ['S.G']\ndef f(noise=0.1):\n  pass"})
    EXPECT_EQ(question_on(text).flag, "--ignore") << text;
}

TEST(Import, RefusesAGridThatTheCodeChanges) {
  for (const char* text : {"grid = [['S', 1]]\ngrid.append([' ', 5])", "grid = [['S'], [1]]\ngrid.reverse()",
                           "def book():\n  return [['S', 1]]\ngrid = book()\ngrid[0][1] = -5"})
    EXPECT_THAT(imported(text), HasSubstr("code is not run")) << text;
}

TEST(Import, AsksAboutALastRowThatMayBeARuleOrTheWind) {
  EXPECT_EQ(question_on("S...\n.#.G\n----").flag, "--legend");
  EXPECT_EQ(question_on("S . .\n. . G\n0 1 0").flag, "--terminals");
}

TEST(Import, ReadsYamlListsAndMazesOfLines) {
  EXPECT_EQ(imported("grid:\n  - \"S..\"\n  - \".#G\""), imported("S..\n.#G"));
  EXPECT_EQ(imported("+--+--+\n|S    |\n+  +  +\n|  | G|\n+--+--+", {{"--legend", "+=wall,-=wall,|=wall"}}),
            imported("#######\n#S....#\n#..#..#\n#..#.G#\n#######"));
}

TEST(Import, AListOfUsualSymbolsSlipsAsCs188sDo) {
  EXPECT_EQ(imported("[['S', '.', 'G'], ['.', 'W', -1]]"), imported("[['S', ' ', 1], [' ', '#', -1]]"));
}

TEST(Import, ReadsBracesAndBoxes) {
  for (const char* text : {"double[][] pay = new double[][] {\n{-0.1, 1},\n{-0.1, -0.1}, };",
                           "float pay[2][2] = {{-0.1f, 1.0f}, /* next */ {-0.1f, -0.1f}};",
                           "+------+------+\n| -0.1 | 1    |\n+------+------+\n| -0.1 | -0.1 |\n+------+------+",
                           "┌────┬────┐\n│-0.1│   1│\n├────┼────┤\n│-0.1│-0.1│\n└────┴────┘"})
    EXPECT_EQ(imported(text, {{"--terminals", "uncommon"}}), "γ 0.9 slip 0:\n-0.1/0 T1/0\n-0.1/0 -0.1/0") << text;
}

TEST(Import, BlanksStayTheFloorBesideRewards) {
  Imported result = import_world("1,,1\n1,S,", "g", {{"--terminals", "none"}});
  result.set({Parameter::Field::on_leave}, -2);
  EXPECT_EQ(meaning(result.world), "γ 0.9 slip 0:\n1/0 -2/0 1/0\n1/0 S-2/0 -2/0");
}

TEST(Import, ANoteOnADefaultGoesWithTheDefault) {
  Imported result = import_world("S,,1", "g");
  EXPECT_THAT(result.notes, ::testing::ElementsAre(HasSubstr("γ is 0.9"), HasSubstr("slip")));
  result.set({Parameter::Field::gamma}, 0.5);
  EXPECT_THAT(result.notes, ::testing::ElementsAre(HasSubstr("slip")));
}

}  // namespace
}  // namespace gridsweep::testing
