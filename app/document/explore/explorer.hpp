// The background work that goes on beside the main picture. Whatever no panel asks for in a frame is stopped.
#pragma once

#include "app/document/explore/parameter_work.hpp"
#include "app/document/explore/sampling.hpp"
#include "app/document/tasks/latest.hpp"

namespace gridsweep {

struct Explorer {
  explicit Explorer(const std::function<void()>& wake);

  void end_frame();
  bool is_settled() const;

  Latest<ParameterQuestion, Ticks> ticks;
  Latest<ParameterQuestion, Chart> response;
  Latest<ParameterQuestion, Gallery> gallery;
  Latest<ParameterQuestion, PhasePicture> phases;
  Latest<Crossing, Remark> crossing_remark;
  Latest<std::pair<World, World>, Remark> mapping_remark;
  Latest<RolloutQuestion, RolloutReport> rollouts;
  Latest<Study, Chart> returns;

  /// The last one that a key jumped over.
  std::optional<Crossing> crossing;
};

}  // namespace gridsweep
