#include "core/fast/relax.hpp"

#include <algorithm>
#include <cmath>

#include "core/fast/targets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/fast/relax.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/fast/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsweep::fast::HWY_NAMESPACE {
namespace {

/// What every backup reads, copied out of the board so that it stays in registers.
template <bool Even>
class Tables {
 public:
  explicit Tables(const Board& board)
      : arrivals(board.arrivals),
        flags(board.flags.data()),
        reward_(board.reward.each.empty() ? nullptr : board.reward.each.data()),
        bump_(board.bump.each.empty() ? nullptr : board.bump.each.data()),
        common_reward_(all(board.reward.common)),
        common_bump_(all(board.bump.common)) {}

  HWY_INLINE Numbers reward(Index at) const { return !Even && reward_ ? load(reward_ + at) : common_reward_; }

  /// What a blocked move is worth.
  HWY_INLINE Numbers stuck(Index at, Numbers here) const {
    if constexpr (Even) return here;
    return hn::Add(here, bump_ ? load(bump_ + at) : common_bump_);
  }

  double* arrivals;
  const std::uint8_t* flags;

 private:
  const double* reward_;
  const double* bump_;
  Numbers common_reward_;
  Numbers common_bump_;
};

/// No wind, no diagonals, and equal slips to each side. Opposite actions then share most of their arithmetic.
/// `Plain` is the commonest case of all: no other slips, no staying, and the same reward for every move.
template <bool Plain>
class CrossBackup : public Tables<Plain> {
 public:
  CrossBackup(const Board& board, double scale)
      : Tables<Plain>(board),
        half_line_(board.lattice.index(0, 1) - board.lattice.index(0, 0)),
        lead_(all(scale * std::abs(board.stencil.probability(Slip::none) - board.stencil.probability(Slip::back)))),
        along_(all(scale * std::min(board.stencil.probability(Slip::none), board.stencil.probability(Slip::back)))),
        aside_(all(scale * board.stencil.probability(Slip::left))),
        still_(all(scale * board.stencil.probability(Slip::stay))),
        scale_(all(scale)),
        stay_(board.stencil.stay) {}

  static bool suits(const Board& board) {
    const Stencil& stencil = board.stencil;
    if (board.policy || board.lattice.slants || stencil.probability(Slip::left) != stencil.probability(Slip::right))
      return false;
    return !Plain || (!stencil.stay && stencil.probability(Slip::back) == 0 && stencil.probability(Slip::stay) == 0 &&
                      board.reward.each.empty() && board.bump.common == 0);
  }

  HWY_INLINE void aim(const Lattice&, int /*line*/, int parity) { left_ = parity == 0 ? half_line_ - 1 : -half_line_; }

  /// base + scale × E.
  HWY_INLINE Numbers operator()(Index at, Bits own_flags, Numbers here, Numbers base) const {
    const Numbers blocked = this->stuck(at, here);
    const double* const cell = this->arrivals + at;
    const auto move = [&](Action direction, Index offset) HWY_ATTR {
      return hn::IfThenElse(has(own_flags, Stencil::bit(direction)), blocked, load(cell + offset));
    };
    const Numbers up = move(Action::up, -2 * half_line_);
    const Numbers down = move(Action::down, 2 * half_line_);
    const Numbers left = move(Action::left, left_);
    const Numbers right = move(Action::right, left_ + 1);

    const Numbers shared = Plain ? base : hn::MulAdd(still_, here, base);
    const auto better_of = [&](Numbers one, Numbers opposite, Numbers sides) HWY_ATTR {
      Numbers q = hn::MulAdd(aside_, sides, shared);
      if constexpr (!Plain) q = hn::MulAdd(along_, hn::Add(one, opposite), q);
      return hn::MulAdd(lead_, hn::Max(one, opposite), q);
    };
    const Numbers best = hn::Max(better_of(up, down, hn::Add(left, right)), better_of(left, right, hn::Add(up, down)));
    return !Plain && stay_ ? hn::Max(best, hn::MulAdd(scale_, here, base)) : best;
  }

 private:
  Index half_line_;
  Index left_ = 0;
  /// The likelier of ahead and back has `along_ + lead_`, and the other `along_`.
  Numbers lead_;
  Numbers along_;
  Numbers aside_;
  Numbers still_;
  Numbers scale_;
  bool stay_;
};

/// Any moves at all, by the maximum or by a policy.
template <bool Diagonal, bool ByPolicy>
class GeneralBackup : public Tables<false> {
 public:
  GeneralBackup(const Board& board, double scale)
      : Tables(board),
        scale_(scale),
        probabilities_(board.stencil.calm_probabilities),
        epsilon_(ByPolicy ? board.policy->epsilon : 0),
        weights_(board.weights.data()),
        plane_size_(board.lattice.size()),
        stay_(board.stencil.stay) {}

  HWY_INLINE void aim(const Lattice& lattice, int line, int parity) {
    const Aims& aims = lattice.aims(line);
    offsets_ = aims.offsets[parity].data();
    gusty_ = aims.gusty;
  }

  /// base + scale × E.
  HWY_INLINE Numbers operator()(Index at, Bits own_flags, Numbers here, Numbers base) const {
    const Numbers blocked = stuck(at, here);
    const auto move = [&](Action direction) HWY_ATTR {
      const auto with_gust = [&](int gust) HWY_ATTR {
        const int plane = Stencil::plane(Diagonal, direction, gust);
        const Bits bits = plane == 0 ? own_flags : load_bits(flags + plane * plane_size_ + at);
        return hn::IfThenElse(has(bits, Stencil::bit(direction)), blocked,
                              load(arrivals + at + offsets_[gust][direction]));
      };
      if (!gusty_) return with_gust(0);
      return hn::Mul(all(1.0 / 3), hn::Add(with_gust(0), hn::Add(with_gust(1), with_gust(2))));
    };

    Choice choice;
    const Numbers still = move(Action::stay);
    const Numbers slipped_still = hn::Mul(probability(Slip::stay), still);
    const auto offer = [&](Action action, Numbers ahead, Numbers right, Numbers back, Numbers left) HWY_ATTR {
      Numbers q = hn::MulAdd(probability(Slip::back), back, slipped_still);
      q = hn::MulAdd(probability(Slip::left), left, q);
      q = hn::MulAdd(probability(Slip::right), right, q);
      consider(choice, action, at, hn::MulAdd(probability(Slip::none), ahead, q));
    };
    const auto offer_four = [&](Action first) HWY_ATTR {
      const Numbers a = move(first);
      const Numbers b = move(turned(first, 1));
      const Numbers c = move(turned(first, 2));
      const Numbers d = move(turned(first, 3));
      offer(first, a, b, c, d);
      offer(turned(first, 1), b, c, d, a);
      offer(turned(first, 2), c, d, a, b);
      offer(turned(first, 3), d, a, b, c);
    };
    offer_four(Action::up);
    if constexpr (Diagonal) offer_four(Action::up_right);
    if (stay_) consider(choice, Action::stay, at, still);
    return hn::MulAdd(all(scale_), outcome(choice), base);
  }

 private:
  struct Choice {
    /// The largest Q so far, or the weighted sum.
    Numbers value;
    Numbers weight;
    Numbers plain_sum;
  };

  HWY_INLINE Numbers probability(Slip slip) const { return all(probabilities_[static_cast<std::size_t>(slip)]); }

  HWY_INLINE void consider(Choice& choice, Action action, Index at, Numbers q) const {
    const bool is_first = action == Action::up;
    if constexpr (ByPolicy) {
      const Numbers weight = load_bytes(weights_ + static_cast<Index>(action) * plane_size_ + at);
      choice.value = is_first ? hn::Mul(weight, q) : hn::MulAdd(weight, q, choice.value);
      choice.weight = is_first ? weight : hn::Add(choice.weight, weight);
      choice.plain_sum = is_first ? q : hn::Add(choice.plain_sum, q);
    } else {
      choice.value = is_first ? q : hn::Max(choice.value, q);
    }
  }

  HWY_INLINE Numbers outcome(const Choice& choice) const {
    if constexpr (!ByPolicy) return choice.value;
    const double at_random = epsilon_ / ((Diagonal ? 8 : 4) + (stay_ ? 1 : 0));
    return hn::MulAdd(all(at_random), choice.plain_sum,
                      hn::Mul(hn::Div(all(1 - epsilon_), choice.weight), choice.value));
  }

  double scale_;
  SlipProbabilities probabilities_;
  double epsilon_;
  const std::uint8_t* weights_;
  Index plane_size_;
  bool stay_;
  bool gusty_ = false;
  const PerAction<int>* offsets_ = nullptr;
};

/// The backups of one tile.
template <class Backup, bool Stores, bool Relative = false>
class TileSweep {
 public:
  HWY_INLINE TileSweep(const Board& board, Tile tile)
      : lattice_(board.lattice),
        relaxation_factor_(Stores ? board.relaxation_factor : 1),
        backup_(board, relaxation_factor_ * board.model.gamma()),
        first_line_(tile.band * tile_lines),
        end_line_(std::min(lattice_.lines, first_line_ + tile_lines)),
        half_line_(lattice_.index(0, 1) - lattice_.index(0, 0)),
        corner_(lattice_.index(first_line_, tile.column * tile_places)) {}

  /// Every other line of one chessboard colour. Slanting moves read the same colour on the next line, and would have to
  /// wait for it to be stored.
  template <bool Measures>
  HWY_INLINE void sweep_quarter(int quarter) {
    const int odd = quarter % 2;
    const int parity = (quarter / 2) ^ odd;
    Index first = corner_ + (2 * odd + parity) * half_line_;
    for (int line = first_line_ + odd; line < end_line_; line += 2, first += 4 * half_line_) {
      backup_.aim(lattice_, line, parity);
      sweep_half_line<Measures>(first);
    }
  }

  HWY_INLINE double largest_change() const { return hn::ReduceMax(numbers, largest_); }
  HWY_INLINE double magnitude() const { return hn::ReduceMax(numbers, magnitude_); }

 private:
  template <bool Measures>
  HWY_INLINE void sweep_half_line(Index first) {
    // All are worked out before any is stored, for the same reason.
    std::array<Numbers, tile_places / 2 / lane_count> fresh;
    Index at = first;
    HWY_UNROLL(2)
    for (Numbers& vector : fresh) {
      const Bits flags = load_bits(backup_.flags + at);
      const Numbers old = load(backup_.arrivals + at);
      const Numbers base =
          hn::MulAdd(all(1 - relaxation_factor_), old, hn::Mul(all(relaxation_factor_), backup_.reward(at)));
      vector = hn::IfThenElse(has(flags, idle_flag), old, backup_(at, flags, old, base));
      Numbers change = hn::AbsDiff(vector, old);
      if constexpr (Relative) {
        const Numbers size = hn::Abs(vector);
        change = hn::NegMulAdd(all(settled_share), size, change);
        vector = hn::IfThenZeroElse(hn::Lt(size, all(smallest_value)), vector);
      }
      if constexpr (Measures) largest_ = hn::Max(largest_, change);
      if constexpr (!Stores)
        magnitude_ = hn::Max(magnitude_, hn::IfThenZeroElse(has(flags, idle_flag), hn::Abs(vector)));
      at += lane_count;
    }
    if constexpr (Stores)
      for (std::size_t count = 0; count < fresh.size(); ++count)
        hn::Store(fresh[count], numbers, backup_.arrivals + first + count * lane_count);
  }

  const Lattice& lattice_;
  double relaxation_factor_;
  Backup backup_;
  int first_line_;
  int end_line_;
  Index half_line_;
  Index corner_;
  Numbers largest_ = all(0);
  Numbers magnitude_ = all(0);
};

template <class Backup, bool Relative>
HWY_FLATTEN double relax(const Board& board, Tile tile, double enough) {
  TileSweep<Backup, true, Relative> sweep(board, tile);
  double change = 0;
  int quarter = 0;
  for (; quarter < 4 && change <= enough; ++quarter) {
    sweep.template sweep_quarter<true>(quarter);
    change = sweep.largest_change();
  }
  for (; quarter < 4; ++quarter) sweep.template sweep_quarter<false>(quarter);
  return change;
}

template <class Backup>
HWY_FLATTEN Change measure(const Board& board, Tile tile) {
  TileSweep<Backup, false> sweep(board, tile);
  for (int quarter = 0; quarter < 4; ++quarter) sweep.template sweep_quarter<true>(quarter);
  return {sweep.largest_change(), sweep.magnitude()};
}

template <class Backup>
HWY_FLATTEN void look_ahead(const Board& board, int line, double* out) {
  const Lattice& lattice = board.lattice;
  Backup backup(board, 1);
  const auto expect = [&](int parity, int place) HWY_ATTR {
    backup.aim(lattice, line, parity);
    const Index at = lattice.index(line, place + parity);
    const Bits flags = load_bits(backup.flags + at);
    return hn::IfThenZeroElse(has(flags, idle_flag), backup(at, flags, load(backup.arrivals + at), all(0)));
  };
  for (int place = 0; place < lattice.places; place += 2 * lane_count)
    hn::StoreInterleaved2(expect(0, place), expect(1, place), numbers, out + place);
}

template <class Backup>
constexpr Kernels kernels_of = {relax<Backup, false>, relax<Backup, true>, measure<Backup>, look_ahead<Backup>};

Kernels choose_kernels(const Board& board) {
  if (CrossBackup<true>::suits(board)) return kernels_of<CrossBackup<true>>;
  if (CrossBackup<false>::suits(board)) return kernels_of<CrossBackup<false>>;
  if (board.stencil.diagonal)
    return board.policy ? kernels_of<GeneralBackup<true, true>> : kernels_of<GeneralBackup<true, false>>;
  return board.policy ? kernels_of<GeneralBackup<false, true>> : kernels_of<GeneralBackup<false, false>>;
}

}  // namespace
}  // namespace gridsweep::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsweep::fast {

HWY_EXPORT(choose_kernels);

namespace {

// Asking the processor what it can do takes as long as a small solve, so it is done as the program loads.
[[maybe_unused]] const bool has_chosen_target = (hwy::GetChosenTarget().Update(hwy::SupportedTargets()), true);

}  // namespace

Kernels kernels_for(const Board& board) {
  Kernels kernels = HWY_DYNAMIC_DISPATCH(choose_kernels)(board);
  if (board.policy || board.lattice.slants) kernels.work_per_cell = 2 + board.stencil.planes();
  return kernels;
}

}  // namespace gridsweep::fast
#endif
