// How a study is being looked at. None of this is undone.
#pragma once

#include "app/document/snapshot.hpp"
#include "app/figure/grid_frame.hpp"
#include "app/figure/inspector.hpp"
#include "app/figure/marks.hpp"

namespace gridsweep {

/// What the card below the sliders shows.
enum class Detail : std::uint8_t { backup, system, rounds, check };
inline constexpr auto detail_names = std::to_array<std::string_view>({"backup", "system", "rounds", "check"});

struct Viewpoint {
  Position position;
  ViewId view = ViewId::value;
  ArrowMode arrows = ArrowMode::policy;
  /// The lane that the controls act on.
  std::size_t lane = 0;
  std::optional<Cell> selected;
  std::optional<Action> action;
  Tense tense = Tense::last;
  Detail detail = Detail::backup;
  bool steps_by_cell = false;
  Veil veil;
  Camera camera;

  friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

/// The selected cell, if it is on the map.
std::optional<State> selected_state(const Viewpoint& viewpoint, const World& world);

Request request_for(const Study& study, const Viewpoint& viewpoint);

/// In a world of two cells, the one to decide in: it is all there is to look at.
std::optional<Cell> only_choice(const World& world);

/// The page that says the most about a method.
Detail usual_detail(MethodId method);

/// Where the first lane has done so many sweeps.
std::int64_t position_of_sweep(const Study& study, std::int64_t sweeps);

}  // namespace gridsweep
