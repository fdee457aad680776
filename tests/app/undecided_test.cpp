// What doubles cannot decide is called undecided in each output of the command line, and never shown as a tie.
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/cli/cli.hpp"
#include "tests/support/files.hpp"

namespace gridsweep::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

/// A corridor whose goal is worth 10⁻¹⁰ times as much with each step away from it.
class Corridor : public ::testing::Test {
 protected:
  std::string printed(const std::string& command, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {command, world_});
    std::ostringstream out;
    EXPECT_EQ(run_cli(flags, out, out, {}), 0) << out.str();
    return out.str();
  }

  ScratchFolder folder;

 private:
  std::string world_ = folder.write("corridor.toml", "gamma = 1e-10\nmap = 'HS" + std::string(45, '.') + R"(G'
    [cell.H]
    terminal = true
    [cell.G]
    terminal = true
    on_enter = 1)");
};

TEST_F(Corridor, JsonListsTheUndecidedCellsAndGivesThemNoGreedyAction) {
  const json result = json::parse(printed("solve", {"--format", "json"}));
  EXPECT_EQ(result["undecided"][0], json({0, 1}));
  EXPECT_EQ(result["greedy"][0][1], json::array());
  // This cell is worth 10⁻³⁰⁰.
  EXPECT_EQ(result["greedy"][0][16], json({"right"}));
  for (int column = 1; column < 47; ++column) EXPECT_EQ(result["policy"][0][column], "right") << column;
}

TEST_F(Corridor, TextMarksThemAndSaysWhy) {
  EXPECT_THAT(printed("solve", {}), ::testing::AllOf(HasSubstr("H  ?  ?"), HasSubstr("best action is undecided")));
  EXPECT_THAT(printed("solve", {"--gamma", "0.001"}), HasSubstr("H  →  →"));
}

TEST_F(Corridor, AFigureSaysSo) {
  printed("render", {"--view", "policy", "--output", folder.name_of("policy.svg")});
  EXPECT_THAT(folder.read("policy.svg"), HasSubstr("Undecided in"));
}

TEST_F(Corridor, RolloutsReachTheGoal) {
  const json result = json::parse(printed("rollout", {"--episodes", "3", "--format", "json"}));
  EXPECT_EQ(result["visits"][0][47], 3);
}

}  // namespace
}  // namespace gridsweep::testing
