#include "app/cli/parameter_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/io/text.hpp"

namespace gridsweep {
namespace {

std::optional<KindId> kind_named(const World& world, std::string_view name) {
  for (std::size_t kind = 0; kind < world.kinds.size(); ++kind)
    if (kind != wall_kind && world.kinds[kind].symbol == name) return kind;
  for (std::size_t kind = 0; kind < world.kinds.size(); ++kind)
    if (kind != wall_kind && lower_case(name_of(world, kind)) == lower_case(name)) return kind;
  return {};
}

}  // namespace

Parameter parameter_named(std::string_view flag, const World& world, const std::string& name) {
  using Field = Parameter::Field;
  std::string word = lower_case(name);
  std::ranges::replace(word, '_', '-');
  for (std::size_t index = 0; index < field_names.size(); ++index) {
    const auto field = static_cast<Field>(index);
    if (word == field_names[index]) return {field};
    if ((field != Field::on_leave && field != Field::on_enter) ||
        !word.ends_with(fmt::format(":{}", field_names[index])))
      continue;
    if (const auto kind = kind_named(world, name.substr(0, name.rfind(':')))) return {field, kind};
  }
  if (const auto kind = kind_named(world, name)) {
    const CellKind& described = world.kinds[*kind];
    const bool entering =
        !described.on_leave && (described.on_enter || convention_of(world) == Convention::on_entering);
    return {entering ? Field::on_enter : Field::on_leave, kind};
  }
  std::vector<std::string_view> names(field_names.begin(), field_names.end());
  for (const CellKind& kind : std::span(world.kinds).subspan(start_kind + 1))
    names.emplace_back(kind.name.empty() ? kind.symbol : kind.name);
  throw InputError(
      fmt::format("{}: {} is no parameter of this world; {}", flag, in_quotes(name), suggestion(word, names)));
}

}  // namespace gridsweep
