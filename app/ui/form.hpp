// Rows of a form. Each takes its height off `space`, and returns the new value when the user gives one.
#pragma once

#include "app/ui/widgets.hpp"

namespace gridsweep {

/// The control's place in a labelled row.
Box form_row(Ui& ui, Box& space, std::string_view label);

void form_heading(Ui& ui, Box& space, std::string_view text);
/// A few words of guidance.
void form_note(Ui& ui, Box& space, std::string_view text);

std::optional<std::string> text_row(Ui& ui, Box& space, std::string_view label, const std::string& text,
                                    std::string_view help, FieldKind kind, int lines = 1);

/// A reward that may be left unset, which `unset_words` then describes.
std::optional<std::optional<double>> reward_row(Ui& ui, Box& space, std::string_view label, std::optional<double> value,
                                                const std::string& unset_words, std::string_view help);

/// A whole number, with buttons for one less and one more.
std::optional<int> count_row(Ui& ui, Box& space, const std::string& label, int value, int lowest, int highest,
                             std::string_view help);

std::optional<bool> switch_row(Ui& ui, Box& space, std::string_view label, bool is_on, std::string_view help);

/// Buttons that share `box`, of which one is on.
std::optional<std::size_t> segments(Ui& ui, Box box, const std::vector<Choice>& choices, std::size_t chosen);

}  // namespace gridsweep
