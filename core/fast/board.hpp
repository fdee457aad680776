// The tables that the fastest solver works on.
//
// In place of V it keeps what arriving in a cell is worth, X(s) = on_enter(s) + γ V(s). A move is then one look-up:
//
//   X(s) = reward(s) + γ E(s)      reward(s) = on_enter(s) + γ on_leave(s)
//   V(s) = on_leave(s) + E(s)   E(s) = max_a Σ p(move | a) [X(where it aims), or X(s) + bump(s) if it is blocked]
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/fast/lattice.hpp"
#include "core/fast/parallel_loop.hpp"
#include "core/model/policy.hpp"

namespace gridsweep::fast {

/// A number for each index of the lattice, or one for all.
struct Amounts {
  double common = 0;
  std::vector<double> each;
};

/// The jump or redirect cells of one kind, which all follow the mean of a few far cells.
struct Link {
  struct Follower {
    Cell cell;
    double reward;
  };

  bool is_jump;
  std::vector<int> sources;
  std::vector<Follower> followers;
  /// The mean that the followers now reflect.
  double mean = 0;
};

class Board {
 public:
  /// `trapped` states never reach a terminal. They are held at −∞ if γ = 1, and otherwise at the worth of being paid
  /// their own `reward` for ever.
  Board(const Model& solved, const Policy* followed, std::vector<State> trapped_states, ParallelLoop& parallel);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  double mean_of_sources(const Link& link) const;
  /// Brings a link's followers up to date.
  void follow(Link& link);
  /// Brings every link and the whole rim up to date.
  void refresh();
  /// Takes these V in place of its own, except those that are NaN.
  void adopt(const Values& values);

  const Model& model;
  const Policy* policy;
  Stencil stencil;
  Lattice lattice;

  /// Holds X, and in the end V.
  Values storage;
  /// X by index of the lattice, aligned for vectors.
  double* arrivals = nullptr;
  /// The planes of `Flags`, one after another.
  std::vector<std::uint8_t> flags;
  /// The policy's weights, in one plane for each action.
  std::vector<std::uint8_t> weights;
  Amounts reward;
  /// What a blocked move pays beyond the cell's own on_enter.
  Amounts bump;
  /// Jumps come first, since a redirect may lead to one.
  std::vector<Link> links;
  std::vector<State> trapped;
  /// The X at which most cells began.
  double start = 0;
  /// A sweep moves each X this many times as far as its backup would.
  double relaxation_factor = 1;

 private:
  struct KindStart;

  void allocate(const Monitor& monitor);
  void fill_band(int band, std::span<const KindStart> kinds, std::vector<State>& linked);
  void fill_details(int line);
  void hold_trapped();
  void link_up(const std::vector<std::vector<State>>& linked);
};

/// reward(s).
inline double reward_of(const Model& model, State state) {
  return model.on_enter(state) + model.gamma() * model.on_leave(state);
}

}  // namespace gridsweep::fast
