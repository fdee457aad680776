// Prints the optimal values of a corridor with a reward at its end.
#include <iostream>

#include "core/fast/fastest.hpp"
#include "core/io/world_file.hpp"

constexpr const char* corridor = R"(
gamma = 0.5
map = "S..G"
cell.G = { terminal = true, on_leave = 8 }
)";

int main() {
  const gridsweep::Model model(gridsweep::parse_world(corridor, "corridor"));
  const gridsweep::Solution optimal = gridsweep::solve_fastest(model, nullptr, 1e-9, {});
  for (const gridsweep::State state : model.states()) std::cout << optimal.values[state] << ' ';
  std::cout << '\n';
}
