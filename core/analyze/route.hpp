// A policy's route in a few words: where an episode most likely ends, and whether it passes a hazard on the way.
#pragma once

#include <compare>
#include <string>

#include "core/analyze/absorption.hpp"

namespace gridsweep {

struct Route {
  enum class Way : std::uint8_t { plain, by, around, endless, indifferent, undecided };

  Way way = Way::plain;
  KindId end = floor_kind;
  /// For the ways `by` and `around`.
  KindId hazard = floor_kind;

  friend auto operator<=>(const Route&, const Route&) = default;
};

/// The kind of cell on the map that is most worth keeping away from: the one that pays least, if that is less than the
/// floor does, or if it is a terminal that pays less than another.
std::optional<KindId> hazard_of(const World& world);

/// The route from `start` of an agent that chooses evenly among each State's `best` actions.
Route route_of(const Model& model, const std::vector<ActionSet>& best, State start, std::optional<KindId> hazard,
               const Monitor& monitor = {});

/// Such as "far exit, around the cliff" or "never ends".
std::string label_of(const World& world, const Route& route);

/// "the pit", or "exit +" for a kind without a name.
std::string definite_name_of(const World& world, KindId kind);

}  // namespace gridsweep
