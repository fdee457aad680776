#include <iostream>

#include "app/cli/cli.hpp"
#include "app/cli/terminal.hpp"

int main(int argc, char** argv) {
  return gridsweep::run_cli({argv + 1, argv + argc}, std::cout, std::cerr, gridsweep::terminal_monitor());
}
