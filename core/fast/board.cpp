#include "core/fast/board.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <unordered_map>
#include <utility>

#include "core/fast/pages.hpp"
#include "core/fast/targets.hpp"
#include "core/model/baseline.hpp"

namespace gridsweep::fast {
namespace {

/// Stands for −∞, which a probability of 0 would turn into NaN.
constexpr double hopeless = -1e200;

}  // namespace

/// How the cells of one kind begin.
struct Board::KindStart {
  std::uint8_t idle;
  /// Neither a terminal nor a link.
  bool is_ordinary;
};

Board::Board(const Model& solved, const Policy* followed, std::vector<State> trapped_states, ParallelLoop& parallel)
    : model(solved), policy(followed), stencil(model), lattice(model, stencil), trapped(std::move(trapped_states)) {
  const World& world = model.world();
  const double gamma = model.gamma();
  bool enter_varies = !world.reward.extra_on_enter.empty();
  bool leave_varies = !world.reward.extra_on_leave.empty();
  const CellKind& floor = world.kinds[floor_kind];
  reward.common = world.on_enter(floor) + gamma * world.on_leave(floor);
  if (world.reward.on_bump) bump.common = *world.reward.on_bump - world.on_enter(floor);

  // Far from anything of interest a cell is worth walking for ever. Starting there leaves such cells nothing to do.
  // At γ = 1 the same goes for a walk so long that one more step is lost in rounding.
  const StepReward usual = usual_step_reward(model);
  start = (usual.entering() + gamma * usual.leaving()) * (gamma < 1 ? 1 / (1 - gamma) : 1e17);
  std::vector<KindStart> kinds;
  for (const CellKind& kind : world.kinds) {
    const Role role = model.role_of_kind(static_cast<KindId>(kinds.size()));
    kinds.push_back(
        {static_cast<std::uint8_t>(role == Role::acts ? 0 : idle_flag), role == Role::acts || role == Role::wall});
    enter_varies |= role == Role::acts && world.on_enter(kind) != world.on_enter(floor);
    leave_varies |= role == Role::acts && world.on_leave(kind) != world.on_leave(floor);
  }

  allocate(parallel.monitor());
  if (enter_varies || leave_varies) reward.each.resize(lattice.size());
  if (enter_varies && world.reward.on_bump) bump.each.resize(lattice.size());

  const Work work_per_cell = stencil.windy ? 200 * stencil.planes() : policy || !reward.each.empty() ? 40 : 10;
  std::vector<std::vector<State>> linked(lattice.bands);
  parallel.run(lattice.bands, work_per_cell * model.size(), [&](int band) { fill_band(band, kinds, linked[band]); });
  hold_trapped();
  link_up(linked);
  refresh();
}

void Board::allocate(const Monitor& monitor) {
  // Piece by piece, since the first touch of a large table is slow.
  const auto grow = [&](auto& table, std::size_t size, auto entry) {
    table.reserve(size);
    prefer_large_pages(table.data(), size * sizeof(entry));
    while (table.size() < size) {
      monitor.check();
      const std::size_t more = std::min(size - table.size(), std::size_t{1} << 17U);
      fetch_pages(table.data() + table.size(), more * sizeof(entry));
      table.resize(table.size() + more, entry);
    }
  };
  const auto size = static_cast<std::size_t>(lattice.size());
  grow(storage, size + max_lanes, start);
  grow(flags, size * stencil.planes(), static_cast<std::uint8_t>(idle_flag));
  if (policy) grow(weights, size * (stencil.stay ? action_count : model.actions().size()), std::uint8_t{1});

  void* first = storage.data();
  std::size_t room = storage.size() * sizeof(double);
  arrivals = static_cast<double*>(std::align(max_lanes * sizeof(double), size * sizeof(double), first, room));
}

void Board::fill_band(int band, std::span<const KindStart> kinds, std::vector<State>& linked) {
  MoveScanner scanner(model, stencil, false);
  std::vector<Flags> column_flags(lattice.transposed ? lattice.places : 0);
  const int places = lattice.places;
  const int step = model.map().state(lattice.cell(0, 1));
  const KindId* const map = model.map().entries().data();

  for (int line = band * tile_lines; line < std::min(lattice.lines, (band + 1) * tile_lines); ++line) {
    for (int row = 0; std::cmp_less(row, column_flags.size()); ++row)
      column_flags[row] = model.role(model.map().state({row, line})) == Role::acts ? scanner.scan({row, line}) : 0;
    const Flags* const moves = lattice.transposed ? column_flags.data() : scanner.scan_row(line).data();
    const State first = model.map().state(lattice.cell(line, 0));

    for (const int parity : {0, 1}) {
      std::uint8_t* flag = flags.data() + lattice.index(line, parity);
      const KindId* kind_id = map + first + parity * step;
      for (int place = parity; place < places; place += 2, kind_id += 2 * step) {
        const KindStart kind = kinds[*kind_id];
        *flag++ = static_cast<std::uint8_t>(moves[place] | kind.idle);
        if (kind.is_ordinary) [[likely]]
          continue;
        const State state = first + place * step;
        if (model.role(state) == Role::terminal)
          arrivals[lattice.index(line, place)] = reward_of(model, state);
        else
          linked.push_back(state);
      }
    }
    for (int plane = 1; plane < stencil.planes(); ++plane)
      for (int place = 0; place < places; ++place)
        flags[static_cast<std::size_t>(plane) * lattice.size() + lattice.index(line, place)] =
            static_cast<std::uint8_t>(moves[place] >> (8 * plane));
    if (policy || !reward.each.empty() || bump.common != 0) fill_details(line);
  }
}

/// What only some worlds need: a policy, and rewards that differ from cell to cell or from move to move.
void Board::fill_details(int line) {
  const double gamma = model.gamma();
  for (int place = 0; place < lattice.places; ++place) {
    const State state = model.map().state(lattice.cell(line, place));
    const int index = lattice.index(line, place);
    const double own_reward = reward_of(model, state);
    const double own_bump = model.world().reward.on_bump.value_or(model.on_enter(state)) - model.on_enter(state);
    if (!reward.each.empty()) reward.each[index] = own_reward;
    if (!bump.each.empty()) bump.each[index] = own_bump;

    // Scattered walls shut in a cell here and there, and each would keep its tile awake for thousands of sweeps.
    const bool is_shut_in = (flags[index] & (idle_flag | 15U)) == 15U;
    if (is_shut_in && gamma < 1)
      arrivals[index] = (own_reward + gamma * (stencil.stay ? std::max(own_bump, 0.0) : own_bump)) / (1 - gamma);

    if (!policy) continue;
    const Policy::Weights& own = policy->weights[state];
    int total = 0;
    for (const Action action : model.actions()) total += own[action];
    if (total == 0) continue;
    for (const Action action : model.actions())
      weights[static_cast<std::size_t>(action) * lattice.size() + index] = own[action];
  }
}

void Board::hold_trapped() {
  for (const State state : trapped) {
    const int index = lattice.index(model.map().cell(state));
    flags[index] |= idle_flag;
    arrivals[index] = model.gamma() < 1 ? reward_of(model, state) / (1 - model.gamma()) : hopeless;
  }
}

void Board::link_up(const std::vector<std::vector<State>>& linked) {
  struct Known {
    std::size_t link;
    /// The mean on_enter of the sources, which their X holds but which a link does not pay.
    double entering;
  };
  std::unordered_map<KindId, Known> known;
  const auto add_link = [&](State state) {
    Link& link = links.emplace_back(Link{.is_jump = model.role(state) == Role::jump});
    double entering = 0;
    const auto add_source = [&](State source) {
      link.sources.push_back(lattice.index(model.map().cell(source)));
      entering += model.on_enter(source);
    };
    if (link.is_jump)
      Step(model, state).for_each_outcome(Action::up, [&](const Outcome& outcome) { add_source(outcome.next); });
    else
      add_source(model.after_redirect(state));
    return Known{links.size() - 1, entering / static_cast<double>(link.sources.size())};
  };

  for (const std::vector<State>& band : linked) {
    for (const State state : band) {
      const Cell cell = model.map().cell(state);
      if (arrivals[lattice.index(cell)] == hopeless) continue;
      const KindId kind = model.map()[state];
      if (!known.contains(kind)) known[kind] = add_link(state);
      const auto [link, entering] = known[kind];
      links[link].followers.push_back({cell, links[link].is_jump ? reward_of(model, state) - model.gamma() * entering
                                                                 : model.on_enter(state) - entering});
    }
  }
  std::ranges::stable_partition(links, &Link::is_jump);
}

double Board::mean_of_sources(const Link& link) const {
  double sum = 0;
  for (const int source : link.sources) sum += arrivals[source];
  return sum / static_cast<double>(link.sources.size());
}

void Board::follow(Link& link) {
  link.mean = mean_of_sources(link);
  const double onward = link.is_jump ? model.gamma() * link.mean : link.mean;
  for (const auto& [cell, own_reward] : link.followers) {
    arrivals[lattice.index(cell)] = own_reward + onward;
    const bool is_at_edge = !model.map().contains(cell + Cell{1, 1}) || !model.map().contains(cell + Cell{-1, -1});
    if (is_at_edge) lattice.copy_to_rim(lattice.tile(cell), arrivals);
  }
}

void Board::adopt(const Values& values) {
  for (State state = 0; state < model.size(); ++state) {
    const int index = lattice.index(model.map().cell(state));
    if ((flags[index] & idle_flag) == 0 && !std::isnan(values[state]))
      arrivals[index] = model.on_enter(state) + model.gamma() * values[state];
  }
  refresh();
}

void Board::refresh() {
  for (Link& link : links) follow(link);
  for (int band = 0; band < lattice.bands; ++band)
    for (int column = 0; column < lattice.tile_columns; ++column) lattice.copy_to_rim({band, column}, arrivals);
}

}  // namespace gridsweep::fast
