// What `check` and `--policy FILE` print.
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/cli/cli.hpp"
#include "tests/support/files.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;

struct CheckCommand : ::testing::Test {
  static std::string run(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    run_cli(arguments, out, out);
    return out.str();
  }

  ScratchFolder folder;
};

TEST_F(CheckCommand, ReadsTheArrayThatSolveWrites) {
  run({"solve", "russell-norvig", "--output", folder.name_of("v.npy")});
  EXPECT_THAT(run({"check", "russell-norvig", folder.name_of("v.npy")}), HasSubstr("matches in all 11 cells"));
}

TEST_F(CheckCommand, ALogGetsAVerdictForEachTableAndTheBackupOfItsFirstMistake) {
  const std::string log = folder.write("log.txt",
                                       "k = 2\n0 0 0.72 1\n0 # 0 -1\n0 0 0 0\n"
                                       "k = 3\n0 0.52 0.78 1\n0 # 0.34 -1\n0 0 0 0\n");
  EXPECT_THAT(run({"check", "cs188-book", log}),
              ::testing::AllOf(HasSubstr("There are 2 tables"), HasSubstr("Its backup from V₂ gives 0.4284")));
  const auto result = nlohmann::json::parse(run({"check", "cs188-book", log, "--format", "json"}));
  EXPECT_EQ(result["line"], 6);
  EXPECT_EQ(result["first_mismatch"]["cell"].dump(), "[1,2]");
  EXPECT_EQ(result["explanations"][0]["exceptions"][0]["given"], 0.34);
  EXPECT_EQ(result["tables"][0]["explanations"][0]["flags"], "--sweeps 2");
}

TEST_F(CheckCommand, APolicyOfLettersOrNumbersIsEvaluated) {
  for (const char* policy : {" R | R | R |   |\n U |   | U |   |\n U | R | U | L |", "2 2 2 0\n3 0 3 0\n3 2 3 0"}) {
    const auto result = nlohmann::json::parse(
        run({"solve", "russell-norvig", "--gamma", "0.95", "--policy", folder.write("p.txt", policy), "--actions",
             "left,down,right,up", "--format", "json"}));
    EXPECT_NEAR(result["values"][2][0].get<double>(), 0.4631, 5e-5);
  }
}

}  // namespace
}  // namespace gridsweep::testing
