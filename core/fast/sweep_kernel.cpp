#include "core/fast/sweep_kernel.hpp"

#include <algorithm>

#include "core/fast/targets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/fast/sweep_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/fast/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsweep::fast::HWY_NAMESPACE {
namespace {

/// `backup` for a vector of cells, with the same operations in the same order.
template <bool Diagonal, bool Windy>
class VectorBackup {
 public:
  VectorBackup(const Model& model, const SweepTables& tables, const Values& from)
      : tables_(tables),
        stencil_(tables.stencil),
        from_(from.data()),
        flags_(tables.flags.data()),
        on_leave_(tables.on_leave.empty() ? nullptr : tables.on_leave.data()),
        on_enter_(tables.on_enter.data()),
        size_(model.size()),
        columns_(model.map().columns()),
        gamma_(model.gamma()),
        bumps_(model.world().reward.on_bump.has_value()),
        on_bump_(model.world().reward.on_bump.value_or(0)),
        gusty_stay_(stencil_.stay ? model.drifts(Action::stay, true).front().probability : 0) {
    const World& world = model.world();
    const CellKind& floor = world.kinds[floor_kind];
    floor_move_ = world.on_leave(floor) + world.on_enter(floor);
    floor_bump_ = bumps_ ? world.on_leave(floor) + on_bump_ : floor_move_;
  }

  /// Calls `visit(action, Q)` for each action, in their order.
  template <int Gusts, class Visit>
  HWY_INLINE void for_each_q(Index at, Index column, Visit visit) const {
    const Numbers leave = on_leave_ ? load(on_leave_ + at) : all(0);
    const Numbers bumped = on_leave_ ? hn::Add(leave, bumps_ ? all(on_bump_) : load(on_enter_ + at)) : all(floor_bump_);
    const Numbers stuck = target(bumped, load(from_ + at));

    // r + γ V(s′), for each gust in the order −1, 0, 1.
    using Targets = std::array<Lanes, Gusts>;
    const auto move = [&](Action direction) HWY_ATTR {
      Targets targets;
      for (int turn = 0; turn < Gusts; ++turn) {
        const int gust = Gusts == 1 || turn == 2 ? turn : 1 - turn;
        const Index aim = at + action_offsets[direction].row * columns_ + action_offsets[direction].column;
        const Numbers reward = on_leave_ ? hn::Add(leave, read(on_enter_, aim, column, gust)) : all(floor_move_);
        const Bits blocked = load_bits(flags_ + Stencil::plane(Diagonal, direction, gust) * size_ + at);
        targets[turn].numbers = hn::IfThenElse(has(blocked, Stencil::bit(direction)), stuck,
                                               target(reward, read(from_, aim, column, gust)));
      }
      return targets;
    };
    const auto add = [&](Numbers& sum, double probability, const Targets& targets) HWY_ATTR {
      for (const Lanes& each : targets) sum = hn::Add(sum, hn::Mul(all(probability), each.numbers));
    };

    const auto four_actions = [&](Action first) HWY_ATTR {
      const std::array<Targets, 4> moves = {move(first), move(turned(first, 1)), move(turned(first, 2)),
                                            move(turned(first, 3))};
      // Adding to −0 changes nothing, so the compiler drops the first sum. `sweep_with` mends the sign of a zero.
      Numbers a = all(-0.0);
      Numbers b = a;
      Numbers c = a;
      Numbers d = a;
      const auto slip = [&](Slip way, auto moved) HWY_ATTR {
        const double probability =
            (Gusts == 1 ? stencil_.calm_probabilities : stencil_.gusty_probabilities)[static_cast<int>(way)];
        if (way != Slip::none && probability == 0) return;
        add(a, probability, moved(0));
        add(b, probability, moved(1));
        add(c, probability, moved(2));
        add(d, probability, moved(3));
      };
      slip(Slip::none, [&](int action) HWY_ATTR { return moves[action]; });
      slip(Slip::left, [&](int action) HWY_ATTR { return moves[(action + 3) % 4]; });
      slip(Slip::right, [&](int action) HWY_ATTR { return moves[(action + 1) % 4]; });
      slip(Slip::back, [&](int action) HWY_ATTR { return moves[(action + 2) % 4]; });
      slip(Slip::stay, [&](int) HWY_ATTR { return move(Action::stay); });
      visit(first, a);
      visit(turned(first, 1), b);
      visit(turned(first, 2), c);
      visit(turned(first, 3), d);
    };
    four_actions(Action::up);
    if constexpr (Diagonal) four_actions(Action::up_right);
    if (stencil_.stay) {
      Numbers q = all(0);
      add(q, Gusts == 1 ? 1 : gusty_stay_, move(Action::stay));
      visit(Action::stay, q);
    }
  }

 private:
  /// A vector type loses its alignment as a template argument, but not inside a struct.
  struct Lanes {
    Numbers numbers;
  };

  HWY_INLINE Numbers target(Numbers reward, Numbers value) const {
    return hn::Add(reward, hn::Mul(all(gamma_), value));
  }

  HWY_INLINE Numbers read(const double* table, Index aim, Index column, int gust) const {
    if constexpr (!Windy) return load(table + aim);
    // A move that aims off the grid is blocked or irregular, so any entry will do for it.
    const hn::RebindToSigned<NumbersTag> whole;
    const auto pushed = hn::Add(hn::Iota(whole, aim), hn::LoadU(whole, tables_.pushes[gust].data() + column));
    return hn::GatherIndex(numbers, table, hn::Clamp(pushed, hn::Zero(whole), hn::Set(whole, size_ - 1)));
  }

  // Copies, which the compiler need not read again after each store.
  const SweepTables& tables_;
  Stencil stencil_;
  const double* from_;
  const std::uint8_t* flags_;
  const double* on_leave_;
  const double* on_enter_;
  Index size_;
  Index columns_;
  double gamma_;
  double floor_move_ = 0;
  double floor_bump_ = 0;
  bool bumps_;
  double on_bump_;
  double gusty_stay_;
};

/// `Policy::probabilities` for the cells of one row.
class RowProbabilities {
 public:
  RowProbabilities(const Model& model, const Policy* policy)
      : policy_(policy),
        actions_(model.actions()),
        columns_(model.map().columns()),
        weights_(policy ? action_count * columns_ : 0),
        probabilities_(weights_.size()) {}

  void find(SweepTables::Run run) {
    const Index first = run.first % columns_;
    const Index count = run.end - run.first;
    for (const Action action : actions_) {
      std::uint8_t* plane = weights_.data() + start(action) + first;
      const Policy::Weights* cells = policy_->weights.data() + run.first;
      for (Index cell = 0; cell < count; ++cell) plane[cell] = cells[cell][action];
    }
    const double even = 1.0 / actions_.size();
    const double epsilon = policy_->epsilon;
    for (Index next = 0; next < count; next += lane_count) {
      const Index column = first + std::min(next, count - lane_count);
      Numbers total = all(0);
      for (const Action action : actions_) total = hn::Add(total, load_bytes(&weights_[start(action) + column]));
      for (const Action action : actions_) {
        const Numbers share = hn::Div(load_bytes(&weights_[start(action) + column]), total);
        const Numbers probability = hn::Add(hn::Mul(all(1 - epsilon), share), all(epsilon * even));
        hn::StoreU(hn::IfThenElse(hn::Eq(total, all(0)), all(even), probability), numbers,
                   &probabilities_[start(action) + column]);
      }
    }
  }

  HWY_INLINE Numbers at(Action action, Index column) const { return load(&probabilities_[start(action) + column]); }

 private:
  HWY_INLINE Index start(Action action) const { return static_cast<Index>(action) * columns_; }

  const Policy* policy_;
  ActionSet actions_;
  Index columns_;
  std::vector<std::uint8_t> weights_;
  std::vector<double> probabilities_;
};

template <bool Diagonal, bool Windy, bool ByPolicy>
HWY_FLATTEN double sweep_with(const Model& model, const SweepTables& tables, const Policy* policy, const Values& from,
                              Values& to) {
  const VectorBackup<Diagonal, Windy> backup(model, tables, from);
  RowProbabilities probabilities(model, policy);
  const std::uint8_t* const flags = tables.flags.data();
  const double* const old = from.data();
  double* const fresh = to.data();
  Numbers largest_change = all(0);

  for (const SweepTables::Run run : tables.runs) {
    if constexpr (ByPolicy) probabilities.find(run);
    const Index row_start = run.first - run.first % model.map().columns();
    for (Index next = run.first; next < run.end; next += lane_count) {
      // The last vector of a run overlaps the one before it.
      const Index at = std::min<Index>(next, run.end - lane_count);
      const Index column = at - row_start;
      Numbers value = all(0);
      const auto combine = [&](Action action, Numbers q) HWY_ATTR {
        if constexpr (ByPolicy)
          value = hn::Add(action == Action::up ? all(0) : value, hn::Mul(probabilities.at(action, column), q));
        else
          value = action == Action::up ? q : hn::Max(value, q);
      };
      backup.template for_each_q<1>(at, column, combine);
      if constexpr (Windy) {
        const auto gusty = has(load_bits(tables.gusty_columns.data() + column), 1);
        if (!hn::AllFalse(numbers, gusty)) {
          const Numbers calm = value;
          backup.template for_each_q<3>(at, column, combine);
          value = hn::IfThenElse(gusty, value, calm);
        }
      }
      const auto idle = has(load_bits(flags + at), idle_flag);
      largest_change = hn::Max(largest_change, hn::IfThenZeroElse(idle, hn::AbsDiff(value, load(old + at))));
      hn::StoreU(hn::IfThenZeroElse(idle, hn::Add(value, all(0))), numbers, fresh + at);
    }
  }
  return hn::ReduceMax(numbers, largest_change);
}

double sweep_any(const Model& model, const SweepTables& tables, const Policy* policy, const Values& from, Values& to) {
  constexpr std::array kernels = {sweep_with<false, false, false>, sweep_with<false, false, true>,
                                  sweep_with<false, true, false>,  sweep_with<false, true, true>,
                                  sweep_with<true, false, false>,  sweep_with<true, false, true>,
                                  sweep_with<true, true, false>,   sweep_with<true, true, true>};
  const int choice = (tables.stencil.diagonal ? 4 : 0) + (tables.stencil.windy ? 2 : 0) + (policy ? 1 : 0);
  return kernels[choice](model, tables, policy, from, to);
}

}  // namespace
}  // namespace gridsweep::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsweep::fast {

HWY_EXPORT(sweep_any);

double sweep_runs(const Model& model, const SweepTables& tables, const Policy* policy, const Values& from, Values& to) {
  if (tables.runs.empty()) return 0;
  return HWY_DYNAMIC_DISPATCH(sweep_any)(model, tables, policy, from, to);
}

}  // namespace gridsweep::fast
#endif
