// Numbers, symbols and cell labels as the world's book prints them.
#pragma once

#include <string>

#include "core/model/model.hpp"

namespace gridsweep {

/// A value to so many decimals, with a true minus sign. Very large ones get an exponent.
std::string fixed(double value, int decimals, bool show_plus = false);

/// A measured number to so many significant digits.
std::string rounded(double value, int digits = 3);
/// The same, with a plus above zero.
std::string rounded_reward(double value);

/// A printed number as a factor: in brackets if it has a minus.
std::string bracketed(const std::string& number);

/// A parameter, a reward or a probability in full, as a fraction where that is shorter: a formula never rounds one.
std::string in_full(double value, bool show_plus = false);

/// "12,345"
std::string grouped(std::int64_t count);

/// "1 sweep", "1,200 sweeps"
std::string count_of(std::int64_t count, std::string_view noun);

std::string cell_label(const World& world, State state);
/// Whether the labels count the cells, and so stand in them and not along the axes.
bool counts_cells(const World& world);

/// A message, with a capital at its start and a full stop at its end. Empty stays empty.
std::string as_sentence(std::string message);

/// "A" for the first.
std::string lane_letter(std::size_t lane);

/// Formulas for `typeset`. `tag` is "*", "π", or a sweep such as "6" or "k+1".
std::string v_symbol(const Display& display, std::string_view tag);
std::string q_symbol(const Display& display, std::string_view tag);

/// What happened, such as "slips into the wall".
std::string outcome_words(const Model& model, State from, const Outcome& outcome);

}  // namespace gridsweep
