// The values of a parameter at which the optimal policy changes: where no policy is the best on both sides.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/model/parameter.hpp"
#include "core/model/solution.hpp"

namespace gridsweep {

/// A cell's tied best actions just below and just above a breakpoint.
struct CellChange {
  State state = 0;
  ActionSet before;
  ActionSet after;
};

struct Breakpoint {
  double at = 0;
  /// By rising State; never empty.
  std::vector<CellChange> cells;
  /// At γ = 1: the cells' values become or stop being finite here, which may leave their actions as they were.
  bool diverges = false;

  /// Null where the cell does not change.
  const CellChange* change_of(State state) const;
  CellChange* change_of(State state);
};

/// A parameter and the values that it runs through.
struct ParameterRange {
  Parameter parameter;
  double from = 0;
  double to = 1;

  friend bool operator==(const ParameterRange&, const ParameterRange&) = default;
};

/// 0 to 1 for γ and slip. For a reward, twice the world's largest either way.
ParameterRange usual_range(const World& world, Parameter parameter);

struct BreakpointOptions {
  /// Only this cell's changes. On a large world that is far less work.
  std::optional<State> cell;
  /// Called on the caller's thread as the work goes on, with all the breakpoints below `reached`.
  std::function<void(std::span<const Breakpoint> found, double reached)> progress;
};

/// The rising breakpoints strictly inside the range. The parameter's present value has no say.
std::vector<Breakpoint> find_breakpoints(const World& world, const ParameterRange& range,
                                         const BreakpointOptions& options = {}, const Monitor& monitor = {});

/// The same for several ranges, on all cores.
std::vector<std::vector<Breakpoint>> find_all_breakpoints(const World& world, std::span<const ParameterRange> ranges,
                                                          std::optional<State> cell = {}, const Monitor& monitor = {});

/// Whether the list for this world is complete. Large worlds are sampled, which can miss a policy that leaves and
/// returns between two samples.
bool finds_every_breakpoint(const World& world);

}  // namespace gridsweep
