// How a study is being looked at. None of this is undone.
#pragma once

#include "app/document/state/snapshot.hpp"
#include "app/figure/charts/phase_figure.hpp"
#include "app/figure/explain/inspector.hpp"
#include "app/figure/grid/grid_frame.hpp"
#include "app/figure/grid/marks.hpp"

namespace gridsweep {

/// What the card below the sliders shows. The first three follow the method.
enum class Detail : std::uint8_t { backup, system, rounds, response, gallery, phases, rollouts, learning, check };
inline constexpr auto detail_names = std::to_array<std::string_view>(
    {"backup", "system", "rounds", "response", "gallery", "phase-map", "rollouts", "learning", "check"});

enum class RolloutTab : std::uint8_t { episode, returns, visits, gradient };
inline constexpr auto rollout_tab_names = std::to_array<std::string_view>({"episode", "returns", "visits", "gradient"});
inline constexpr std::int64_t most_rollouts = 100'000;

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
  /// The names of the sliders that the curves, the gallery and the phase map vary. Empty leaves the choice open.
  std::array<std::string, 2> sliders;
  bool relative = false;
  PhaseColouring colouring = PhaseColouring::route;
  RolloutTab rollout_tab = RolloutTab::episode;
  std::int64_t rollout_count = 2000;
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
