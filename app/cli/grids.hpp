// Writing one entry per cell, as CSV or aligned text. Rows go out one at a time, since a grid can be huge.
#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "core/model/model.hpp"

namespace gridsweep {

/// The number for one state. Walls and redirect cells are not asked.
using CellNumber = std::function<double(State)>;

/// All the digits, or inf, -inf or undefined.
std::string plain_number(double value);
std::string arrows_of(ActionSet actions);
/// "[2, 0]"
std::string cell_text(const Grid<KindId>& map, State state);

void write_csv_grid(std::ostream& out, const Model& model, const CellNumber& number);

void write_text_values(std::ostream& out, const Model& model, const CellNumber& number);
/// A cell with no action is undecided.
void write_text_arrows(std::ostream& out, const Model& model, const std::function<ActionSet(State)>& actions);

}  // namespace gridsweep
