#include "core/fast/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/fast/sweep_kernel.hpp"
#include "core/fast/targets.hpp"
#include "core/model/backup.hpp"

namespace gridsweep {
namespace {

using namespace fast;

bool rewards_vary(const Model& model) {
  const World& world = model.world();
  const CellKind& floor = world.kinds[floor_kind];
  bool vary = !world.reward.extra_on_leave.empty() || !world.reward.extra_on_enter.empty();
  for (std::size_t id = 0; id < world.kinds.size(); ++id) {
    const Role role = model.role_of_kind(static_cast<KindId>(id));
    vary |= role == Role::acts && world.on_leave(world.kinds[id]) != world.on_leave(floor);
    vary |= role < Role::redirect && world.on_enter(world.kinds[id]) != world.on_enter(floor);
  }
  return vary;
}

void add_rewards(const Model& model, SweepTables& tables) {
  tables.on_leave.resize(model.size());
  tables.on_enter.resize(model.size());
  for (State state = 0; state < model.size(); ++state) {
    tables.on_leave[state] = model.on_leave(state);
    tables.on_enter[state] = model.on_enter(state);
  }
}

void add_wind(const Model& model, SweepTables& tables) {
  for (int column = 0; column < model.map().columns(); ++column) {
    tables.gusty_columns.push_back(model.is_gusty(column) ? 1 : 0);
    for (std::size_t gust = 0; gust < gusts.size(); ++gust)
      tables.pushes[gust].push_back(std::int64_t{model.stride(column, Action::stay, gusts[gust]).row} *
                                    model.map().columns());
  }
}

SweepTables tables_for(const Model& model) {
  SweepTables tables{.stencil = Stencil(model)};
  if (rewards_vary(model)) add_rewards(model, tables);
  if (tables.stencil.windy) add_wind(model, tables);

  const auto size = static_cast<std::size_t>(model.size());
  const int columns = model.map().columns();
  const int planes = tables.stencil.planes();
  tables.flags.resize(size * planes);
  MoveScanner scanner(model, tables.stencil, true);
  for (int row = 0; row < model.map().rows(); ++row) {
    SweepTables::Run run = {std::max(row * columns, columns + 1),
                            std::min((row + 1) * columns, model.size() - columns - 1)};
    if (run.end - run.first >= max_lanes)
      tables.runs.push_back(run);
    else
      run = {};

    State state = row * columns;
    for (Flags flags : scanner.scan_row(row)) {
      const Role role = model.role(state);
      if (role != Role::acts || (flags & displaced_flag) != 0 || state < run.first || state >= run.end) {
        flags = idle_flag;
        if (role == Role::terminal)
          tables.terminals.push_back({state, backup(model, state, {})});
        else if (role < Role::redirect)
          tables.irregular.push_back(state);
      }
      for (int plane = 0; plane < planes; ++plane)
        tables.flags[plane * size + state] = static_cast<std::uint8_t>(flags >> (8 * plane));
      ++state;
    }
  }
  return tables;
}

}  // namespace

SynchronousSweep::SynchronousSweep(std::shared_ptr<const Model> model)
    : model_(std::move(model)), tables_(std::make_shared<const SweepTables>(tables_for(*model_))) {}

double SynchronousSweep::operator()(const Values& from, Values& to, const Policy* policy) const {
  double largest_change = sweep_runs(*model_, *tables_, policy, from, to);
  const auto write = [&](State state, double value) {
    to[state] = value;
    largest_change = std::max(largest_change, std::abs(value - from[state]));
  };
  for (const auto& [state, value] : tables_->terminals) write(state, value);
  for (const State state : tables_->irregular) write(state, backup(*model_, state, from, policy));
  return largest_change;
}

}  // namespace gridsweep
