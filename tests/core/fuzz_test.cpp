// Feeds every reader damaged copies of good input. It must give a valid result or an InputError, and nothing else.
// GRIDSWEEP_FUZZ_ROUNDS makes the run longer, for a build with sanitizers.
#include <cstdlib>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "core/io/import.hpp"
#include "core/io/number.hpp"
#include "core/io/policy_file.hpp"
#include "core/io/text_file.hpp"
#include "core/io/value_table.hpp"
#include "core/io/world_file.hpp"
#include "core/model/validate.hpp"
#include "tests/support/import_samples.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

const std::vector<std::string> splinters = {
    "\n",         "\r",       "\t",   " ",      ",",     ";",      "|",         "#",
    "\"",         "'",        "'''",  R"(""")", "\\",    "\\\\",   "[",         "]",
    "(",          ")",        "{",    "}",      "=",     ":",      ".",         "-",
    "−",          "/",        "%",    "&",      "0",     "1,000",  "1e308",     "99999999999999999999",
    "nan",        "inf",      "None", "S",      "é",     "\u00A0", "“",         "→",
    "\xFF",       "\xE2\x88", "```",  "sep=",   "Title", "gamma",  "terminals", "[cell.",
    "1979-05-27", "0x",       "\\u"};

std::string mutated(std::string text, const std::vector<std::string>& seeds, std::mt19937& random) {
  for (auto edits = 1 + random() % 4; edits > 0; --edits) {
    const std::size_t at = random() % (text.size() + 1);
    const std::string& other = seeds[random() % seeds.size()];
    switch (random() % 8) {
      case 0:
        text.erase(at, 1 + random() % 8);
        break;
      case 1:
        text.resize(at);
        break;
      case 2:
        text.replace(at, 1, 1, static_cast<char>(random()));
        break;
      case 3: {
        const std::size_t from = random() % other.size();
        text.insert(at, other, from, random() % 40);
        break;
      }
      case 4:
        text.erase(0, at);
        break;
      default:
        text.insert(at, splinters[random() % splinters.size()]);
    }
  }
  return text;
}

void fuzz(const std::vector<std::string>& seeds, const std::function<void(const std::string&)>& read) {
  const char* asked = std::getenv("GRIDSWEEP_FUZZ_ROUNDS");
  const auto rounds = static_cast<int>(parse_number(asked ? asked : "").value_or(10000));
  std::mt19937 random(rounds);
  int accepted = 0;
  for (int round = 0; round < rounds && !::testing::Test::HasFailure(); ++round) {
    const std::string text = mutated(seeds[round % seeds.size()], seeds, random);
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(
        try {
          read(text);
          ++accepted;
        } catch (const InputError& error) {
          EXPECT_TRUE(std::string_view(error.what()).starts_with("input")) << error.what();
        });
  }
  EXPECT_GT(accepted, rounds / 100);
}

void expect_sound(const World& world) {
  EXPECT_FALSE(first_problem(world));
  EXPECT_TRUE(parse_world(format_world(world), "saved") == world);
}

TEST(Fuzz, WorldFiles) {
  std::vector<std::string> seeds = {preset_text("cliff"), preset_text("windy-gusts"), preset_text("poole-mackworth")};
  for (unsigned seed = 0; seed < 20; ++seed) seeds.push_back(format_world(random_world(seed, 3)));
  fuzz(seeds, [](const std::string& text) { expect_sound(parse_world(text, "input")); });
}

TEST(Fuzz, Comments) {
  const auto texts_of = [](const WorldFile& file) {
    std::multiset<std::string> texts;
    for (const Comment& comment : file.comments) texts.insert(comment.text);
    return texts;
  };
  fuzz({"# a\n\n# b\nmap = '''\n#.\n''' # c\n# d\n\n[moves] # e\n# f\n\nslip = 0 # g\n# h\n\n# i\n",
        "map = '#G' # a\n\n# b\n\ncell.G = {} # c\n[moves.slip_to] # d\n# e\nback = 1 # f\n[cell.S] # g\njump = [ # "
        "h\n[0, 1]] # i"},
       [&](const std::string& text) {
         const WorldFile file = parse_world_file(text, "input");
         const std::string saved = format_world(file.world, file.comments);
         const WorldFile again = parse_world_file(saved, "saved");
         EXPECT_TRUE(again.world == file.world);
         EXPECT_EQ(texts_of(again), texts_of(file));
         EXPECT_EQ(format_world(again.world, again.comments), saved);
       });
}

TEST(Fuzz, Imports) {
  using namespace samples;
  std::vector<std::string> seeds = {",A,B\n1,S,\n2,,\"1,500\"", "| S | |\n|--|--|\n| # | 1 |",
                                    "m = {'a': ['SG']}\nm.setNoise(0.1)", "gamma = 1\nS.#\n..+"};
  for (const auto sample :
       {aima, cs188_list, cs188_test, lake_lines, lake_list, moving_ai, sheet, european_sheet, all_numbers})
    seeds.emplace_back(sample);
  fuzz(seeds, [](const std::string& text) {
    ImportAnswers answers;
    for (int questions = 0; questions < 8; ++questions) {
      try {
        expect_sound(import_world(text, "input", answers).world);
        return;
      } catch (const Ambiguity& ambiguity) {
        const auto& [flag, asked, choices, typed, legend] = ambiguity.question;
        answers[flag] = choices.empty() ? format_legend(legend) : choices[text.size() % choices.size()].answer;
      }
    }
    ADD_FAILURE() << "the questions never end";
  });
}

TEST(Fuzz, Tables) {
  const Model model(world_of(".../.#."));
  fuzz({"Title\n0.5 0.25 1\n-2 3.5", ",0,1,2\n0,1,2,3\n1,4,,6e-2", "array([[1., 2., 3.],\n [4., nan, -inf]])",
        "| 1 | 2 | 3 |\n|--|--|--|\n| 4 | | 6 |",
        R"(\begin{tabular}{ccc} $1$ & \frac{1}{2} & 3 \\ \hline 4 & & 6 \end{tabular})"},
       [&](const std::string& text) {
         const ValueTable table = parse_value_table(text, model, "input");
         EXPECT_EQ(table.entries().size(), 6);
         for (const TableEntry& entry : table.entries()) EXPECT_GE(entry.rounding, 0);
       });
}

TEST(Fuzz, Policies) {
  const Model model(world_of(".../.#."));
  fuzz({">>v\n^#<", "Policy\n→ >>^ ↓\n^ . <"}, [&](const std::string& text) {
    const Policy policy = parse_policy(text, model, "input");
    EXPECT_TRUE(parse_policy(format_policy(policy, model), model, "saved") == policy);
  });
}

TEST(Fuzz, NumbersAndEncodings) {
  using namespace std::string_literals;
  fuzz({"−1,5e3", "2/3", "1,234.5", "50%", "\xFF\xFE\x31\0\x2E\0\x35\0"s, "\xEF\xBB\xBF-7"},
       [](const std::string& bytes) {
         const std::string text = decode_text(bytes, "input");
         const double number = parse_number(text).value_or(parse_grouped_number(text).value_or(0));
         EXPECT_EQ(parse_number(format_exact(number)), number);
       });
}

}  // namespace
}  // namespace gridsweep::testing
