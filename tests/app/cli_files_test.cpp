// Importing, convert and check, from the command line.
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/cli/cli.hpp"
#include "core/io/world_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/import_samples.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

class CliFiles : public ::testing::Test {
 protected:
  static std::string output_of(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    EXPECT_EQ(run_cli(arguments, out, errors), 0) << errors.str();
    return out.str();
  }

  static std::string refusal_of(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    EXPECT_EQ(run_cli(arguments, out, errors), 2);
    EXPECT_EQ(out.str(), "");
    return errors.str();
  }

  nlohmann::json checked(const std::string& world, const std::string& table) const {
    return nlohmann::json::parse(output_of({"check", world, folder.write("mine.txt", table), "--format", "json"}));
  }

  ScratchFolder folder;
};

TEST_F(CliFiles, SolvesExcelsUnicodeText) {
  std::string bytes = "\xFF\xFE";
  for (const char c : std::string_view("\t\t\t1\r\n\t#\t\t-1\r\nS\t\t\t\r\n")) bytes += {c, '\0'};
  EXPECT_EQ(output_of({"solve", folder.write("grille é.txt", bytes), "--slip", "0.2", "--format", "csv"}),
            output_of({"solve", "cs188-book", "--format", "csv"}));
}

TEST_F(CliFiles, AnAmbiguityNamesTheFlagThatSettlesIt) {
  const std::string sheet = folder.write("all.csv", samples::all_numbers);
  EXPECT_THAT(refusal_of({"solve", sheet}), ::testing::AllOf(HasSubstr("all.csv"), HasSubstr("--terminals uncommon")));
  EXPECT_EQ(output_of({"solve", sheet, "--terminals", "uncommon", "--slip", "0.2", "--gamma", "1", "--sweeps", "9",
                       "--format", "csv"}),
            output_of({"solve", "russell-norvig", "--sweeps", "9", "--format", "csv"}));
  EXPECT_THAT(refusal_of({"solve", "cliff", "--terminals", "all"}), HasSubstr("preset"));
}

TEST_F(CliFiles, ALegendExplainsSymbolsAndFlagsLeaveNoUntrueNote) {
  const std::string map = folder.write("map.txt", "S---\n-XX-\n---G");
  // The exit pays on the sixth step, so the start is worth 0.5⁵.
  EXPECT_THAT(
      output_of({"solve", map, "--legend", "-=floor", "--legend", "X=wall", "--gamma", "0.5", "--format", "csv"}),
      ::testing::StartsWith("0.03125"));
  EXPECT_THAT(output_of({"solve", map, "--legend", "-=floor,X=wall", "--gamma", "0.5"}),
              ::testing::Not(HasSubstr("γ is")));
}

TEST_F(CliFiles, ConvertWritesTheWorldWithItsFlags) {
  output_of({"convert", "windy", "--gamma", "1/3", "--output", folder.name_of("w.toml")});
  World expected = preset("windy");
  expected.gamma = 1.0 / 3;
  EXPECT_TRUE(parse_world(folder.read("w.toml"), "w") == expected);
  EXPECT_EQ(output_of({"convert", folder.name_of("w.toml")}), folder.read("w.toml"));
}

TEST_F(CliFiles, ConvertKeepsComments) {
  const std::string file = folder.write("w.toml", "gamma = 0.5 # the discount\nmap = '.'");
  output_of({"convert", file, "--gamma", "1", "--output", file});
  EXPECT_THAT(folder.read("w.toml"), HasSubstr("gamma = 1  # the discount\n"));
}

TEST_F(CliFiles, ConvertStatesTheOrderOfTheArrays) {
  EXPECT_THAT(output_of({"convert", "cliff", "--output", folder.name_of("m.npz")}),
              ::testing::AllOf(HasSubstr("P[a, s, t]"), HasSubstr("up, right, down, left")));
  EXPECT_THAT(folder.read("m.npz"), ::testing::StartsWith("PK"));
}

TEST_F(CliFiles, ConvertNeverReplacesAnImportedOriginal) {
  for (const char* name : {"grid.csv", "grid"}) {
    const std::string sheet = folder.write(name, samples::sheet);
    EXPECT_THAT(refusal_of({"convert", sheet, "--output", sheet}), HasSubstr(name));
    EXPECT_EQ(folder.read(name), samples::sheet);
  }
}

TEST_F(CliFiles, NoCommandWritesOverItsInput) {
  const std::string sheet = folder.write("grid.csv", samples::sheet);
  for (const char* command : {"solve", "render", "breakpoints", "rollout", "learn"})
    EXPECT_THAT(refusal_of({command, sheet, "--output", sheet}), HasSubstr("the original")) << command;
  EXPECT_THAT(refusal_of({"check", "cs188-book", sheet, "--output", sheet}), HasSubstr("the original"));
  EXPECT_EQ(folder.read("grid.csv"), samples::sheet);
}

TEST_F(CliFiles, CheckMatchesWhatSolvePrints) {
  for (const char* world : {"russell-norvig", "cliff", "frozen-lake", "two-states", "karpathy"}) {
    for (const char* format : {"text", "csv", "json"}) {
      const auto result = checked(world, output_of({"solve", world, "--format", format}));
      EXPECT_EQ(result["verdict"], "match") << world << ' ' << format;
      EXPECT_TRUE(result["first_mismatch"].is_null());
    }
  }
}

TEST_F(CliFiles, CheckGivesTheFlagsThatReproduceTheTable) {
  const auto result =
      checked("cs188-book", output_of({"solve", "cs188-book", "--gamma", "0.8", "--sweeps", "4", "--format", "csv"}));
  EXPECT_EQ(result["verdict"], "explained");
  EXPECT_EQ(result["explanations"][0]["flags"], "--gamma 0.8 --sweeps 4");
  EXPECT_EQ(result["explanations"][0]["causes"].dump(), R"(["gamma","sweep"])");
}

TEST_F(CliFiles, CheckShowsTheFirstWrongCellAndItsBackup) {
  const auto result = checked("russell-norvig", "0.812 0.868 0.918 1\n0.762 0.606 -1\n0.705 0.655 0.611 0.388");
  EXPECT_EQ(result["verdict"], "unexplained");
  EXPECT_EQ(result["first_mismatch"]["cell"].dump(), "[1,2]");
  EXPECT_THAT(output_of({"check", "russell-norvig", folder.name_of("mine.txt")}),
              ::testing::AllOf(HasSubstr("[1, 2]: you have 0.606"), HasSubstr("0.8 × (-0.04 + 1 × 0.917808)")));
  EXPECT_THAT(refusal_of({"check", "cliff", folder.name_of("mine.txt")}), HasSubstr("4 rows of 12"));
}

}  // namespace
}  // namespace gridsweep::testing
