// What the cards, the editor and the Export dialog share about the world's parameters.
#pragma once

#include "app/ui/ui.hpp"

namespace gridsweep {

std::string help_for(const Parameter& parameter);

/// Chooses the first (0) or the second (1) parameter that curves, galleries and phase maps vary.
void parameter_menu(Ui& ui, const Box& box, std::string_view name, std::size_t which);

}  // namespace gridsweep
