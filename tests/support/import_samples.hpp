// One grid in each format that can be imported. The 4×3 world is Russell and Norvig's; the lake is Gymnasium's.
#pragma once

#include <string_view>

namespace gridsweep::testing::samples {

inline constexpr std::string_view aima = R"(world = GridMDP([[-0.04, -0.04, -0.04, +1],
                 [-0.04, None,  -0.04, -1],
                 [-0.04, -0.04, -0.04, -0.04]], terminals=[(3, 2), (3, 1)], gamma=1)
)";
inline constexpr std::string_view cs188_list = "book = [[' ',' ',' ',+1],\n[' ','#',' ',-1],\n['S',' ',' ',' ']]\n";
inline constexpr std::string_view cs188_test =
    "class: \"ValueIterationTest\"\n# the book's grid\ngrid: \"\"\"\n _ _ _ 1\n _ # _ -1\n S _ _ _\n\"\"\"\n"
    "discount: \"0.9\"\nnoise: \"0.2\"\nlivingReward: \"0\"\n";
inline constexpr std::string_view lake_lines = "SFFF\nFHFH\nFFFH\nHFFG\n";
inline constexpr std::string_view lake_list = "lake = ['SFFF',\n'FHFH',\n'FFFH',\n'HFFG']\n";
inline constexpr std::string_view moving_ai = "type octile\nheight 2\nwidth 4\nmap\n.G@O\nSTW.\n";
inline constexpr std::string_view sheet = ",,,1\n,#,,-1\nS,,,\n";
inline constexpr std::string_view european_sheet = "Übung 2;;;\n\n;;;1,00\n;#;;−1,00\ns;;;\n";
inline constexpr std::string_view all_numbers = "-0.04,-0.04,-0.04,1\n-0.04,#,-0.04,-1\n-0.04,-0.04,-0.04,-0.04\n";

}  // namespace gridsweep::testing::samples
