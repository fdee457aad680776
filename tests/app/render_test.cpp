// gridsweep-cli render, and through it the table of exports.
#include <sstream>

#include <gmock/gmock.h>

#include "app/cli/cli.hpp"
#include "app/document/export/exports.hpp"
#include "app/document/state/presets.hpp"
#include "app/document/tasks/memory_budget.hpp"
#include "app/figure/text/latex.hpp"
#include "core/generate/generate.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// The file that was written, or else the message.
std::string rendered(const std::string& file, std::vector<std::string> arguments) {
  const ScratchFolder folder;
  arguments.insert(arguments.begin(), {"render", "--output", folder.name_of(file)});
  std::ostringstream out;
  std::ostringstream errors;
  const int status = run_cli(arguments, out, errors, {});
  EXPECT_EQ(std::filesystem::exists(folder.path() / file), status == 0);
  return status == 0 ? folder.read(file) : "exit " + std::to_string(status) + ": " + errors.str();
}

std::string text_of(const Page& page) {
  std::string all;
  for (const Shape2d& shape : page.figure.shapes)
    if (const auto* text = std::get_if<shape::Text>(&shape)) all += text->text + " ";
  return all;
}

ExportRequest request_for(std::string_view preset, std::string_view name) {
  return {.study = {find_preset(preset)->world()}, .name = name};
}

TEST(Render, MakesEveryExportInEachOfItsFormats) {
  constexpr std::array signs = {"PNG\r\n", "</svg>", "%PDF", "\\end{tikzpicture}", "GIF89a", "\\end{tabular}", ","};
  for (const Export& entry : exports()) {
    for (const Format format : entry.formats) {
      std::vector<std::string> arguments = {"two-states", "--figure", std::string(entry.name), "--width", "200"};
      if (entry.name == "handout") arguments[0] = shipped_lessons().front().name;
      if (entry.name == "learning") arguments.insert(arguments.end(), {"--learn", "q-learning", "--episodes", "3"});
      const std::string file = rendered("out" + std::string(info(format).ending), arguments);
      EXPECT_THAT(file, AllOf(Not(StartsWith("exit")), HasSubstr(signs[static_cast<std::size_t>(format)])))
          << entry.name << " as " << info(format).title;
    }
  }
}

TEST(Render, DrawsEveryViewWithTheNumbersOfTheScreen) {
  for (const View& view : views())
    EXPECT_THAT(rendered("a.svg", {"russell-norvig", "--view", std::string(view.name), "--sweeps", "3"}),
                HasSubstr("Russell &amp; Norvig"))
        << view.name;
  EXPECT_THAT(rendered("a.svg", {"russell-norvig"}), AllOf(HasSubstr(">0.812<"), HasSubstr(">−1.000<")));
  EXPECT_THAT(rendered("a.svg", {"russell-norvig", "--figure", "backup", "--select", "(1, 2)", "--sweeps", "6"}),
              HasSubstr("0.6471"));
}

TEST(Render, ShowsFigure41AsAFilmstrip) {
  EXPECT_THAT(rendered("a.svg", {"sutton-barto-4.1", "--policy", "random", "--filmstrip", "0,3,10,inf"}),
              AllOf(HasSubstr(">−2.4<"), HasSubstr(">−6.1<"), HasSubstr(">−22.0<"), HasSubstr(">greedy actions<")));
}

TEST(Render, ComparesLanes) {
  const ScratchFolder folder;
  const std::string world =
      folder.write("w.toml", "gamma = 0.5\nmap = '.G'\ncell.G = {terminal = true, on_leave = 8, name = 'goal'}");
  EXPECT_EQ(rendered("a.csv", {world, "--lane", "gamma=1/4", "--lane", "goal=2,method=policy-iteration"}),
            "row,column,A: V*,B: V*,C: V*\n0,0,4,2,1\n0,1,8,8,2\n");
}

TEST(Render, KeepsTitlesAndCaptionsAsText) {
  const ScratchFolder folder;
  const std::string world = folder.write("w.toml", "title = '=a<b & 5% \\x_{1}'\nmap = '..'");
  EXPECT_THAT(rendered("a.svg", {world, "--caption", "<b>&"}),
              AllOf(HasSubstr(">=a&lt;b &amp; 5% \\x_{1}<"), HasSubstr(">&lt;b&gt;&amp;<")));
  EXPECT_THAT(rendered("a.tex", {world}), HasSubstr(latex_text("=a<b & 5% \\x_{1}")));
  EXPECT_THAT(rendered("a.tex", {world, "--figure", "table"}), HasSubstr(latex_text("=a<b & 5% \\x_{1}")));
}

TEST(Render, HatchesNegativeCellsOnlyWhereNoNumberGivesTheSign) {
  const ScratchFolder folder;
  std::string map;
  for (int row = 0; row < 50; ++row) map += (row == 0 ? "G" : ".") + std::string(49, '.') + "\n";
  const std::string world =
      folder.write("w.toml", "gamma = 1\nreward.on_leave = -1\ncell.G = {terminal = true, on_leave = 40}\nmap = '''\n" +
                                 map + "'''");
  EXPECT_THAT(rendered("a.svg", {world}), HasSubstr("Hatched"));
  EXPECT_THAT(rendered("a.svg", {world, "--on-leave", "0"}), Not(HasSubstr("Hatched")));
  EXPECT_THAT(rendered("a.svg", {"russell-norvig"}), Not(HasSubstr("Hatched")));
}

TEST(Render, RefusesWhatItCannotMakeAndWritesNothing) {
  const auto refuses = [](const char* words) { return AllOf(StartsWith("exit 2"), HasSubstr(words)); };
  EXPECT_THAT(rendered("a.bmp", {"cliff"}), refuses(".png, .svg"));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--filmstrip", "1,-2"}), refuses("--filmstrip"));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--figure", "backup"}), refuses("elect a cell"));
  for (const char* cell : {"4,0", "-1,0", "1", "1,2,3", "0.5,1", "0,0 1,1", ""})
    EXPECT_THAT(rendered("a.svg", {"cliff", "--select", cell}), refuses("from 0,0 to 3,11")) << cell;
  EXPECT_THAT(rendered("a.svg", {"cliff", "--lane", "gama=1"}), refuses("did you mean gamma"));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--lane", "gamma=2"}), refuses("--lane"));
  EXPECT_THAT(rendered("a.gif", {"cliff", "--vary", "slip", "--to", "3"}), refuses("--to"));
  EXPECT_THAT(rendered("a.pdf", {"cliff", "--figure", "worksheet", "--order", "random"}), refuses("fixed order"));
  const ScratchFolder folder;
  const std::string large = to_utf8(folder.path() / "large.toml");
  write_file(path_from_utf8(large), format_world(generate_world(Layout::rooms, 33, 33, 1)));
  EXPECT_THAT(rendered("a.pdf", {large, "--figure", "gallery"}), refuses("at most 1,024 cells"));
}

TEST(Exports, AWorksheetStatesTheProblemAndOnlyItsKeyTheAnswers) {
  const std::string sheet = text_of(make_product(request_for("russell-norvig", "worksheet")).page(0, {}));
  const std::string key = text_of(make_product(request_for("russell-norvig", "answer-key")).page(0, {}));
  for (const std::string& text : {sheet, key})
    EXPECT_THAT(text, AllOf(HasSubstr("γ = 1"), HasSubstr("chance 0.8"), HasSubstr("−0.04 for leaving"),
                            HasSubstr("pays −1 and ends")));
  EXPECT_THAT(sheet, Not(HasSubstr("0.752")));
  EXPECT_THAT(key, HasSubstr("0.752"));
}

TEST(Exports, AWorksheetOfTwentyCellsAndItsKeyTakeOneSheetEach) {
  const std::string rules =
      "[moves]\nslip = 0.2\n[reward]\non_leave = -0.04\n[cell.G]\nterminal = true\non_leave = 1\n"
      "[cell.P]\nterminal = true\non_leave = -1";
  for (const char* map : {"....G/.#..P/...../S....", "...G/.#.P/..../..../S..."})
    for (const char* name : {"worksheet", "answer-key"})
      EXPECT_EQ(make_product({.study = {world_of(map, rules)}, .name = name, .format = Format::pdf}).count, 1) << map;
}

TEST(Exports, AKeyWithSmallerCellsStillHasItsLongNumbers) {
  const World world = world_of("...../...../...../.....", "gamma = 0.5\nreward.on_leave = -100\ndisplay.decimals = 6");
  const Product key =
      make_product({.study = {world}, .name = "answer-key", .format = Format::pdf, .caption = "A\nB\nC\nD"});
  EXPECT_EQ(key.count, 1);
  EXPECT_THAT(text_of(key.page(0, {})), HasSubstr("−175.000000"));
}

TEST(Exports, ARunGoesFromTheStartToTheLimitInFewFramesOfOneSize) {
  ExportRequest request = request_for("sutton-barto-3.5", "run");
  request.study.world.gamma = 0.99;
  const Product run = make_product(request);
  EXPECT_LE(run.count, 45U);
  const Page first = run.page(0, {});
  const Page last = run.page(run.count - 1, {});
  EXPECT_THAT(text_of(first), HasSubstr("at the start"));
  EXPECT_THAT(text_of(last), HasSubstr("optimal"));
  EXPECT_EQ(first.height, last.height);
}

TEST(Exports, AParameterGoesThroughItsRange) {
  ExportRequest request = request_for("russell-norvig", "sweep");
  request.sliders[0] = {{Parameter::Field::slip}, "Slip"};
  request.from = 0.1;
  request.to = 0.5;
  const Product sweep = make_product(request);
  EXPECT_THAT(text_of(sweep.page(0, {})), HasSubstr("Slip = 0.1 "));
  EXPECT_THAT(text_of(sweep.page(sweep.count - 1, {})), HasSubstr("Slip = 0.5 "));
}

TEST(Exports, AHandoutHoldsEverySceneOfEveryLesson) {
  for (const ShippedLesson& shipped : shipped_lessons()) {
    const auto lesson = std::make_shared<const Lesson>(shipped.lesson());
    const Product handout = make_product({.name = "handout", .format = Format::pdf, .lesson = lesson});
    std::string text;
    for (std::size_t index = 0; index < handout.count; ++index) text += text_of(handout.page(index, {}));
    for (std::size_t number = 1; number <= lesson->scenes.size(); ++number)
      EXPECT_THAT(text, HasSubstr(std::to_string(number) + ".  ")) << shipped.name;
    EXPECT_THAT(text, Not(HasSubstr("{"))) << shipped.name;
  }
}

TEST(Exports, AHandoutShowsTheLimitOfASceneThatEndsThere) {
  auto lesson = std::make_shared<Lesson>(parse_lesson(
      "format = 1\n[[scene]]\npreset = 'sutton-barto-3.5'\nsweep = 0\nlast_step = 3\nends_at_limit = true", "lesson"));
  const auto text = [&] {
    return text_of(make_product({.name = "handout", .format = Format::pdf, .lesson = lesson}).page(0, {}));
  };
  // V* of cell A, from the book's Figure 3.5.
  EXPECT_THAT(text(), AllOf(HasSubstr("after 3 sweeps"), HasSubstr("24.4")));
  lesson->scenes[0].ends_at_limit = false;
  EXPECT_THAT(text(), Not(HasSubstr("24.4")));
}

TEST(Exports, GreedyArrowsAreGreedyOnThePrintedValuesInQValueIterationToo) {
  const auto arrows = [](const char* method, const char* mode) {
    return rendered("a.csv", {"cs188-book", "--method", method, "--sweeps", "1", "--view", "policy", "--arrows", mode});
  };
  // After one sweep only the exits have values, so the cell beside the goal heads for it. All its Q₁ are still 0.
  EXPECT_THAT(arrows("q-iteration", "greedy"), HasSubstr(",→,\n"));
  EXPECT_EQ(arrows("q-iteration", "greedy"), arrows("value-iteration", "greedy"));
  EXPECT_THAT(arrows("q-iteration", "policy"), Not(HasSubstr(",→,\n")));
  const auto arrows_in_key = [](MethodId method) {
    ExportRequest request = request_for("cs188-book", "answer-key");
    request.study.lanes[0].choose(method);
    const std::string svg = to_svg(make_product(request).page(0, {}));
    return svg.substr(svg.find("after 1 sweep"));
  };
  EXPECT_EQ(arrows_in_key(MethodId::q_iteration), arrows_in_key(MethodId::value_iteration));
}

TEST(Render, KeepsTheLettersOfJumpsInEveryView) {
  for (const View& view : views())
    EXPECT_THAT(rendered("a.svg", {"sutton-barto-3.5", "--arrows", "none", "--view", std::string(view.name)}),
                AllOf(HasSubstr(">A<"), HasSubstr(">B<")))
        << view.name;
}

TEST(Render, EndsPolicyIterationWhenNoArrowImproves) {
  EXPECT_THAT(
      rendered("a.svg", {"sutton-barto-4.1", "--method", "policy-iteration", "--policy", "random", "--sweeps", "9"}),
      HasSubstr("round 2: no arrow improves"));
}

TEST(Render, GivesALearnerTheFlagsOfLearn) {
  const ScratchFolder folder;
  const std::string world = folder.write("w.toml", "map = 'SG'\ncell.G = {terminal = true, on_leave = 8}");
  // After two episodes the exit is worth 8 (1 − (1 − α)²).
  EXPECT_THAT(rendered("a.csv", {world, "--learn", "sarsa", "--episodes", "2", "--alpha", "0.5", "--epsilon", "0.3",
                                 "--lane", "alpha=0.25,epsilon=1", "--lane", "learn=td,alpha=1"}),
              HasSubstr("0,1,6,3.5,8\n"));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--learn", "sarsa", "--epsilon", "0.3", "--lane", "epsilon=0.05"}),
              AllOf(HasSubstr("ε = 0.3"), HasSubstr("ε = 0.05")));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--policy", "optimal", "--epsilon", "0.3", "--lane", "epsilon=0.05"}),
              AllOf(HasSubstr("ε = 0.3"), HasSubstr("ε = 0.05")));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--alpha", "0.5"}), HasSubstr("only to a method that learns"));
  EXPECT_THAT(rendered("a.svg", {"cliff", "--learn", "td", "--lane", "method=q-iteration,alpha=1"}),
              HasSubstr("only to a method that learns"));
}

TEST(MemoryBudget, ExportsOfAHugeWorldAreRefusedBeforeAnyWork) {
  const World world{.map = {max_side, max_side, std::vector<KindId>(std::size_t{max_side} * max_side, floor_kind)}};
  ExportRequest request{.study = {world}, .viewpoint = {.view = ViewId::q, .selected = Cell{0, 0}}};
  request.sliders = {SliderParameter{{Parameter::Field::gamma}, "γ"},
                     SliderParameter{{Parameter::Field::slip}, "Slip"}};
  request.viewpoint.rollout_tab = RolloutTab::gradient;
  request.sweeps = sweeps_in("1,2,3,4,5,6,7,8,9,10,11,12");
  // Any work would ask the monitor, and end as cancelled.
  const auto refusal = [&](std::string_view name) {
    request.name = name;
    return input_error_of([&] { make_product(request, {.cancelled = [] { return true; }}); });
  };
  for (const char* name : {"phase-map", "response", "rollouts", "filmstrip", "table"})
    EXPECT_THAT(refusal(name), HasSubstr("The limit is 4 GB, enough for ")) << name;
  request.study.lanes.resize(most_lanes);
  for (Lane& lane : request.study.lanes) lane.choose(LearnMethod::q_learning);
  for (const char* name : {"grid", "backup", "run", "sweep", "convergence"})
    EXPECT_THAT(refusal(name), HasSubstr("The limit is 4 GB")) << name;
}

TEST(MemoryBudget, NamesTheLargestMapThatFits) {
  const auto refusal = [](int side) {
    const World world{.map = {side, side, std::vector<KindId>(std::size_t{1} * side * side, floor_kind)}};
    return input_error_of([&] { require_memory("this", world, memory_budget / 10'000); });
  };
  EXPECT_EQ(refusal(100), "no error");
  EXPECT_THAT(refusal(200), AllOf(HasSubstr("about 16 GB"), HasSubstr("100×100 cells")));
}

}  // namespace
}  // namespace gridsweep::testing
