// Writing a result as JSON. It goes out a line at a time, since a grid can be huge.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/model/model.hpp"

namespace gridsweep {

using Json = nlohmann::ordered_json;

/// The number, or one of the texts inf, -inf and undefined.
Json json_number(double value);
Json json_actions(ActionSet actions);
/// [row, column]
Json json_cell(const Grid<KindId>& map, State state);

/// A list of what `entry` makes of each item.
Json json_list(const auto& items, const auto& entry) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(entry(item));
  return list;
}

/// On one line, with a space after each comma and colon.
std::string json_line(const Json& value);

/// Writes one object, with a member or a row of a grid on each line.
class JsonWriter {
 public:
  explicit JsonWriter(std::ostream& out, std::string indent = "") : out_(out), indent_(std::move(indent)) {}

  /// Every member of an object.
  void add(const Json& members);
  /// A list with an entry on each line. `entry` may be called on several threads at once.
  void add_list(std::string_view key, std::size_t length, const std::function<Json(std::size_t)>& entry,
                int values_per_entry = 1);
  /// A list of rows, with null on walls and redirect cells.
  void add_grid(std::string_view key, const Model& model, const std::function<Json(State)>& entry);
  /// An object with one grid of numbers per action.
  void add_grids(std::string_view key, const Model& model, const std::function<double(State, Action)>& number);
  /// Comes last, after at least one member.
  void finish();

 private:
  void begin_member(std::string_view key);

  std::ostream& out_;
  std::string indent_;
  char separator_ = '{';
};

}  // namespace gridsweep
