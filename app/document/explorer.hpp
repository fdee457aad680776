// The background work that goes on beside the main picture. Whatever no panel asks for in a frame is stopped.
#pragma once

#include "app/document/dial_work.hpp"
#include "app/document/latest.hpp"
#include "app/document/sampling.hpp"

namespace gridsweep {

struct Explorer {
  explicit Explorer(const std::function<void()>& wake);

  void end_frame();
  bool is_settled() const;

  Latest<DialQuestion, Ticks> ticks;
  Latest<DialQuestion, Chart> response;
  Latest<DialQuestion, Gallery> gallery;
  Latest<DialQuestion, PhasePicture> phases;
  Latest<Crossing, Remark> crossing_remark;
  Latest<std::pair<World, World>, Remark> mapping_remark;
  Latest<RolloutQuestion, RolloutReport> rollouts;
  Latest<Study, Chart> returns;

  /// The last one that a key jumped over.
  std::optional<Crossing> crossing;
};

}  // namespace gridsweep
