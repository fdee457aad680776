#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/cell_text.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"
#include "core/io/toml_text.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

std::string toml_number(double value) {
  const std::string text = format_exact(value);
  return text.find('/') == std::string::npos ? text : toml_string(text);
}

std::string toml_key(const std::string& name) {
  return std::ranges::all_of(name, is_ascii_letter) ? name : toml_string(name);
}

/// Leaves out keys that have their usual value, and sections without keys, unless a comment stands by them.
class Writer {
 public:
  explicit Writer(const Comments& comments) : comments_(comments) {
    for (const Comment& comment : comments)
      for (KeyPath key = comment.key; !key.empty(); key.pop_back()) commented_.insert(key);
  }

  void section(KeyPath path, bool is_needed = false) {
    section_ = std::move(path);
    awaits_header_ = true;
    if (is_needed || commented_.contains(section_)) write_header();
  }

  void key(std::string_view name, std::string_view value, bool is_usual = false) {
    KeyPath path = section_;
    path.emplace_back(name);
    if (is_usual && !commented_.contains(path)) return;
    write_header();
    add_line(std::move(path), fmt::format("{} = {}", name, value));
  }
  void text(std::string_view name, std::string_view value, std::string_view usual = {}) {
    key(name, toml_string(value), value == usual);
  }
  void flag(std::string_view name, bool value) { key(name, value ? "true" : "false", !value); }
  void number(std::string_view name, std::optional<double> value, std::optional<double> usual = {}) {
    if (value) key(name, toml_number(*value), value == usual);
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

  std::string finish() { return comments_.empty() ? std::move(text_) : with_comments(text_, keys_, comments_); }

 private:
  void add_line(KeyPath path, std::string_view line) {
    text_.append(line) += '\n';
    const std::size_t first = ++lines_;
    lines_ += std::ranges::count(line, '\n');
    keys_.push_back({std::move(path), first, lines_});
  }

  void write_header() {
    if (!std::exchange(awaits_header_, false)) return;
    text_ += '\n';
    ++lines_;
    std::vector<std::string> parts;
    std::ranges::transform(section_, std::back_inserter(parts), toml_key);
    add_line(section_, fmt::format("[{}]", fmt::join(parts, ".")));
  }

  template <class T, class Write>
  void block(std::string_view name, std::string_view quotes, const Grid<T>& grid, const Write& write) {
    key(name, quotes);
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.columns(); ++column) write(grid[Cell{row, column}], column == 0);
      text_ += '\n';
    }
    text_.append(quotes) += '\n';
    keys_.back().last = lines_ += grid.rows() + 1;
  }

  const Comments& comments_;
  /// The keys that have a comment, and their sections.
  std::set<KeyPath> commented_;
  KeyPath section_;
  bool awaits_header_ = false;
  std::string text_;
  std::size_t lines_ = 0;
  std::vector<KeyLines> keys_;
};

void write_moves(Writer& out, const Moves& moves) {
  out.section({"moves"});
  out.number("slip", moves.slip, 0);
  const auto [left, right, back, stay] = moves.slip_to;
  std::vector<std::string> weights;
  for (const auto& [name, weight] : {std::pair{"left", left}, {"right", right}, {"back", back}, {"stay", stay}})
    if (weight != 0) weights.push_back(fmt::format("{} = {}", name, toml_number(weight)));
  out.key("slip_to", fmt::format("{{ {} }}", fmt::join(weights, ", ")), moves.slip_to == SlipShape());
  out.flag("diagonal", moves.diagonal);
  out.flag("stay", moves.stay);
  if (!moves.wind.empty()) out.key("wind", fmt::format("[{}]", fmt::join(moves.wind, ", ")));
  out.flag("gusts", moves.gusts);
}

void write_kind(Writer& out, const CellKind& kind, bool built_in) {
  out.section({"cell", kind.symbol}, !built_in);
  out.text("name", kind.name);
  out.flag("terminal", kind.terminal);
  out.number("on_leave", kind.on_leave);
  out.number("on_enter", kind.on_enter);
  std::vector<std::string> targets;
  std::ranges::transform(kind.jump, std::back_inserter(targets), format_cell);
  if (!targets.empty()) out.key("jump", fmt::format("[{}]", fmt::join(targets, ", ")));
  if (kind.redirect) out.key("redirect", format_cell(*kind.redirect));
}

void write_display(Writer& out, const Display& display) {
  const Display usual;
  out.section({"display"});
  out.number("decimals", display.decimals, usual.decimals);
  out.text("notation", notation_keys[static_cast<int>(display.notation)],
           notation_keys[static_cast<int>(usual.notation)]);
  out.text("labels", label_keys[static_cast<int>(display.labels)], label_keys[static_cast<int>(usual.labels)]);
}

}  // namespace

std::string format_world(const World& world, const Comments& comments, const Policies& policies) {
  Writer out(comments);
  out.number("format", world_file_format);
  out.text("title", world.title);
  out.text("source", world.source);
  out.text("description", world.description);
  out.number("gamma", world.gamma);
  out.map(world);
  for (std::size_t index = 0; index < policies.size(); ++index)
    out.key(policy_keys.at(index), "'''\n" + format_policy(*policies[index], Model(world)) + "'''");
  write_moves(out, world.moves);
  out.section({"reward"});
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
