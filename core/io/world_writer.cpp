#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/number.hpp"
#include "core/io/toml_text.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

std::string toml_number(double value) {
  const std::string text = format_exact(value);
  return text.find('/') == std::string::npos ? text : toml_string(text);
}

std::string toml_cell(Cell cell) {
  return fmt::format("[{}, {}]", cell.row, cell.column);
}

/// Writes a section's header only once it has a key.
class Writer {
 public:
  void section(std::string_view name) { header_ = fmt::format("\n[{}]\n", name); }
  void open_section() { text_ += std::exchange(header_, {}); }

  void key(std::string_view name, std::string_view value) {
    open_section();
    fmt::format_to(std::back_inserter(text_), "{} = {}\n", name, value);
  }
  void text(std::string_view name, std::string_view value) {
    if (!value.empty()) key(name, toml_string(value));
  }
  void flag(std::string_view name, bool value) {
    if (value) key(name, "true");
  }
  void number(std::string_view name, std::optional<double> value, std::optional<double> usual = {}) {
    if (value && value != usual) key(name, toml_number(*value));
  }

  void map(const World& world) {
    // A literal string shows the map as it is, but cannot hold three apostrophes in a row.
    const bool literal = std::ranges::none_of(world.kinds, [](const CellKind& kind) { return kind.symbol == "'"; });
    std::vector<std::string> symbols;
    symbols.reserve(world.kinds.size());
    for (const CellKind& kind : world.kinds) symbols.push_back(literal ? kind.symbol : toml_escaped(kind.symbol));
    block("map", literal ? "'''" : R"(""")", world.map, [&](KindId kind, bool) { text_ += symbols[kind]; });
  }

  void table(std::string_view name, const Grid<double>& table) {
    if (table.empty()) return;
    block(name, "'''", table, [&](double value, bool first) {
      if (!first) text_ += ' ';
      std::array<char, 32> digits{};
      text_.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value));
    });
  }

  std::string finish() { return std::move(text_); }

 private:
  template <class T, class Write>
  void block(std::string_view name, std::string_view quotes, const Grid<T>& grid, const Write& write) {
    key(name, quotes);
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.columns(); ++column) write(grid[Cell{row, column}], column == 0);
      text_ += '\n';
    }
    text_.append(quotes) += '\n';
  }

  std::string text_;
  std::string header_;
};

void write_moves(Writer& out, const Moves& moves) {
  out.section("moves");
  out.number("slip", moves.slip, 0);
  if (moves.slip_to != SlipShape{}) {
    const auto [left, right, back, stay] = moves.slip_to;
    std::vector<std::string> weights;
    for (const auto& [name, weight] : {std::pair{"left", left}, {"right", right}, {"back", back}, {"stay", stay}})
      if (weight != 0) weights.push_back(fmt::format("{} = {}", name, toml_number(weight)));
    out.key("slip_to", fmt::format("{{ {} }}", fmt::join(weights, ", ")));
  }
  out.flag("diagonal", moves.diagonal);
  out.flag("stay", moves.stay);
  if (!moves.wind.empty()) out.key("wind", fmt::format("[{}]", fmt::join(moves.wind, ", ")));
  out.flag("gusts", moves.gusts);
}

void write_kind(Writer& out, const CellKind& kind, bool built_in) {
  const char c = kind.symbol[0];
  const bool bare = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  out.section("cell." + (bare ? kind.symbol : toml_string(kind.symbol)));
  if (!built_in) out.open_section();
  out.text("name", kind.name);
  out.flag("terminal", kind.terminal);
  out.number("on_leave", kind.on_leave);
  out.number("on_enter", kind.on_enter);
  std::vector<std::string> targets;
  std::ranges::transform(kind.jump, std::back_inserter(targets), toml_cell);
  if (!targets.empty()) out.key("jump", fmt::format("[{}]", fmt::join(targets, ", ")));
  if (kind.redirect) out.key("redirect", toml_cell(*kind.redirect));
}

void write_display(Writer& out, const Display& display) {
  const Display usual;
  out.section("display");
  out.number("decimals", display.decimals, usual.decimals);
  if (display.notation != usual.notation) out.text("notation", notation_keys[static_cast<int>(display.notation)]);
  if (display.labels != usual.labels) out.text("labels", label_keys[static_cast<int>(display.labels)]);
}

}  // namespace

std::string format_world(const World& world) {
  Writer out;
  out.number("format", world_file_format);
  out.text("title", world.title);
  out.text("source", world.source);
  out.text("description", world.description);
  out.number("gamma", world.gamma);
  out.map(world);
  write_moves(out, world.moves);
  out.section("reward");
  out.number("on_leave", world.reward.on_leave, 0);
  out.number("on_enter", world.reward.on_enter, 0);
  out.number("on_bump", world.reward.on_bump);
  out.table("extra_on_leave", world.reward.extra_on_leave);
  out.table("extra_on_enter", world.reward.extra_on_enter);
  for (std::size_t id = 0; id < world.kinds.size(); ++id) write_kind(out, world.kinds[id], id <= start_kind);
  write_display(out, world.display);
  return out.finish();
}

}  // namespace gridsweep
