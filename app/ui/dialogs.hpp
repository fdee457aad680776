// The parts that every dialog shares.
#pragma once

#include "app/ui/widgets.hpp"

namespace gridsweep {

/// The height that a dialog needs beyond its contents, in units: its margins, its title and its buttons.
inline constexpr double dialog_frame_height = 142;

/// Draws the title, takes it and a row for buttons off `space`, and returns that row.
Box dialog_frame(Ui& ui, Box& space, std::string_view title);

/// Takes a button off the right of `row`.
bool dialog_button(Ui& ui, Box& row, std::string_view label, std::string_view help, const ButtonStyle& style = {});

/// The same for the button that Escape presses too.
bool cancel_button(Ui& ui, Box& row, std::string_view label, std::string_view help);

}  // namespace gridsweep
