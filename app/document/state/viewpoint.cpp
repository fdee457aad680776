#include "app/document/state/viewpoint.hpp"

namespace gridsweep {

std::optional<State> selected_state(const Viewpoint& viewpoint, const World& world) {
  if (!viewpoint.selected || !world.map.contains(*viewpoint.selected)) return {};
  return world.map.state(*viewpoint.selected);
}

Request request_for(const Study& study, const Viewpoint& viewpoint) {
  return {study, viewpoint.position, viewpoint.view, viewpoint.arrows,
          viewpoint.position ? selected_state(viewpoint, study.world) : std::nullopt};
}

std::optional<Cell> only_choice(const World& world) {
  if (world.map.size() > 2) return {};
  const Model model(world);
  for (const State state : model.states())
    if (model.role(state) == Role::acts) return world.map.cell(state);
  return {};
}

Detail usual_detail(MethodId method) {
  return method == MethodId::linear_solve       ? Detail::system
         : method == MethodId::policy_iteration ? Detail::rounds
                                                : Detail::backup;
}

std::int64_t position_of_sweep(const Study& study, std::int64_t sweeps) {
  const Settings& settings = study.lanes.front().settings;
  const bool improves = settings.method == MethodId::policy_iteration && sweeps > 0;
  return (sweeps + (improves ? (sweeps - 1) / std::max(settings.eval_sweeps, 1) : 0)) *
         pass_length_of(Model(study.world));
}

}  // namespace gridsweep
