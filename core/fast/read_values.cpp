#include "core/fast/read_values.hpp"

#include <limits>
#include <utility>
#include <vector>

namespace gridsweep::fast {
namespace {

/// The values of the states that no kernel backs up, terminals aside.
std::vector<std::pair<State, double>> idle_values(const Board& board) {
  const Model& model = board.model;
  const double gamma = model.gamma();
  std::vector<std::pair<State, double>> values;
  for (const Link& link : board.links) {
    if (!link.is_jump) continue;
    double onward = 0;
    Step(model, model.map().state(link.followers.front().cell)).for_each_outcome(Action::up, [&](const Outcome& jump) {
      const double arrival = board.arrivals[board.lattice.index(model.map().cell(jump.next))];
      onward += jump.probability * (arrival - model.on_enter(jump.next));
    });
    for (const Link::Follower& follower : link.followers) {
      const State state = model.map().state(follower.cell);
      values.emplace_back(state, model.on_leave(state) + onward);
    }
  }
  for (const State state : board.trapped) {
    values.emplace_back(state, gamma < 1 ? model.on_leave(state) + reward_of(model, state) / (1 - gamma)
                                         : -std::numeric_limits<double>::infinity());
  }
  return values;
}

/// Each row is written once its line has been read, and ends before that line begins. So `values` may be the board's
/// own storage, as long as lines are rows.
void write_values(const Board& board, const Kernels& kernels, const Monitor& monitor, double* values) {
  const Model& model = board.model;
  const World& world = model.world();
  const Lattice& lattice = board.lattice;
  const std::vector<std::pair<State, double>> idle = idle_values(board);

  std::vector<double> leaving;
  leaving.reserve(world.kinds.size());
  for (const CellKind& kind : world.kinds)
    leaving.push_back(model.role_of_kind(static_cast<KindId>(leaving.size())) < Role::redirect ? world.on_leave(kind)
                                                                                               : 0);

  std::vector<double> ahead(static_cast<std::size_t>(lattice.tile_columns) * tile_places);
  const KindId* const map = model.map().entries().data();
  const int step = model.map().state(lattice.cell(0, 1));
  for (int line = 0; line < lattice.lines; ++line) {
    if (line % 128 == 0) monitor.check();
    kernels.look_ahead(board, line, ahead.data());
    State state = model.map().state(lattice.cell(line, 0));
    if (world.reward.extra_on_leave.empty()) {
      for (int place = 0; place < lattice.places; ++place, state += step)
        values[state] = leaving[map[state]] + ahead[place];
    } else {
      for (int place = 0; place < lattice.places; ++place, state += step)
        values[state] = model.is_state(state) ? model.on_leave(state) + ahead[place] : 0;
    }
  }
  for (const auto& [state, value] : idle) values[state] = value;
}

}  // namespace

Values read_values(const Board& board, const Kernels& kernels, const Monitor& monitor) {
  Values values(board.model.size());
  write_values(board, kernels, monitor, values.data());
  return values;
}

Values take_values(Board& board, const Kernels& kernels, const Monitor& monitor) {
  if (board.lattice.transposed) return read_values(board, kernels, monitor);
  write_values(board, kernels, monitor, board.storage.data());
  board.storage.resize(board.model.size());
  return std::move(board.storage);
}

}  // namespace gridsweep::fast
