// Writing one entry per cell, as JSON, CSV or aligned text. Rows go out one at a time, since a grid can be huge.
#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "core/model/model.hpp"

namespace gridsweep {

/// The text for one state. Walls and redirect cells are not asked.
using CellText = std::function<std::string(State)>;
using CellNumber = std::function<double(State)>;

/// All the digits, or inf, -inf or undefined.
std::string plain_number(double value);
/// The same, with the three words in quotes.
std::string json_number(double value);
std::string json_action(Action action);
std::string json_actions(ActionSet actions);
std::string arrows_of(ActionSet actions);
/// "[2, 0]"
std::string cell_text(const Grid<KindId>& map, State state);

void write_json_grid(std::ostream& out, const Model& model, const CellText& text);
/// An object with one grid of numbers per action.
void write_json_grids(std::ostream& out, const Model& model, const std::function<double(State, Action)>& number);
void write_csv_grid(std::ostream& out, const Model& model, const CellNumber& number);

void write_text_values(std::ostream& out, const Model& model, const CellNumber& number);
/// A cell with no action is undecided.
void write_text_arrows(std::ostream& out, const Model& model, const std::function<ActionSet(State)>& actions);

}  // namespace gridsweep
