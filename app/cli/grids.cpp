#include "app/cli/grids.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"

namespace gridsweep {
namespace {

using CellText = std::function<std::string(State)>;

void write_rows(std::ostream& out, const Model& model, std::string_view between_cells, const CellText& any_cell) {
  std::string row;
  for (State state = 0; state < model.size(); ++state) {
    row += any_cell(state);
    if ((state + 1) % model.map().columns() != 0) {
      row += between_cells;
    } else {
      out << row << '\n';
      row.clear();
    }
  }
}

/// Cells that are not states show their symbol.
void write_aligned(std::ostream& out, const Model& model, std::size_t width, const CellText& text) {
  write_rows(out, model, "  ", [&](State state) {
    return fmt::format("{:>{}}", model.is_state(state) ? text(state) : model.world().kind(state).symbol, width);
  });
}

}  // namespace

std::string plain_number(double value) {
  return std::isnan(value) ? "undefined" : fmt::format("{}", value + 0.0);
}

std::string arrows_of(ActionSet actions) {
  std::string arrows;
  for (const Action action : actions) arrows += action_arrows[action];
  return arrows;
}

std::string cell_text(const Grid<KindId>& map, State state) {
  return format_cell(map.cell(state));
}

void write_csv_grid(std::ostream& out, const Model& model, const CellNumber& number) {
  // A row of one empty field would be read as no row at all.
  const char* blank = model.map().columns() == 1 ? "\"\"" : "";
  write_rows(out, model, ",", [&](State state) { return model.is_state(state) ? plain_number(number(state)) : blank; });
}

void write_text_values(std::ostream& out, const Model& model, const CellNumber& number) {
  const int decimals = std::max(4, model.world().display.decimals);
  const auto text = [&](State state) {
    const double value = number(state);
    if (!std::isfinite(value)) return plain_number(value);
    return fmt::format("{:.{}f}", std::abs(value) < 0.5 * std::pow(10.0, -decimals) ? 0 : value, decimals);
  };
  std::size_t width = 1;
  for (const State state : model.states()) width = std::max(width, text(state).size());
  write_aligned(out, model, width, text);
}

void write_text_arrows(std::ostream& out, const Model& model, const std::function<ActionSet(State)>& actions) {
  int width = 1;
  for (const State state : model.states())
    if (model.role(state) == Role::acts) width = std::max(width, actions(state).size());
  write_aligned(out, model, width, [&](State state) {
    if (model.role(state) != Role::acts) return model.world().kind(state).symbol;
    return actions(state).empty() ? "?" : arrows_of(actions(state));
  });
}

}  // namespace gridsweep
