// The workspace's sliders as things to study: their ticks, and jumping from one tick to the next.
#pragma once

#include "app/document/state/workspace.hpp"

namespace gridsweep {

/// `usual` is the world as it was opened, which sets the length of each slider.
std::vector<SliderParameter> slider_parameters_of(std::span<const NamedParameter> parameters, const World& usual,
                                                  const World& world);

/// The two of these names, which always differ. A name that is not there gives the usual one.
std::array<SliderParameter, 2> chosen_parameters(const std::vector<SliderParameter>& sliders,
                                                 const std::array<std::string, 2>& names, const World& usual);

/// The active lane's sliders.
std::vector<SliderParameter> slider_parameters_of(const Workspace& workspace);

/// The one that the user has chosen to vary (0), or to vary it against (1).
SliderParameter chosen_parameter(const Workspace& workspace, std::size_t which);

void set_parameter(Workspace& workspace, const Parameter& parameter, double value, std::string_view gesture = {});

/// Whether the world is so large that ticks are found only on request.
bool ticks_need_asking(const Workspace& workspace);

using ShownTicks = std::shared_ptr<const Latest<ParameterQuestion, Ticks>::Entry>;

/// Asks for the ticks, and returns the newest that belong to these sliders. Null if there are none.
ShownTicks request_ticks(Workspace& workspace);

/// Moves the chosen slider just past its next tick up (1) or down (−1).
void jump_to_next_change(Workspace& workspace, int direction);

/// What to say under the grid about a tick just crossed, or about scaled and shifted rewards.
Remark current_remark(Workspace& workspace);

}  // namespace gridsweep
