#include "core/io/value_table.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/io/npy.hpp"
#include "tests/support/files.hpp"
#include "tests/support/worlds.hpp"

namespace gridsweep::testing {
namespace {

/// On a world of two rows of three, with a wall in the middle of the second.
std::string read(const std::string& text) {
  std::string values;
  const std::string error = input_error_of([&] {
    const ValueTable table = parse_value_table(text, Model(world_of(".../.#.")), "t");
    for (const TableEntry& entry : table.entries())
      values += std::isnan(entry.value) ? "_ " : fmt::format("{} ", entry.value);
    values += fmt::format("in {} rows", table.rows());
  });
  return values.empty() ? error : values;
}

std::vector<double> roundings(const std::vector<std::string_view>& fields) {
  std::vector<double> result;
  for (const TableEntry& entry : entries_of(fields)) result.push_back(entry.rounding);
  return result;
}

TEST(ValueTable, TakesATableFromAnywhere) {
  for (
      const char* text :
      {"0.5 0.25 1\n-2 # 3.5",
       "Values after 3 sweeps\n\n0.50  0.25  +1\n−2.0        3.5\n",
       "0.5,0.25,1\r\n-2,,3.5\r\n",
       "V;;\n;;\n0,5;0,25;1\n-2;;3,5\n;;",
       "0,5 0,25 1\n-2 X 3,5",
       "0.5\t0.25\t1\t\n-2\twall\t3.5\t",
       "0.5→ 0.25 > 1\n-2 ↑ ■ 3.5 v",
       "0,5\n0,25\n1\n-2\n3,5",
       "0.5 0.25 1 -2 - 3.5",
       "[[ 0.5   0.25  1.  ]\n [-2.     nan  3.5 ]]",
       ">>> V[:2]\narray([[ 5.0e-01,  2.5e-01,\n   1.0e+00],\n  [-2.0e+00, nan, 3.5e+00]], dtype=float32)",
       "[[np.float64(0.5), 1/4, 1], [-2, None, 3.5]]",
       "[np.float64(0.5), np.float64(0.25), np.float64(1.0), np.float64(-2.0), np.float64(3.5)]",
       "     [,1] [,2] [,3]\n[1,]  0.5 0.25  1.0\n[2,] -2.0   NA  3.5",
       "{(0, 0): 0.5, (0, 1): 0.25, (0, 2): 1, (1, 0): -2, (1, 2): np.float64(3.5)}",
       "{(1, 2): 0.5, (2, 2): 0.25, (3, 2): 1,\n (1, 1): -2, (2, 1): None, (3, 1): 3.5}",
       "V[0][0] = 0,5\nV[0][1] = 0,25\nV[0][2] = 1\nV[1][0] = -2\nV[1][2] = 3,5",
       "{0:0.5,1:0.25,2:1,3:-2,5:3.5}",
       "state,value\n0,0.5\n1,0.25\n2,1\n3,-2\n4,\n5,3.5",
       "row,col,value\n0,0,0.5\n0,1,0.25\n0,2,1\n1,0,-2\n1,1,\n1,2,3.5\n",
       "x;y;V\n1;2;0,5\n2;2;0,25\n3;2;1\n1;1;-2\n3;1;3,5",
       "0 0 0.5\n0 1 0.25\n0 2 1\n1 0 -2\n1 2 3.5",
       "V = [0.5 0.25 1; -2 NaN 3.5];",
       "[0.5, 0.25, 1]\n[-2, '#', 3.5]",
       R"({"sweeps": 3, "values": [[0.5, 0.25, 1], [-2, null, 3.5]], "q": [[9]]})",
       "     0     1    2\n0  0.5  0.25  1.0\n1 -2.0   NaN  3.5",
       "2 0.5 0.25 1\n1 -2 3.5\n1 2 3",
       "| | A | B | C |\n|-|--:|:-:|---|\n| top | **0.5** | 0.25 | 1 |\n| low | -2 | | 3.5 |",
       "+-----+------+---+\n| 0.5 | 0.25 | 1 |\n+-----+------+---+\n| -2 | ### | 3.5 |\n+-----+------+---+",
       "┌───┬──┬─┐\n│0.5│0.25│1│\n├───┼──┼─┤\n│-2│ │3.5│\n└───┴──┴─┘",
       R"(\begin{tabular}{|c|c|c|}\hline $0{,}5$ & $\frac{1}{4}$ & \textbf{1} \\ \hline $-2$ & \cellcolor{gray} & 3.5 \\[2pt] \hline\end{tabular})"})
    EXPECT_EQ(read(text), "0.5 0.25 1 -2 _ 3.5 in 2 rows") << text;
}

TEST(ValueTable, KeepsInfinitiesBlanksAndATransposedShape) {
  EXPECT_EQ(read("inf −∞ 1\n- - -"), "inf -inf 1 _ _ _ in 2 rows");
  EXPECT_EQ(read("1 2\n3 #\n5 6"), "1 2 3 _ 5 6 in 3 rows");
}

TEST(ValueTable, FindsEachTableOfALog) {
  const auto lines_in = [](const char* text) {
    const TableFile file = parse_value_tables(text, Model(world_of(".../.#.")), "t");
    std::string lines;
    for (const PrintedTable& table : file.tables) lines += fmt::format("{} ", table.line);
    for (const std::size_t line : file.passed_over) lines += fmt::format("({}) ", line);
    return lines;
  };
  EXPECT_EQ(lines_in("Sweep 1\n1 2 3\n4 # 6\nSweep 2\n1 2 3\n4 # 6"), "2 5 ");
  EXPECT_EQ(lines_in("1 2 3\n4 # 6\n\n1 2 3\n4 # 6\n\n1 2 3"), "1 4 (7) ");
  EXPECT_EQ(lines_in("k = 1\n[[1 2 3]\n [4 0 6]]\nk = 2\n[[1 2 3]\n [4 0 6]]"), "2 5 ");
  EXPECT_EQ(lines_in("[[[1 2 3]\n  [4 0 6]]\n\n [[1 2 3]\n  [4 0 6]]]"), "1 4 ");
  EXPECT_EQ(lines_in("[1, 2, 3, 4, 6]\n[1, 2, 3, 4, 6]\n[1, 2, 3, 4, 6]"), "1 2 3 ");
  EXPECT_EQ(lines_in("{(0, 0): 1, (0, 1): 2, (0, 2): 3}\n{(0, 0): 1, (0, 1): 2, (0, 2): 3}"), "1 2 ");
  EXPECT_EQ(lines_in("Values\n[[1.5 2 3]\n [4 0 6]]\nPolicy\n[[1 1 2]\n [0 0 3]]"), "2 (5) ");
}

TEST(ValueTable, ReadsNpyFiles) {
  const ScratchFolder folder;
  const auto read_npy = [&](const std::string& bytes) {
    folder.write("v.npy", bytes);
    return read(read_text_or_npy(folder.path() / "v.npy"));
  };
  const std::vector<double> values = {0.5, 0.25, 1, -2, std::nan(""), 3.5};
  std::string bytes = format_npy(values, {2, 3});
  EXPECT_EQ(read_npy(bytes), "0.5 0.25 1 -2 _ 3.5 in 2 rows");
  EXPECT_EQ(read_npy(format_npy(values, {6})), "0.5 0.25 1 -2 _ 3.5 in 2 rows");
  EXPECT_THAT(input_error_of([&] { read_npy(bytes.substr(0, bytes.size() - 1)); }), ::testing::HasSubstr("cut short"));
  EXPECT_EQ(read_npy(bytes.replace(bytes.find("False,"), 6, "True, ")), "0.5 1 _ 0.25 -2 3.5 in 2 rows");
  EXPECT_THAT(input_error_of([&] { read_npy(format_npy(std::vector<std::string>{"a"}, {1})); }),
              ::testing::HasSubstr("dtype=float"));
}

TEST(ValueTable, KnowsHowEachNumberWasRounded) {
  const auto near = [](const std::vector<double>& expected) {
    return ::testing::Pointwise(::testing::DoubleNear(1e-12), expected);
  };
  EXPECT_THAT(roundings({"0.812", "0.66", "0", "1/3"}), near({0.0005, 0.005, 0.0005, 0}));
  EXPECT_THAT(roundings({"-14.", "-6.1", "0.0"}), near({0.5, 0.05, 0.05}));
  EXPECT_THAT(roundings({"0", "-14"}), near({0.5, 0.5}));
  EXPECT_THAT(roundings({"8.12e-01", "1.25e+02"}), near({0.0005, 0.5}));
  EXPECT_THAT(roundings({"0.5", "0.12345678"}), near({5e-9, 5e-9}));
}

TEST(ValueTable, ErrorsNameTheLine) {
  for (const auto& [text, message] : {std::pair{"1 2 3\n4 # 6o", "t, line 2: \"6o\" is not a number"},
                                      {"O.5 2 3\n4 # 6", "t, line 1: \"O.5\""},
                                      {"1 2 3\n4", "t, line 2: this row has 1 value"},
                                      {"1 2 3\n4 5 6\n7 8 9\n1 1 1", "has 4 rows of 3, but the world has 2 rows of 3"},
                                      {"[[1 ... 3]\n [4 ... 6]]", "NumPy has left values out"},
                                      {"{(0, 0): 1, (7, 7): 2}", "the keys do not fit"},
                                      {"hello", "no table"}})
    EXPECT_THAT(read(text), ::testing::HasSubstr(message));
}

}  // namespace
}  // namespace gridsweep::testing
