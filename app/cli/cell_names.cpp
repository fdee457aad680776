#include "app/cli/cell_names.hpp"

#include <fmt/format.h>

#include "core/io/cell_text.hpp"
#include "core/io/text.hpp"

namespace gridsweep {

Cell cell_named(std::string_view flag, std::string_view text, const Grid<KindId>& map) {
  const std::vector<Cell> cells = parse_cells(text);
  if (cells.size() != 1 || !map.contains(cells[0])) {
    fail({flag}, fmt::format("{} is not a cell of this world; give row,column from 0,0 to {},{}", in_quotes(text),
                             map.rows() - 1, map.columns() - 1));
  }
  return cells[0];
}

State state_named(std::string_view flag, std::string_view text, const Model& model) {
  const Cell cell = cell_named(flag, text, model.map());
  const State state = model.map().state(cell);
  if (!model.is_state(state)) {
    fail({flag}, fmt::format("the agent is never in {}, which {}", format_cell(cell),
                             model.role(state) == Role::wall ? "is a wall" : "redirects"));
  }
  return state;
}

}  // namespace gridsweep
