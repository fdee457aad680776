// Times everyday tasks on a generated world, through the library, the command line and the window's workspace.
// usage: gridsweep-tasks SIDE SEED SCRATCH_FOLDER. Prints one line for each: milliseconds, a tab, and its name.
#include <chrono>
#include <iostream>
#include <sstream>

#include <fmt/format.h>

#include "app/cli/cli.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/state/workspace.hpp"
#include "core/generate/generate.hpp"
#include "core/io/import.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"
#include "core/solve/answer.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

void time_task(const std::string& name, const std::function<void()>& task) {
  const auto start = std::chrono::steady_clock::now();
  task();
  fmt::print("{:.3f}\t{}\n",
             std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count(), name);
}

std::string as_sheet(const World& world) {
  std::string sheet;
  for (State state = 0; state < world.map.size(); ++state) {
    const CellKind& kind = world.kind(state);
    sheet += kind.terminal ? fmt::format("{}", world.on_leave(kind)) : kind.symbol == "." ? "" : kind.symbol;
    sheet += (state + 1) % world.map.columns() == 0 ? '\n' : ',';
  }
  return sheet;
}

void time_library(const World& world) {
  std::string text;
  time_task("library: write a world", [&] { text = format_world(world); });
  time_task("library: read a world", [&] { parse_world(text, "world"); });
  time_task("library: import a sheet", [&, sheet = as_sheet(world)] { import_world(sheet, "sheet.csv"); });
  for (const MethodInfo& method : methods) {
    const Settings settings{.method = method.id, .policy = {method.usual_policy()}};
    time_task(fmt::format("library: {}", method.name),
              [&] { answer_converged(std::make_shared<const Problem>(world, settings), default_tolerance); });
  }
}

void time_commands(const World& world) {
  const auto run = [](const std::string& name, const std::vector<std::string>& arguments) {
    std::ostringstream ignored;
    time_task("command: " + name, [&] {
      if (run_cli(arguments, ignored, std::cerr) != 0) throw std::runtime_error(name + " failed");
    });
  };
  write_file("world.toml", format_world(world));
  run("solve to JSON", {"solve", "world.toml", "--output", "values.json"});
  run("20 sweeps to CSV", {"solve", "world.toml", "--sweeps", "20", "--output", "table.csv"});
  run("check that table", {"check", "world.toml", "table.csv"});
  run("convert to P and R", {"convert", "world.toml", "--output", "model.npz"});
  run("one cell's breakpoints in slip", {"breakpoints", "world.toml", "--vary", "slip", "--cell", "0,0"});
  run("1,000 rollouts", {"rollout", "world.toml"});
  run("500 episodes of Q-learning", {"learn", "world.toml", "--episodes", "500"});
  for (const char* ending : {"svg", "pdf", "png", "tex", "gif"})
    run(fmt::format("render to .{}", ending), {"render", "world.toml", "--output", fmt::format("figure.{}", ending)});

  const auto render = [&](const std::string& figure, const std::string& ending, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"render", "world.toml", "--figure", figure, "--output", "figure." + ending});
    run("render " + figure, flags);
  };
  render("filmstrip", "pdf", {"--filmstrip", "0,1,10,inf"});
  render("backup", "pdf", {"--select", "0,0"});
  render("table", "csv");
  render("convergence", "pdf");
  render("response", "pdf", {"--vary", "slip", "--select", "0,0"});
  render("sweep", "gif", {"--vary", "slip"});
  render("rollouts", "pdf");
  render("learning", "pdf", {"--learn", "q-learning"});
  render("phase-map", "png", {"--vary", "slip", "--against", "gamma"});
  // These are for the maps that fit on a page.
  if (world.map.rows() > 16) return;
  render("gallery", "pdf", {"--vary", "slip"});
  render("worksheet", "pdf");
  render("answer-key", "pdf");
  run("render a handout", {"render", "optimality", "--output", "handout.pdf"});
}

/// From the user's action to the final picture, drawing aside.
void time_window(const World& world) {
  Host host;
  Workspace workspace(host, {generate_world(Layout::rooms, 3, 3, 0)}, {});
  const auto wait_until = [&](const std::function<bool()>& is_done) {
    for (workspace.tick(0); !is_done(); workspace.tick(0)) std::this_thread::sleep_for(std::chrono::microseconds(50));
  };
  const auto act = [&](const std::string& name, const std::function<void()>& action) {
    wait_until([&] { return workspace.is_settled(); });
    time_task("window: " + name, [&] {
      action();
      wait_until([&] { return workspace.files.is_settled() && workspace.is_current() && workspace.shown()->is_final; });
    });
  };
  World edited = world;
  std::vector<KindId> map = world.map.entries();
  map[1] = map[1] == wall_kind ? floor_kind : wall_kind;
  edited.map = {world.map.rows(), world.map.columns(), map};

  act("open", [&] { workspace.files.worlds->open(std::filesystem::absolute("world.toml")); });
  act("edit", [&] { workspace.document.edit(edited); });
  act("save", [&] { workspace.files.worlds->save(workspace.document.now()); });
  act("undo", [&] { workspace.document.undo(); });
  act("go to the last sweep", [&] { workspace.step(-1, false); });
  act("rewind one sweep", [&] { workspace.step(-1, false); });
  workspace.go_to({});
  for (const MethodInfo& method : std::span(methods).subspan(1))
    act(fmt::format("switch to {}", method.name), [&] { workspace.choose_method(method.id); });
  act("switch to q-learning", [&] { workspace.choose_method(LearnMethod::q_learning); });
}

}  // namespace
}  // namespace gridsweep

int main(int argc, char** argv) {
  using namespace gridsweep;
  try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const int side = std::stoi(arguments.at(0));
    const World world = generate_world(Layout::obstacles, side, side, std::stoull(arguments.at(1)));
    std::filesystem::current_path(path_from_utf8(arguments.at(2)));
    time_library(world);
    time_commands(world);
    time_window(world);
  } catch (const std::exception& error) {
    std::cerr << "gridsweep-tasks: " << error.what() << '\n';
    return 1;
  }
}
