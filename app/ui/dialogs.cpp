#include "app/ui/dialogs.hpp"

namespace gridsweep {

Box dialog_frame(Ui& ui, Box& space, std::string_view title) {
  ui.pen.label(title, space.cut_top(36 * ui.unit, 10 * ui.unit), ui.pen.font(21, true), ui.theme.text);
  return space.cut_bottom(40 * ui.unit, 14 * ui.unit);
}

bool dialog_button(Ui& ui, Box& row, std::string_view label, std::string_view help, const ButtonStyle& style) {
  return button(ui, row.cut_right(std::max(100 * ui.unit, button_width(ui, label)), 8 * ui.unit), label, help, style);
}

bool cancel_button(Ui& ui, Box& row, std::string_view label, std::string_view help) {
  return dialog_button(ui, row, label, std::string(help) + "  (Esc)") || ui.is_pressed("Escape");
}

}  // namespace gridsweep
