#include "app/cli/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/cli/grids.hpp"
#include "core/fast/parallel_loop.hpp"

namespace gridsweep {

Json json_number(double value) {
  if (!std::isfinite(value)) return plain_number(value);
  // Whole numbers go without ".0".
  if (std::abs(value) < 1e15 && value == std::trunc(value)) return static_cast<std::int64_t>(value);
  return value;
}

Json json_actions(ActionSet actions) {
  return json_list(actions, [](Action action) { return action_names[action]; });
}

Json json_cell(const Grid<KindId>& map, State state) {
  return {map.cell(state).row, map.cell(state).column};
}

std::string json_line(const Json& value) {
  // Only the indented form has spaces. Its line breaks are all layout, since those in texts are escaped.
  const std::string lines = value.dump(0, ' ', false, Json::error_handler_t::replace);
  std::string line;
  line.reserve(lines.size());
  for (std::size_t start = 0, end = 0; start < lines.size(); start = end + 1) {
    end = std::min(lines.find('\n', start), lines.size());
    line.append(lines, start, end - start);
    if (line.back() == ',') line += ' ';
  }
  return line;
}

void JsonWriter::add(const Json& members) {
  for (const auto& [key, value] : members.items()) {
    begin_member(key);
    out_ << json_line(value);
  }
}

void JsonWriter::add_list(std::string_view key, std::size_t length, const std::function<Json(std::size_t)>& entry,
                          int values_per_entry) {
  begin_member(key);
  out_ << '[';
  // Finding the digits is most of the work, so a few lines at a time are made on all cores.
  constexpr fast::Work work_per_value = 200;
  const Monitor unwatched;
  fast::ParallelLoop parallel(unwatched);
  std::array<std::string, 32> lines;
  for (std::size_t first = 0; first < length; first += lines.size()) {
    const auto count = static_cast<int>(std::min(lines.size(), length - first));
    parallel.run(count, work_per_value * values_per_entry * count,
                 [&](int line) { lines[line] = json_line(entry(first + line)); });
    for (int line = 0; line < count; ++line)
      out_ << (first + line == 0 ? "\n" : ",\n") << indent_ << "    " << lines[line];
  }
  out_ << ']';
}

void JsonWriter::add_grid(std::string_view key, const Model& model, const std::function<Json(State)>& entry) {
  const int columns = model.map().columns();
  const auto row_of = [&](std::size_t row) {
    Json::array_t entries;
    entries.reserve(columns);
    for (int column = 0; column < columns; ++column) {
      const State state = model.map().state({static_cast<int>(row), column});
      entries.push_back(model.is_state(state) ? entry(state) : Json());
    }
    return entries;
  };
  add_list(key, model.map().rows(), row_of, columns);
}

void JsonWriter::add_grids(std::string_view key, const Model& model,
                           const std::function<double(State, Action)>& number) {
  begin_member(key);
  JsonWriter grids(out_, indent_ + "  ");
  for (const Action action : model.actions())
    grids.add_grid(action_names[action], model, [&](State state) { return json_number(number(state, action)); });
  grids.finish();
}

void JsonWriter::finish() {
  out_ << '\n' << indent_ << (indent_.empty() ? "}\n" : "}");
}

void JsonWriter::begin_member(std::string_view key) {
  out_ << std::exchange(separator_, ',') << '\n' << indent_ << "  " << Json(key) << ": ";
}

}  // namespace gridsweep
