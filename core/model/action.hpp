// The nine actions, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/model/grid.hpp"

namespace gridsweep {

/// Each group of four runs clockwise, which `turned` relies on.
enum class Action : std::uint8_t { up, right, down, left, up_right, down_right, down_left, up_left, stay };

inline constexpr std::size_t action_count = 9;

/// One entry per action, whether or not the world offers it.
template <class T>
struct PerAction {
  std::array<T, action_count> entries{};

  constexpr T& operator[](Action action) { return entries[static_cast<std::size_t>(action)]; }
  constexpr const T& operator[](Action action) const { return entries[static_cast<std::size_t>(action)]; }
  friend bool operator==(const PerAction&, const PerAction&) = default;
};

inline constexpr PerAction<std::string_view> action_names{
    {"up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left", "stay"}};
inline constexpr PerAction<std::string_view> action_arrows{{"↑", "→", "↓", "←", "↗", "↘", "↙", "↖", "○"}};
inline constexpr PerAction<Cell> action_offsets{
    {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {0, 0}}}};

/// The direction after some clockwise quarter turns.
constexpr Action turned(Action action, unsigned quarter_turns) {
  const auto index = static_cast<unsigned>(action);
  return action == Action::stay ? action : static_cast<Action>((index & 4U) | ((index + quarter_turns) & 3U));
}

/// A set of actions, such as the tied best ones. Iterates in the order of `Action`.
class ActionSet {
 public:
  constexpr ActionSet() = default;
  constexpr explicit ActionSet(Action only) { insert(only); }

  constexpr void insert(Action action) { bits_ |= 1U << static_cast<unsigned>(action); }
  constexpr bool contains(Action action) const { return contains(ActionSet(action)); }
  constexpr bool contains(ActionSet subset) const { return (subset.bits_ & ~bits_) == 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr Action first() const { return static_cast<Action>(std::countr_zero(bits_)); }
  friend bool operator==(ActionSet, ActionSet) = default;

  // The set is its own iterator: advancing drops the first action.
  constexpr ActionSet begin() const { return *this; }
  static constexpr ActionSet end() { return {}; }
  constexpr Action operator*() const { return first(); }
  constexpr ActionSet& operator++() {
    bits_ &= bits_ - 1U;
    return *this;
  }

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace gridsweep
