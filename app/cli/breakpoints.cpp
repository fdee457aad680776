// gridsweep-cli breakpoints
#include "core/analyze/breakpoints.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/cli/cell_names.hpp"
#include "app/cli/command.hpp"
#include "app/cli/grids.hpp"
#include "app/cli/json.hpp"
#include "app/cli/output.hpp"
#include "app/cli/parameter_names.hpp"
#include "app/cli/world_options.hpp"
#include "core/analyze/sentence.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

void write_json(std::ostream& out, const World& world, const ParameterRange& range, std::span<const Breakpoint> found) {
  JsonWriter json(out);
  json.add(
      {{"from", json_number(range.from)}, {"to", json_number(range.to)}, {"complete", finds_every_breakpoint(world)}});
  json.add_list("breakpoints", found.size(), [&](std::size_t index) {
    const std::vector<CellChange>& changes = found[index].cells;
    return Json{
        {"at", json_number(found[index].at)},
        {"cells", json_list(changes, [&](const CellChange& change) { return json_cell(world.map, change.state); })},
        {"before", json_list(changes, [](const CellChange& change) { return json_actions(change.before); })},
        {"after", json_list(changes, [](const CellChange& change) { return json_actions(change.after); })},
        {"diverges", found[index].diverges}};
  });
  json.finish();
}

std::string text_line(const World& world, Parameter parameter, const Breakpoint& breakpoint, bool explains,
                      const Monitor& monitor) {
  constexpr std::size_t most_listed = 4;
  std::string line = fmt::format("{:>14.7f}", breakpoint.at);
  for (const CellChange& change : std::span(breakpoint.cells).first(std::min(most_listed, breakpoint.cells.size()))) {
    line += "  " + cell_text(world.map, change.state);
    if (!breakpoint.diverges) line += fmt::format(" {} to {}", arrows_of(change.before), arrows_of(change.after));
  }
  if (breakpoint.cells.size() > most_listed)
    line += fmt::format("  and {} more", breakpoint.cells.size() - most_listed);
  if (breakpoint.diverges) line += "  (values diverge)";
  if (explains) {
    const State state = breakpoint.cells.front().state;
    line += fmt::format("\n{:16}{}: {}", "", cell_text(world.map, state),
                        describe_breakpoint(world, parameter, breakpoint, state, Side::below, monitor));
  }
  return line + '\n';
}

class Breakpoints : public Command {
 public:
  Flags flags() override {
    using Text = const std::string&;
    Flags flags;
    world_.add_to(flags);
    flags.push_back({"--vary", "NAME", listed(field_names) + ", or a kind of cell by its symbol or name (gamma)",
                     [this](Text text) { vary_ = text; }});
    flags.push_back({"--from", "X", "The low end (0, or for a reward minus twice the largest)",
                     [this](Text text) { from_ = number_in(text, -max_reward, max_reward); }});
    flags.push_back({"--to", "X", "The high end (1, or for a reward twice the largest)",
                     [this](Text text) { to_ = number_in(text, -max_reward, max_reward); }});
    flags.push_back({"--cell", "ROW,COLUMN", "Only this cell's changes", [this](Text text) { cell_ = text; }});
    flags.push_back({"--explain", "", "Add a sentence on each change to the text", [this](Text) { explains_ = true; }});
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& monitor) override {
    world_.spare(output_.file());
    const World world = world_.load();
    const ParameterRange range = range_in(world);
    BreakpointOptions options;
    if (cell_) options.cell = state_named("--cell", *cell_, Model(world));
    const std::vector<Breakpoint> found = find_breakpoints(world, range, options, monitor);
    output_.deliver(out, [&](std::ostream& to) {
      if (output_.format() == "json") {
        write_json(to, world, range, found);
        return;
      }
      to << fmt::format("{}: {} as {} goes from {} to {}\n", world.title.empty() ? world_.name() : world.title,
                        counted(found.size(), "breakpoint"), vary_, range.from, range.to);
      if (!finds_every_breakpoint(world))
        to << "This world is large, so a policy that leaves and soon returns may be missed.\n";
      for (const Breakpoint& breakpoint : found)
        to << text_line(world, range.parameter, breakpoint, explains_, monitor);
    });
  }

 private:
  ParameterRange range_in(const World& world) const {
    ParameterRange range = usual_range(world, parameter_named("--vary", world, vary_));
    range.from = from_.value_or(range.from);
    range.to = to_.value_or(range.to);
    for (const auto& [flag, end] : {std::pair("--from", range.from), std::pair("--to", range.to)})
      if (end < range.parameter.lowest() || end > range.parameter.highest())
        throw InputError(fmt::format("{}: {} is outside the range of {}, which is 0 to 1", flag, end, vary_));
    if (range.from > range.to)
      throw InputError(fmt::format("--from ({}) must not be above --to ({})", range.from, range.to));
    return range;
  }

  WorldOptions world_;
  std::string vary_ = "gamma";
  std::optional<double> from_;
  std::optional<double> to_;
  std::optional<std::string> cell_;
  bool explains_ = false;
  OutputOptions output_{{"text", "json"}};
};

}  // namespace

std::unique_ptr<Command> make_breakpoints_command() {
  return std::make_unique<Breakpoints>();
}

}  // namespace gridsweep
