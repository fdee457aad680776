// list and solve, and the published tables that they must reproduce.
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/cli/cli.hpp"
#include "core/io/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

struct Result {
  int status;
  std::string out;
  std::string errors;
};

Result run(const std::vector<std::string>& arguments, const Monitor& monitor = {}) {
  std::ostringstream out;
  std::ostringstream errors;
  const int status = run_cli(arguments, out, errors, monitor);
  return {status, out.str(), errors.str()};
}

json solved(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"solve", "--format", "json"});
  const Result result = run(arguments);
  EXPECT_EQ(result.status, 0) << result.errors;
  return json::parse(result.out);
}

void for_each_printed(const json& expected, const json& actual,
                      const std::function<void(const json&, const json&)>& compare) {
  for (std::size_t row = 0; row < expected.size(); ++row)
    for (std::size_t column = 0; column < expected[row].size(); ++column)
      if (!expected[row][column].is_null()) compare(expected[row][column], actual[row][column]);
}

json solution_for(const json& table) {
  const ScratchFolder folder;
  std::string world = preset_text(table["preset"]);
  for (const json& edit : table.value("edits", json::array()))
    world.replace(world.find(edit[0].get<std::string>()), edit[0].get<std::string>().size(),
                  edit[1].get<std::string>());
  std::vector<std::string> arguments = table["flags"];
  arguments.insert(arguments.end(), {folder.write("world.toml", world), "--tolerance", "1e-10"});
  std::string policy;
  for (const json& row : table.value("policy", json::array())) policy += row.get<std::string>() + "\n";
  if (!policy.empty()) arguments.insert(arguments.end(), {"--policy", folder.write("policy.txt", policy)});
  return solved(arguments);
}

TEST(Solve, ReproducesThePublishedTables) {
  const json tables =
      json::parse(read_text_file(path_from_utf8(GRIDSWEEP_SOURCE_DIR "/tests/data/published_tables.json")));
  ASSERT_EQ(tables.size(), 74);
  for (const json& table : tables) {
    SCOPED_TRACE(table["name"].get<std::string>());
    const json result = solution_for(table);
    const auto near = [&](const json& expected, const json& actual) {
      EXPECT_NEAR(actual.get<double>(), expected.get<double>(), table["tolerance"].get<double>() + 1e-9);
    };
    if (table.contains("values")) for_each_printed(table["values"], result["values"], near);
    const json q = table.value("q", json::object());
    for (const auto& [action, grid] : q.items()) for_each_printed(grid, result["q"][action], near);
    if (!table.contains("greedy")) continue;
    for_each_printed(table["greedy"], result["greedy"], [&](const json& expected, const json& actual) {
      EXPECT_THAT(actual.get<std::vector<std::string>>(),
                  ::testing::IsSupersetOf(expected.get<std::vector<std::string>>()));
      EXPECT_TRUE(table["ties"] != "all" || actual.size() == expected.size()) << actual;
    });
  }
}

TEST(Solve, WritesWallsAndInfinitiesAsTheInterfaceSays) {
  const json result = solved({"russell-norvig", "--on-leave", "0.1"});
  EXPECT_EQ(result["status"], "diverges");
  EXPECT_EQ(result["values"][1], json::parse(R"(["inf", null, "inf", -1])"));
  EXPECT_TRUE(result["policy"][1][1].is_null());
  EXPECT_EQ(run({"solve", "cs188-book", "--sweeps", "1", "--format", "csv"}).out, "0,0,0,1\n0,,0,-1\n0,0,0,0\n");
}

TEST(Solve, PicksTheMethodThatTheFlagsImply) {
  EXPECT_EQ(solved({"zhao", "--sweeps", "4"})["status"], "stopped");
  EXPECT_NEAR(solved({"sutton-barto-4.1", "--policy", "random"})["values"][0][3].get<double>(), -22, 1e-6);
  EXPECT_EQ(solved({"shortest-path", "--order", "row-major", "--start-values", "-100"})["sweeps"], 1);
}

TEST(Solve, PrintsValuesAndArrowsForPeople) {
  const std::string text = run({"solve", "russell-norvig"}).out;
  EXPECT_THAT(text, HasSubstr(" 0.7053   0.6553   0.6114   0.3879\n"));
  EXPECT_THAT(text, HasSubstr("↑  ←  ←  ←\n"));
}

TEST(Solve, RefusesBadFlagsByName) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"solve", "zhao", "--gamma", "1.5"}, "--gamma"},
      {{"solve", "zhao", "--gama", "0.5"}, "did you mean --gamma"},
      {{"solve", "zhao", "--method", "value-iteraton"}, "did you mean value-iteration"},
      {{"solve", "zhao", "--method", "fastest", "--sweeps", "2"}, "--sweeps does not apply"},
      {{"solve", "cliff", "--policy", "stay"}, "no policy of this world"},
      {{"solve", "russel-norvig"}, "did you mean russell-norvig"},
      {{"solve"}, "WORLD"},
      {{}, "name a command"}};
  for (const auto& [arguments, message] : cases) {
    const Result result = run(arguments);
    EXPECT_EQ(result.status, 2) << message;
    EXPECT_THAT(result.errors, HasSubstr(message));
  }
}

TEST(Solve, LeavesNoFileWhenItIsStopped) {
  const ScratchFolder folder;
  const Result result = run({"solve", "zhao", "--sweeps", "1000000000", "--output", folder.name_of("out.csv")},
                            {.cancelled = [] { return true; }});
  EXPECT_EQ(result.status, 130);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Generate, GivesTheSameSolvableWorldForASeed) {
  const ScratchFolder folder;
  const std::string world = run({"generate", "maze", "--size", "21x9", "--seed", "5"}).out;
  EXPECT_EQ(run({"generate", "maze", "--size", "21x9", "--seed", "5"}).out, world);
  EXPECT_NE(run({"generate", "maze", "--size", "21x9", "--seed", "6"}).out, world);
  const json values = solved({folder.write("maze.toml", world)})["values"];
  EXPECT_EQ(values.size(), 9);
  EXPECT_EQ(values[0].size(), 21);
}

json printed(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--format", "json"});
  return json::parse(run(arguments).out);
}

TEST(Breakpoints, GivesTheSlipAtWhichTheBridgeIsCrossed) {
  const json list =
      printed({"breakpoints", "cs188-bridge", "--vary", "slip", "--from", "0.0165", "--to", "0.018"})["breakpoints"];
  ASSERT_EQ(list.size(), 1);
  EXPECT_NEAR(list[0]["at"].get<double>(), 0.016955, 1e-6);
}

TEST(Rollout, AgreesWithTheBookWithinItsError) {
  const json result =
      printed({"rollout", "sutton-barto-4.1", "--policy", "random", "--start", "0,3", "--episodes", "5000"});
  EXPECT_NEAR(result["exact"].get<double>(), -22, 1e-6);
  EXPECT_NEAR(result["mean"].get<double>(), -22, 4 * result["standard_error"].get<double>());
}

TEST(Learn, RepeatsForASeedAndFindsTheCliffsPath) {
  const std::vector<std::string> arguments = {"learn", "cliff",   "--method", "q-learning", "--episodes",
                                              "500",   "--alpha", "0.5",      "--seed",     "3"};
  const json result = printed(arguments);
  EXPECT_EQ(printed(arguments)["returns"], result["returns"]);
  EXPECT_NEAR(result["values"][3][0].get<double>(), -13, 0.01);
}

TEST(List, HasEveryWorldFileWithItsLesson) {
  std::set<std::string> listed;
  for (const json& preset : json::parse(run({"list", "--format", "json"}).out)) {
    listed.insert(preset["name"].get<std::string>() + ".toml");
    EXPECT_NE(preset["description"], "");
  }
  std::set<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(path_from_utf8(GRIDSWEEP_SOURCE_DIR "/assets/worlds")))
    files.insert(entry.path().filename().string());
  EXPECT_EQ(listed, files);
}

}  // namespace
}  // namespace gridsweep::testing
